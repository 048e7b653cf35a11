"""Hats, which are 32 wide and centred, and people, who are 44 high, stand on the origin and face right."""

from geometry import hatching
from objects import feather, musket
from palette import BLUE, CREAM, GOLD, INK, RED, SKIN, TIMBER
from svg import at, box, fill, inked, line, oval

FELT, BUCKSKIN, RANGER_GREEN = "#25211d", "#c79f66", "#41603a"


def tricorne(lace: str = CREAM) -> str:
    brim = "M-16 1Q-12-1-10-5Q-6-8-2-3Q2 2 6 4Q8-2 11-5Q14-5 16-1"
    return (
        inked("M-7 0Q-7-9 2-9Q10-9 10 2Z", FELT)
        + line("M0-7Q4-8 6.500-5.500", 0.7, "#8c8578")
        + inked(brim + "Q14 5 6 8Q-6 8-16 1Z", FELT, 2.4, FELT)
        + line(brim, 1.2, lace)
        + line("M-7-3L-6 3", 0.8, lace)
        + fill(oval(-6, 3, 1.2), lace)
    )


def bonnet() -> str:
    return (
        inked("M7-2Q7-10 14-11Q15-4 10 0Z", FELT)
        + inked("M-10 2V7Q0 10 10 7V2Z", RED, 0.9)
        + fill("".join(box(x, y, 2, 2) for x, y in ((-8, 4.8), (-4, 5.6), (0, 5.8), (4, 5.4))), CREAM)
        + inked("M-15 1Q-15-6-1-6.5Q13-7 14-1Q13 4 0 4Q-12 5-15 1Z", "#2f4f8f", 0.9)
        + inked(oval(-1, -7.4, 2.4), RED)
    )


def light_cap() -> str:
    return (
        inked("M3-6Q-4-13-14-6Q-16-2-15 2Q-10-6-2-4Z", RED)
        + inked("M-10 7Q-11-6 1-6Q8-6 9 7Z", FELT)
        + line("M-9.5 5H6M-9 1Q-2-1 4 1", 0.9, "#b9b2a2")
        + inked("M4 8Q2-4 9-11Q14-3 12 7Z", FELT, 1)
        + line("M5.5 6.5Q4-3 9-8.6Q12.4-2 11 6Z", 0.9, CREAM)
    )


def mitre() -> str:
    """A grenadier's cap."""
    return (
        inked("M-8 10Q-8-3 0-9Q8-3 8 10Z", BLUE, 1)
        + inked(oval(0, -9.4, 1.9), CREAM)
        + inked("M-6 10Q-6 3 0 3Q6 3 6 10Z", RED, 0.7, CREAM)
        + fill("M-3 .5L-3.6-3-1.5-1.6 0-4.5 1.5-1.6 3.6-3 3 .5Z", GOLD)
    )


def _head(hat: str) -> str:
    return (
        inked("M-2.6-39Q-4.5-35-3.6-31L-1.5-35Z", "#6d4e2e", 0.4)
        + inked("M-2.2-39.5H2.4L3.3-36.6L2.5-36.3Q2.4-33.6 0-33.8Q-2.4-34.5-2.2-39.5Z", SKIN, 0.45)
        + fill(oval(1.3, -37.6, 0.35))
        + at(hat, 0, -41, 0.36)
    )


def _legs(colour: str) -> str:
    return (
        inked("M-3.6-18L-3.4-10L-6-1.5H-3.4L0-10L.5-18ZM-.5-18L1.8-10L2-1.5H4.4L5-10.5L3.4-18Z", colour, 0.5)
        + fill("M-6.3-1.8h3l2 1.8h-5.3zM1.8-1.8h2.8l2.6 1.8H1.8z")
        + line("M-3.4-10H0M1.8-10H5", 0.7)
    )


def _shouldered(firing: bool) -> str:
    return "" if firing else at(musket(), -3.4, -35, 0.72, -122)


def _armed(sleeve: str, cuff: str, firing: bool) -> str:
    if firing:
        return (
            inked("M1-32L8-29.5L12-32L13-30.5L8-27L0-29Z", sleeve, 0.5)
            + at(musket(), 15, -32.5, 0.66)
            + inked("M-2-32.5L2-28L6-31L7-29.5L2-25L-3.5-29.5Z", sleeve, 0.5)
            + fill(oval(7, -31, 1) + oval(12.6, -31.6, 1), SKIN)
        )
    return (
        inked("M-2.5-32Q-3.5-26-1.5-23L4-21.5L4.5-24L.8-25.5L1-32Z", sleeve, 0.5)
        + inked("M1.6-25.4l2.6 1-.6 3.2-2.8-.8z", cuff, 0.4)
        + inked(oval(5, -22.3, 1.1), SKIN, 0.3)
    )


