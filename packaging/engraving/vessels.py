"""Ships and boats, heading right, with the origin on the waterline."""

from geometry import hatching
from palette import BLUE, CREAM, EARTH, GOLD, INK, RED, SKIN, TIMBER
from svg import at, box, fill, inked, line, oval


def _square_sail(x: float, top: float, foot: float, head_width: float, foot_width: float) -> str:
    middle = (top + foot) / 2
    left = f"{x - foot_width + 3} {foot}Q{x - foot_width + 7} {middle} {x - head_width} {top + 1}"
    cloth = (
        f"M{x - head_width} {top + 1}L{x + head_width} {top - 1}Q{x + foot_width + 7} {middle} "
        f"{x + foot_width + 1} {foot - 2}Q{x + 4} {foot - 6} {left}Z"
    )
    shadow = f"M{left}L{x - head_width + 4} {top + 1}Q{x - foot_width + 14} {middle} {x - foot_width + 9} {foot - 2}Z"
    return (
        inked(cloth, CREAM, 0.6)
        + line(hatching(shadow, -8, 1.6), 0.35)
        + line(f"M{x - head_width - 2} {top + 1.2}L{x + head_width + 2} {top - 1.2}", 1)
    )


def ship(side: str) -> str:
    """A two-decker under sail, 120 long and 95 high."""
    colour = CREAM if side == "french" else RED
    rigging = "M-26-14V-70M0-12V-93M26-12V-81M36-15L64-31M0-90L26-62M-26-68L0-50M26-79L63-30M0-88L-26-52M-42-21L-48-40"
    shrouds = "".join(f"M{x} -42L{x - spread} -13" for x in (-26, 0, 26) for spread in (4, 7, 10))
    sails = (
        inked("M-27-42L-44-24Q-36-21-27-22Z", CREAM, 0.6)
        + _square_sail(-26, -62, -45, 6, 9)
        + _square_sail(0, -84, -70, 6, 9)
        + _square_sail(0, -69, -46, 10, 13)
        + _square_sail(0, -45, -21, 13, 14)
        + inked("M31-70Q50-52 59-31Q50-35 43-31Q42-50 31-70Z", CREAM, 0.6)
        + _square_sail(26, -74, -62, 5, 7)
        + _square_sail(26, -61, -42, 8, 11)
        + _square_sail(26, -41, -21, 11, 12)
    )
    hull = (
        "M-45-23L-31-20L-30-16L-14-14.5V-12.5Q6-11.5 24-13.5V-16L37-17L38-13L47-15Q42-9 37-7Q36-1 31 2H-37Q-42-8-45-23Z"
    )
    ports = "".join(box(x, -9.6 - abs(x) ** 2 / 520, 2.3, 2.1) for x in range(-34, 33, 6))
    flags = "M-48-40Q-54-42-58-39T-66-38L-62-28Q-58-26-54-29T-45-30Z" "M0-93Q8-96 13-93T26-93Q19-89 13-90.5T0-90Z"
    canton = "M-48-40Q-53-41.5-56.5-39.8L-55-34.5Q-51-36-46.5-35Z"
    return (
        line(shrouds, 0.3)
        + line(rigging, 0.7)
        + sails
        + inked(hull, "#6d4e2e", 0.8)
        + line("M-40-11Q0-5.5 36-11", 3.6, GOLD)
        + fill(ports)
        + line("M-37-4Q0 0 34-4M-42-18.5L-32-16.5", 0.8, EARTH)
        + inked(flags, colour, 0.5)
        + (fill(canton, BLUE) if side == "british" else "")
    )


def schooner() -> str:
    """80 long and 62 high."""
    sails = "M-11-44L-29-54Q-33-32-39-13L-11-11ZM12-42L-5-50Q-5-30-8-12L12-11Z"
    return (
        line("M-10-6V-62M13-6V-57M24-8L46-16M13-55L46-16M-10-58L13-52", 0.8)
        + inked(sails + "M16-48Q32-34 42-16Q30-16 19-12Q21-30 16-48Z", CREAM, 0.6)
        + line(hatching("M-11-44L-17-47Q-16-30-19-12L-11-11ZM12-42L7-44Q8-30 6-12L12-11Z", 0, 1.7), 0.35)
        + inked("M-32-10Q0-4 31-10Q28-2 22 2H-26Z", "#6d4e2e")
        + line("M-29-6.5Q0-2 27-6.5", 1.2, GOLD)
        + inked("M-10-62q-7-2-16 2q9 0 16 2z", RED, 0.4)
    )


def canoe() -> str:
    """Of birch bark, 44 long."""
    return (
        inked("M-19-9Q-17-4.5-12-4.5H12Q17-4.5 19-9Q24-7 22-2Q20 2 14 2H-14Q-20 2-22-2Q-24-7-19-9Z", "#e9cf98", 0.8)
        + line("M-19-8Q-17-3.5-12-3.5H12Q17-3.5 19-8", 1, "#6d4e2e")
        + line("M-11-3V2M-4-3V2M4-3V2M11-3V2", 0.4)
        + fill(oval(-19, -2.5, 1) + oval(19, -2.5, 1), RED)
    )


def _seated(coat: str) -> str:
    return (
        inked("M-2.8 0Q-3-5-1-7.6Q1-8.4 2.4-7L2.4 0Z", coat, 0.35)
        + inked(oval(0.9, -9.6, 1.4, 1.8), SKIN, 0.3)
        + inked("M0-7L4-5.4L3.6-4.2L-.6-5Z", coat, 0.3)
    )


def paddled_canoe() -> str:
    paddler = _seated(CREAM) + fill("M-1.8-6.4Q-1.6-12.6 2.2-11.2L.2-10Z")
    paddle = line("M6-9L-1 5", 0.6) + line("M-.6 4L-2.4 7.6", 1.4)
    seats = (-10, 0, 10)
    return "".join(at(paddler, x, -3) for x in seats) + canoe() + "".join(at(paddle, x, -3) for x in seats)


def landing_boat() -> str:
    """Full of redcoats, 48 long."""
    soldier = line("M2-3L4-18", 0.6) + _seated(RED) + fill("M-2-10.6L.6-12.8L4-10.6Z")
    seats = range(-16, 17, 8)
    return (
        "".join(at(soldier, x, -4) for x in seats)
        + inked("M-23-7Q0-3 25-8Q23 0 17 2H-20Z", TIMBER)
        + line("M-21-3.5Q0 0 22-4" + "".join(f"M{x} -5l-7 10" for x in seats), 0.6, INK)
    )
