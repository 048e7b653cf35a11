"""The symbols of the spaces, which map-types.xml lays on the map."""

from buildings import bastioned_trace, church, house, longhouse
from geometry import hatching, polar
from nature import fir, tree
from objects import anchor
from palette import CREAM, DEPARTMENTS, INK, PAPER, VIOLET
from svg import at, box, fill, inked, line, oval, polyline

SIZE = 100
FOREST_INK = "#2f4a26"


def _clearing() -> str:
    return (
        fill(oval(0, 0, 25.5), PAPER)
        + inked(oval(0, 0, 22.5), "#b3c88e", 2.2, FOREST_INK)
        + line(oval(0, 0, 19.6), 0.5, FOREST_INK)
    )


def _wilderness() -> str:
    broadleaf = tree(1, FOREST_INK, "#dfe8bc")
    return _clearing() + at(fir(FOREST_INK, "#5f8a55"), 5, 8, 1.4) + at(broadleaf, -7, 12, 1.3)


def _mountain() -> str:
    peak = "M-31 20L-17-3L-13-5L0-29L9-13L13-11L31 20Z"
    shadow = "M0-29L9-13L13-11L31 20H6L9 10L1 2L4-6L-2-15Z"
    return (
        inked(peak, PAPER, 6, PAPER)
        + fill(peak, "#d2b184")
        + fill(shadow, "#a17c50")
        + line(hatching(shadow, 118, 2.4), 0.6, "#4a3620")
        + line("M0-29L-2-15L4-6L1 2L9 10L6 20M-13-5L-10 4L-15 12M-5 9L-7 16", 0.8, "#4a3620")
        + line(peak, 2.2, "#4a3620")
    )


def _town(colour: str, ink: str) -> str:
    return (
        fill(box(-24.5, -24.5, 49, 49), PAPER)
        + inked(box(-21.5, -21.5, 43, 43), colour, 2.2, ink)
        + line(box(-18.6, -18.6, 37.2, 37.2) + "M-15 13H15M-10 15.5H12", 0.5, ink)
        + at(church(ink), 2, 12)
        + at(house(ink), -8, 13, 0.8)
    )


def _fortress() -> str:
    return (
        inked(bastioned_trace(28, 39), PAPER, 5, PAPER)
        + inked(bastioned_trace(28, 39), "#a39a86", 2)
        + line(bastioned_trace(25, 33.6), 0.6)
    )


def _settlement() -> str:
    stakes = polyline([polar(35.5 if step % 2 else 31.4, step * 6) for step in range(60)], True)
    return fill(stakes, VIOLET) + fill(oval(0, 0, 29.4), "#eadfdc")


def symbols() -> dict[str, str]:
    """Each is drawn about the centre of its space."""
    found = {name: _town(*colours) for name, colours in DEPARTMENTS.items()}
    return found | {
        "outpost": _town("#e4d8b8", "#5d5648"),
        "wilderness": _wilderness(),
        "village": _clearing() + at(longhouse(), 0, 8, 0.95),
        "mountain": _mountain(),
        "fortress": _fortress(),
        "settlement": _settlement(),
        "port": at(
            inked(oval(0, 0, 13), "#1f5a7a", 1.4, CREAM)
            + line(oval(0, 0, 14), 0.7, INK)
            + at(anchor(CREAM), 0, -0.5, 0.86),
            35,
            31,
        ),
    }