def soldier(coat: str, facing: str, hat: str = "", legs: str = CREAM, firing: bool = False) -> str:
    skirt = "M-3.6-33Q0-35 3-33Q4.4-28 3.4-23Q2 -17-1-14L-7-13Q-4-21-3.6-24Q-4.8-29-3.6-33Z"
    return (
        _shouldered(firing)
        + _legs(legs)
        + inked("M0-26H3.5L4.3-17.5L-1-16Z", facing, 0.4)
        + inked(skirt, coat, 0.55)
        + line(hatching("M-3.6-24L-1-24L-3-14L-7-13Z", 75, 1), 0.25)
        + inked("M-7-13L-3.4-19L-1-14Z", facing, 0.4)
        + line("M2.5-33L-3.5-22", 1.2, CREAM)
        + _head(hat or tricorne())
        + _armed(coat, facing, firing)
    )


def highlander() -> str:
    kilt = "M-3.6-23H3.6L5.6-12.5Q0-11-6-12.5Z"
    return (
        _shouldered(False)
        + _legs(CREAM)
        + line("M-5-4l2.4 0M-4-7h2.4M2-4h2.4M2-7h2.6", 0.9, RED)
        + inked(kilt, "#35573f", 0.5)
        + line(hatching(kilt, 0, 2.6) + hatching(kilt, 90, 2.6), 0.6, "#1b2a4a")
        + inked("M-3.6-33Q0-35 3-33Q4.4-28 3.8-22H-4Q-4.8-29-3.6-33Z", RED, 0.55)
        + inked("M-2-33.5Q-8-27-7.5-17L-4.5-19Q-4.5-27-1-32Z", "#35573f", 0.4)
        + _head(bonnet())
        + _armed(RED, BUCKSKIN, False)
    )


def warrior(cloth: str = RED, firing: bool = False) -> str:
    """In a trade shirt, leggings and a blanket."""
    hair = at(feather(), -9, -7, 0.55, -140) + fill("M-8 14Q-10 2-2 1Q6 0 7 5Q-1 4-3 10L-6 26Z", FELT)
    return (
        _shouldered(firing)
        + _legs(BUCKSKIN)
        + inked("M-3.6-33Q0-35 3-33Q4.4-26 4.8-16H-5Q-4.8-29-3.6-33Z", CREAM, 0.55)
        + inked("M-3.6-33.5L-.5-33Q0-26 4.6-22L4.8-19Q0-13-7-12Q-5.5-24-3.6-33.5Z", cloth, 0.5)
        + line("M-6.4-14.5Q0-15.5 4.4-21", 0.7, CREAM)
        + _head(hair)
        + _armed(CREAM, CREAM, firing)
    )


def cameo() -> str:
    """A gentleman's shade in an oval frame, 60 high and centred. It is nobody's likeness."""
    profile = (
        "M-14 21Q-13 16-6 13L-5 9Q-10 8-11 3Q-15 0-12.5-4Q-15-9-11-12Q-9-21 1-20Q8-20 8.5-14Q10.5-11 10-8L9.6-7L13-1"
        "Q13 .3 10.3 .6L10.8 2.4L9.6 3.2L10.3 4.4L9.2 5.6Q10.4 9 7 9.5H3.5V12Q9 15 8 17Q11 19 11 22Q-1 28-14 21Z"
        "M-10 5L-17 3L-15 8L-18 12L-12 10L-14 17L-9 8Z"
    )
    return (
        inked(oval(0, 0, 25, 30), GOLD, 0.8)
        + line(oval(0, 0, 23.3, 28.3), 1, TIMBER, dash="1 1.2")
        + inked(oval(0, 0, 21.6, 26.6), CREAM, 0.6)
        + at(
            fill(profile, FELT)
            + line("M-8-5q5-2 8 1M-8-1q5-2 8 1M-7 3q4-2 7 .5M5-15Q0-13 1-7M3 13l2 6", 0.6, "#b9b2a2"),
            0.5,
            -1,
            0.92,
        )
        + line(oval(0, 0, 25, 30), 0.8, INK)
    )
