"""Arms, papers and other still life. Guns and casks stand on the origin; the rest is centred on it."""

from geometry import hatching, polar
from palette import BLUE, CREAM, EARTH, FLAME, GOLD, INK, RED, STONE, TIMBER
from svg import at, box, fill, inked, line, oval, polyline

BRASS, IRON = "#c9a24a", "#55565a"


def anchor(colour: str = INK) -> str:
    """22 high."""
    return (
        line(oval(0, -8.6, 1.9), 1.3, colour)
        + line("M0-6.5V9M-4.6-4H4.6M-7.5 3.5Q-6 9 0 9.3Q6 9 7.5 3.5", 2, colour)
        + fill("M-8.5 0L-4.4 4.4L-9.6 5.6ZM8.5 0L4.4 4.4L9.6 5.6Z", colour)
    )


def musket() -> str:
    """48 long, pointing right."""
    return (
        inked("M-24 0L-14-.5L-10-1.3H15V.6H-9L-14 1.8L-23.5 4.5Z", "#6d4e2e", 0.4)
        + line("M-10-1.5H19M-10-1.5l-1-2M-11 1.5q1.5 2.5 3.5-.5", 0.8)
        + line("M17-2.5H26", 0.5)
    )


def sword() -> str:
    """50 long, pointing right."""
    return (
        inked("M-14-1.3H21L27 0L21 1.3H-14Z", "#e4e6e6", 0.5)
        + line("M-14 3.5Q-19 7-23 1", 0.9)
        + inked(box(-22, -1.2, 8, 2.4) + oval(-23, 0, 1.8) + oval(-14, 0, 1.1, 4.6), GOLD, 0.5)
    )


def cannon() -> str:
    """60 long, pointing right."""
    spokes = "".join(polyline([(0, -10), (x, y - 10)]) for x, y in (polar(9, step * 30) for step in range(12)))
    barrel = inked("M-13-4L26-2.4L27-3.4H29V3.4H27L26 2.4L-13 4Q-17 0-13-4Z" + oval(-17, 0, 1.7), BRASS) + line(
        "M-10-4V4M2-3.4V3.4M14-3V3M-12 2.4L25 1.3", 0.5
    )
    return (
        inked("M7-17L-9-16L-28-3L-33-3V0H-26L-7-9L7-10Z", "#7b8794")
        + at(barrel, 0, -19, angle=-7)
        + line(spokes, 0.9)
        + line(oval(0, -10, 9.4), 2.6)
        + line(oval(0, -10, 9.2), 1.2, EARTH)
        + inked(oval(0, -10, 2), TIMBER)
    )


def mortar() -> str:
    """26 wide, pointing right."""
    barrel = inked("M-3-5H13V-6.5H16V6.5H13V5H-3Q-9 0-3-5Z", BRASS) + line("M3-5V5M-3 3H13M-2 4H13", 0.5)
    return at(barrel, -2, -8, angle=-48) + inked("M-13 0V-5H-8Q-2-11 4-5H13V0Z", TIMBER) + fill(oval(-2, -5, 1.5))


def shot() -> str:
    return "".join(
        inked(oval(x, y, 2.4), IRON, 0.5)
        for x, y in ((-5, -2.4), (0, -2.4), (5, -2.4), (-2.5, -6.6), (2.5, -6.6), (0, -10.8))
    )


def drum(shell: str = BLUE) -> str:
    """22 high."""
    return (
        inked("M-10-7V8Q0 13 10 8V-7Z", shell, 0.8)
        + line("M-10-4L-7 8L-3.5-2L0 9.5L3.5-2L7 8L10-4", 0.9, CREAM)
        + inked("M-10 6Q0 11 10 6V9Q0 14-10 9ZM-10-7Q0-2 10-7V-4Q0 1-10-4Z", RED, 0.6)
        + inked(oval(0, -7, 10, 3), CREAM, 0.8)
    )


def cask() -> str:
    return (
        inked("M-5 0Q-8-8-5-16H5Q8-8 5 0Z", TIMBER)
        + line("M-6-3H6M-6-13H6", 1.1)
        + line("M-2 0Q-3-8-2-16M2 0Q3-8 2-16M4 0Q6-8 4-16", 0.35)
    )


def feather(tip: str = INK) -> str:
    """40 long, pointing right."""
    vane = "M-13 0Q-9-5 2-5L4-3L5-5Q16-5 21-.5Q16 4.5 6 4.5L3 2.5L2 4.5Q-9 4.5-13 0Z"
    barbs = "".join(f"M{x} 0l4-4M{x} 0l4 3.6" for x in range(-10, 6, 3))
    return (
        fill(vane, CREAM)
        + fill("M7 0L11-4.6Q17.5-3.8 21-.5Q17.5 3 11 4.2Z", tip)
        + line(barbs, 0.35)
        + line(vane, 0.8)
        + line("M-20 .5L14-.2", 1)
    )


def powder_horn() -> str:
    """34 long."""
    return (
        line("M-12-5Q0-15 12-5", 1, INK)
        + inked("M-14-5Q-2 3 13-7L15-4.5Q4 12-16 5Z", CREAM, 0.9)
        + fill("M8-4L13-7L15-4.5Q13-1.5 10.5 .5Z")
        + line("M15-6.5l2-1.7", 2)
        + inked("M-14-5.5Q-19-1-16.5 5.5L-13 6.5Q-14.5 0-11-4Z", "#6d4e2e")
        + line("M-8-2Q-11 2-9 6.5M-6 5Q2 5 7 1", 0.5)
    )


