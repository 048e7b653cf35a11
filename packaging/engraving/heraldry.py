"""The badges and colours of the two sides. Badges are 20 high and flags 30 by 20, centred."""

from palette import BLUE, CREAM, GOLD, INK, RED
from svg import at, box, fill, inked, line, oval


def mirrored(half: str) -> str:
    return half + at(half, 0, 0, flip=True)


def lily(colour: str = GOLD) -> str:
    return fill(
        "M0-10C3.4-6.5 3.8-3 1.3 1.2H-1.3C-3.8-3-3.4-6.5 0-10ZM-1.2 4H1.2Q2.6 7 0 10Q-2.6 7-1.2 4Z"
        + box(-4.4, 1.7, 8.8, 1.8),
        colour,
    ) + mirrored(
        fill(
            "M1.9 1.2C2.5-4 6.2-6 8.4-4C10.4-2 9 1.8 6 1.9C7 0 6.2-1.3 5-.8Q4 0 3.9 1.2Z"
            "M1.8 4H3.4Q3.9 5.6 6 5.2Q5.6 8 3.4 7.2Q2 6.2 1.8 4Z",
            colour,
        )
    )


def crown(colour: str = GOLD) -> str:
    return (
        mirrored(line("M6.6 4C11.5-3 6-6.5 0-3.2M2.8 4Q5-2.5 0-3.2", 1.7, colour))
        + line("M0 4V-9.2M-1.9-7.4H1.9", 1.6, colour)
        + fill(
            "M-7.4 2.4L-5 3.6-3.2 1.6-1.6 3.2 0 1 1.6 3.2 3.2 1.6 5 3.6 7.4 2.4 7 5.4H-7Z"
            + box(-7.2, 6.2, 14.4, 2.6)
            + oval(0, -4.4, 1.7),
            colour,
        )
    )


def badge(side: str, colour: str) -> str:
    return {"french": lily(colour), "british": crown(colour)}.get(side, "")


def flag(side: str) -> str:
    """The royal arms of France, or the Union flag of 1707."""
    if side == "french":
        charges = "".join(at(lily(), x, y, 0.46) for x, y in ((-7.5, -3.6), (7.5, -3.6), (0, 3.8)))
    elif not side:
        return inked(box(-15, -10, 30, 20), CREAM)
    else:
        charges = (
            fill("M-15-10h3L15 8v2h-3L-15-8z", CREAM)
            + fill("M15-10h-3L-15 8v2h3L15-8z", CREAM)
            + fill("M-15-3.6H-3.6V-10H3.6V-3.6H15V3.6H3.6V10H-3.6V3.6H-15Z", CREAM)
            + fill("M-15-2.2H-2.2V-10H2.2V-2.2H15V2.2H2.2V10H-2.2V2.2H-15Z", RED)
        )
    return fill(box(-15, -10, 30, 20), BLUE) + charges + line(box(-15, -10, 30, 20), 0.7)


def colours(side: str) -> str:
    """A flag flying from a staff 50 high, which stands on the origin."""
    cloth = "M0-47Q7-50 13-47T26-47V-29Q19-26 13-29T0-29Z"
    if side == "french":
        charges = "".join(at(lily(), x, y, 0.38) for x, y in ((7, -42), (19, -40), (12.5, -34.5)))
    else:
        cross = "M.5-38Q7-41 13-38T25.5-38M13-46.5V-29.5"
        charges = (
            line("M1-46Q13-39 25-29.5M1-30.5Q13-40 25-46", 2, CREAM) + line(cross, 4.6, CREAM) + line(cross, 2.6, RED)
        )
    return (
        fill(cloth, BLUE)
        + charges
        + line(cloth, 0.6)
        + line("M0 0V-50", 1.1)
        + inked("M0-55l1.5 4L0-49.5-1.5-51z", GOLD, 0.4, INK)
    )
