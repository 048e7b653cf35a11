"""Houses and works of defence, standing on the origin."""

from geometry import hatching
from palette import CREAM, EARTH, INK, STONE, TIMBER
from svg import Point, at, box, fill, inked, line, oval, polyline

ROOF = "#b5604a"


def house(roof: str = ROOF) -> str:
    """18 wide."""
    return (
        inked("M-9 0V-7L-5-12L-1-7H9V0Z", CREAM, 0.6)
        + inked("M-5-12H6L9.5-7H-1Z" + box(2, -14.5, 2, 2.5), roof, 0.6)
        + line("M-1-7V0", 0.5)
        + fill(box(-6, -4.5, 2.2, 4.5) + box(1, -5, 1.8, 2) + box(5, -5, 1.8, 2))
    )


def church(roof: str = ROOF) -> str:
    """28 high."""
    return (
        inked(box(0, -8, 13, 8), CREAM, 0.6)
        + inked("M0-13H10L13.5-8H0Z", roof, 0.6)
        + inked(box(-6, -16, 6.5, 16), CREAM, 0.6)
        + inked("M-6.5-16L-2.7-28L1-16Z", roof, 0.6)
        + fill(box(-4, -4.5, 2.4, 4.5) + box(-3.7, -13.5, 1.8, 3) + box(3.5, -6, 1.7, 3.2) + box(8, -6, 1.7, 3.2))
    )


def longhouse() -> str:
    """Of bark over poles, 34 long."""
    return (
        inked("M-10-14H10Q17-13 17 0H-10Z", TIMBER, 0.7)
        + line("M-3-14Q3-12 3 0M3-14Q8-12 8 0M8-14Q13-12 13 0M-5-9.5H15.5M-3-4.5H16.5", 0.4)
        + inked("M-17 0Q-17-14-10-14Q-3-14-3 0Z", EARTH, 0.7)
        + fill("M-12.2 0V-5.5Q-10-8.5-7.8-5.5V0Z")
        + line("M2-15.5q-2-2 0-3.5t1-3.5", 0.5)
    )


def palisade(stakes: int, height: float, colour: str = TIMBER) -> str:
    data = "".join(f"M{(stake - stakes / 2) * 4} 0v{-height - stake % 2}l2-3.5 2 3.5V0z" for stake in range(stakes))
    return inked(data, colour, 0.55)


def blockhouse() -> str:
    """40 high."""
    lower, upper, roof = box(-11, -14, 22, 14), box(-15, -27, 30, 13), "M-18-27L0-40L18-27Z"
    return (
        inked(lower, TIMBER)
        + inked(upper, EARTH)
        + line(hatching(lower + upper, 0, 2.6), 0.35)
        + inked(roof, ROOF)
        + line(hatching("M3-27L0-40L18-27Z", 55, 1.5), 0.4)
        + fill(
            box(-2.5, -9, 5, 9) + box(-11, -14, 22, 1.8) + "".join(box(x, -22.5, 3.4, 2.2) for x in (-10.5, -1.7, 7))
        )
    )


def rampart() -> str:
    """A curtain between two bastions, 84 wide and 30 high."""
    curtain = box(-22, -15, 44, 15)
    lit, shaded = "M-15 1L-13-17L-1-19V4Z", "M-1-19L12-17L15 1L-1 4Z"
    embrasures = "M-10-17.5l3-.5v3l-3 .5zM4-18.2l3 .5v3l-3-.5z"
    bastion = (
        inked(lit + shaded, STONE)
        + line(hatching(shaded, 80, 1.4), 0.35)
        + line(hatching(lit, 0, 3.5), 0.25)
        + line("M-13.5-12.5L-1-13.5L12.7-12.5", 0.7)
        + fill(embrasures)
        + inked("M-3-18v-5q2-4 4 0v5z", STONE, 0.5)
    )
    return (
        at(house(), -9, -12, 1.1)
        + at(house(), 10, -12)
        + inked(curtain, STONE)
        + line(hatching(curtain, 0, 3), 0.25)
        + fill("M-3.5 0V-7Q0-11.5 3.5-7V0Z")
        + at(bastion, -28, 0)
        + at(bastion, 28, 0)
    )


def gabion() -> str:
    """A basket of earth, 14 high."""
    body = "M-5 0V-13H5V0Q0 2-5 0Z"
    return (
        inked(body, EARTH, 0.6)
        + line("".join(f"M-5 {y}q5 2 10 0" for y in (-10.5, -8, -5.5, -3)), 0.4)
        + inked(oval(0, -13, 5, 1.5), "#6d4e2e", 0.5)
        + line("M-3-15V.5M0-15.5V1M3-15V.5", 0.5)
    )


def tent() -> str:
    """30 wide."""
    side = "M-6-17L8-16L17-1L3 0Z"
    return (
        inked("M-15 0L-6-17L3 0Z" + side, CREAM, 0.6)
        + line(hatching(side, 62, 1.7), 0.3)
        + fill("M-9 0L-6-11L-3.5 0Z")
        + line("M-6-17v-3", 0.8)
    )


def assembly_hall() -> str:
    """70 wide and 52 high."""
    windows = "".join(box(x - 1.8, y, 3.6, 6) for x in (-29, -21, 21, 29) for y in (-20, -10))
    columns = "".join(box(x - 1.3, -22, 2.6, 20) for x in (-12, -5, 5, 12))
    return (
        inked(box(-4, -43, 8, 12), CREAM)
        + inked("M-5-43Q0-53 5-43Z", STONE)
        + line("M0-48v-5M-2-51h5", 0.6)
        + fill(box(-1.3, -41, 2.6, 5))
        + inked("M-36-24L-30-33H30L36-24Z", "#77808a")
        + inked(box(-35, -24, 70, 24), ROOF)
        + inked(windows, CREAM, 0.5)
        + fill(box(-14, -23, 28, 23), "#6b4034")
        + fill(box(-2.5, -12, 5, 11), INK)
        + inked(columns + "M-16-22V-24L0-33L16-24V-22Z" + box(-17, -2, 34, 2.5), CREAM, 0.6)
        + line(oval(0, -26.5, 1.7), 0.5)
    )


def bastioned_trace(curtain: float, tip: float) -> str:
    """Path data for the plan of a square fort with a bastion at each corner, centred."""
    neck, shoulder = curtain * 0.56, curtain + (tip - curtain) * 0.66
    corner: list[Point] = [(curtain, neck), (shoulder, neck * 0.9), (tip, tip), (neck * 0.9, shoulder), (neck, curtain)]
    points: list[Point] = []
    for _ in range(4):
        points += corner
        corner = [(-y, x) for x, y in corner]
    return polyline(points, True)