def wampum() -> str:
    """A belt of shell beads, 70 long. The pattern is no nation's own."""
    belt = box(-30, -7, 60, 14)
    diamonds = "".join(f"M{x - 5} 0l5-5 5 5-5 5z" for x in (-20, -7, 7, 20))
    fringe = "".join(
        f"M{side * 30} {y}q{side * 4} 0 {side * 7} {y / 3 + 2}" for side in (-1, 1) for y in range(-6, 7, 3)
    )
    return (
        line(fringe, 0.7, "#6d4e2e")
        + fill(belt, "#66508a")
        + fill(diamonds, CREAM)
        + line("M-30 0H30", 1.2, CREAM)
        + line(hatching(belt, 0, 2) + hatching(belt, 90, 3), 0.2)
        + line(belt)
    )


def fire() -> str:
    """24 high, standing on the origin."""
    return inked("M-6 0Q-12-6-7-14Q-6-10-4-10Q-6-18 2-24Q0-17 5-14Q7-15 7-18Q13-7 6 0Z", FLAME, 0.7) + fill(
        "M-3 0Q-6-5-1-8Q-1-11 1-13Q2-8 4-7Q6-3 3 0Z", "#fbe38a"
    )


def document() -> str:
    """A sealed paper, 40 by 48."""
    writing = "".join(f"M-13 {y}" + "q1-1.6 2 0t2 0" * (6 if y < 6 else 3) for y in range(-13, 12, 5))
    return (
        inked("M-17-22H19Q16 0 18 22H-18Q-20 0-17-22Z", CREAM)
        + inked("M-19-25H20Q24-22 20-19H-19Q-22-22-19-25Z", "#e8d9b0")
        + line(writing, 0.45)
        + inked("M7 14L4 27L8 25L10 28L11 14ZM10 14L14 26L16 23L19 24L13 13Z", RED, 0.4)
        + inked(oval(10, 13, 4.6), RED, 0.6)
        + line(oval(10, 13, 2.6), 0.4, CREAM)
    )


def letter() -> str:
    """Folded and sealed, 36 by 24."""
    return (
        inked(box(-18, -12, 36, 24), CREAM)
        + line("M-18-12L0 3L18-12M-18 12L-5-1M18 12L5-1", 0.5)
        + inked(oval(0, 2, 3.8), RED, 0.6)
    )


def inkwell() -> str:
    """With its quill, standing on the origin."""
    return (
        at(feather(STONE), 7, -25, 0.95, -66)
        + inked("M-7 0V-6Q-7-9-3-9V-12H3V-9Q7-9 7-6V0Z", IRON)
        + line("M-4.5-2V-6", 0.8, CREAM)
    )


def purse() -> str:
    """With coins beside it, standing on the origin."""
    coins = "".join(
        inked(oval(x, -1.5 - 2 * level, 4.5, 1.7), GOLD, 0.5)
        for x, count in ((18, 5), (27, 2), (-18, 1))
        for level in range(count)
    )
    return (
        inked("M-4-20Q-16-10-12-2Q0 3 12-2Q16-10 4-20L8-27Q0-24-8-27Z", TIMBER)
        + line(hatching("M4-19Q15-10 11.5-2L4 0Q10-8 2-19Z", 50, 1.4), 0.35)
        + line("M-5-20H5l4 5M-2-19l-3 7", 1)
        + coins
    )


def chest() -> str:
    """Locked, 40 wide, standing on the origin."""
    body = "M-20 0V-18Q-20-27-12-27H12Q20-27 20-18V0Z"
    return (
        inked(body, TIMBER)
        + line(hatching(body, 0, 3), 0.3)
        + inked(box(-14, -27, 3.5, 27) + box(10.5, -27, 3.5, 27), IRON, 0.4)
        + line("M-20-17H20M-2.5-14v-3q2.5-4 5 0v3", 1.1)
        + inked(box(-4.5, -14, 9, 8), GOLD)
        + fill(box(-0.7, -12, 1.4, 4))
    )


def wreath() -> str:
    """Of laurel, 52 across."""
    leaf = inked("M0 0Q4-3.4 10 0Q4 3.4 0 0Z", "#8fa86a", 0.45)
    half = "".join(
        at(leaf, *polar(22, turn), angle=turn - 90 + lean) for turn in range(-50, 90, 17) for lean in (-38, 22)
    )
    return half + at(half, 0, 0, flip=True)


def scales(tilt: float) -> str:
    """A balance 56 high, standing on the origin."""
    x, y = polar(26, tilt)
    pan = line("M-9 20L0 0L9 20", 0.45) + inked("M-10 20H10Q0 29-10 20Z", BRASS)
    return (
        inked("M-11 0Q-2-2-1.4-8V-50H1.4V-8Q2-2 11 0Z" + oval(0, -52, 2.4), BRASS)
        + line(polyline([(-x, -46 - y), (x, -46 + y)]), 1.8)
        + at(pan, -x, -46 - y)
        + at(pan, x, -46 + y)
    )
