"""The border, the compass rose and the title cartouche."""

import math

import plan
from geometry import Rect, flattened, hatching, outline, polar, rectangle, region, swelling, tapered
from heraldry import colours, crown, lily, mirrored
from lettering import BOLD, ITALIC, ROMAN, Letterer
from nature import oak, pine
from objects import cannon, cask, drum, shot
from palette import BLUE, CREAM, GOLD, INK, PAPER, RED, SEPIA
from svg import Point, at, box, fill, inked, line, oval, polyline
from vessels import canoe

GILT = "#e2c682"


def _ruled(rect: Rect, outward: float, width: float) -> str:
    """Four filled bars, since stroking a rectangle as big as the sheet is slow."""
    left, top, right, bottom = rectangle(rect).buffer(outward + width / 2, join_style=2).bounds
    return "".join(
        fill(bar)
        for bar in (
            box(left, top, right - left, width),
            box(left, bottom - width, right - left, width),
            box(left, top, width, bottom - top),
            box(right - width, top, width, bottom - top),
        )
    )


def graduated(rect: Rect, band: float, step: float) -> str:
    """A frame outside the rectangle, chequered like a scale of degrees."""
    left, top, right, bottom = rect
    across, down = (round(length / step) // 2 * 2 + 1 for length in (right - left, bottom - top))
    wide, high = (right - left) / across, (bottom - top) / down
    drawing = ""
    for y in (top - band, bottom):
        drawing += fill(box(left - band, y, right - left + 2 * band, band), CREAM)
        drawing += fill("".join(box(left + n * wide, y, wide, band) for n in range(0, across, 2)), SEPIA)
    for x in (left - band, right):
        drawing += fill(box(x, top, band, bottom - top), CREAM)
        drawing += fill("".join(box(x, top + n * high, band, high) for n in range(0, down, 2)), SEPIA)
    return drawing + _ruled(rect, 0, 0.9) + _ruled(rect, band, 0.9)


def border() -> str:
    return graduated(plan.FIELD, 6, 26) + _ruled(plan.FIELD, 12, 3) + _ruled(plan.FIELD, 16.5, 0.8)


def panel(rect: Rect) -> str:
    data = outline(rectangle(rect))
    return fill(data, "#f7efd8") + _ruled(rect, 0, 2) + _ruled(rect, -4.5, 0.7)


def compass(letterer: Letterer) -> str:
    def point(length: float, width: float, dark: str) -> str:
        return inked(f"M0 0L{-width} {-width * 2}L0 {-length}Z", CREAM, 0.6) + inked(
            f"M0 0L{width} {-width * 2}L0 {-length}Z", dark, 0.6
        )

    ticks = "".join(
        polyline([polar(68, turn * 360 / 128), polar(73 if turn % 4 else 76, turn * 360 / 128)]) for turn in range(128)
    )
    drawing = (
        inked(oval(0, 0, 80), GILT, 1.3)
        + inked(oval(0, 0, 76), CREAM, 0.6)
        + line(ticks, 0.5)
        + inked(oval(0, 0, 68), PAPER, 0.7)
        + line(oval(0, 0, 42) + oval(0, 0, 45), 0.5)
    )
    for count, offset, length, width, dark in (
        (16, 11.25, 58, 4, SEPIA),
        (8, 22.5, 66, 7, "#6f9a8c"),
        (4, 45, 76, 9, RED),
        (4, 0, 96, 11, INK),
    ):
        drawing += "".join(at(point(length, width, dark), 0, 0, angle=offset + n * 360 / count) for n in range(count))
    drawing += inked(oval(0, 0, 7), GOLD) + fill(oval(0, 0, 2)) + at(lily(INK), 0, -113, 1.8)
    for letter, where in (("E", (109, 7)), ("S", (0, 117)), ("W", (-112, 7))):
        drawing += letterer.write(letter, where, 21)
    return at(drawing, *plan.COMPASS)


def _volute(start: Point, heading: float, radius: float, turn: int) -> list[Point]:
    """Runs on from `start` and curls up, to the right if `turn` is 1."""
    points, (x, y) = [], start
    for step in range(22):
        heading += turn * 22
        dx, dy = polar(radius * 0.4 * (1 - step / 25), heading)
        x, y = x + dx, y + dy
        points.append((x, y))
    return points


def _heading(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def _leaf() -> str:
    blade = "M0 0Q3-9 10-8Q9-6 11-5Q14-11 21-9Q19-7 20-5Q27-9 31-13Q33-2 22 2Q10 6 0 0Z"
    return inked(blade, "#b7bf8a", 0.7) + line("M2 0Q18 1 29-8M9 0l3-4M17-1l3-3M8 2l3-1.5M13 2.5l3-2M18 2l3-2.5", 0.45)


def scroll(curve: str, width: float, turns: tuple[int, int], leafy: bool = True) -> str:
    """A rococo scroll, curled at both ends, with leaves on its left."""
    spine = flattened(curve)[0]
    points = (
        _volute(spine[0], _heading(spine[1], spine[0]), width * 1.05, turns[0])[::-1]
        + spine
        + _volute(spine[-1], _heading(spine[-2], spine[-1]), width * 1.05, turns[1])
    )
    widths = [width * (0.16 + 0.84 * math.sin(math.pi * n / (len(points) - 1)) ** 4) for n in range(len(points))]
    body = tapered(points, widths)
    shade = region(body).difference(region(tapered([(x - 2, y - 2.5) for x, y in points], widths)))
    leaves = (
        "".join(
            at(_leaf(), *spine[n], width / 12, _heading(spine[n], spine[n + 1]) - 28)
            for n in range(len(spine) - 3, 0, -2)
        )
        if leafy
        else ""
    )
    return (
        leaves + fill(body, GILT) + fill(outline(shade), "#a8864a") + line(body, 0.9) + line(polyline(spine[1:-1]), 0.4)
    )


def shell() -> str:
    rib = inked("M0 0L-5-27Q0-37 5-27Z", GILT, 0.8) + line("M1.5-10L3-27M2.8-18L4-27", 0.4)
    return "".join(
        at(rib, 0, 0, 1.1 - abs(turn) / 300, turn) for turn in (-80, 80, -60, 60, -40, 40, -20, 20, 0)
    ) + inked(oval(0, 0, 6), GOLD)


def cartouche(letterer: Letterer) -> str:
    tablet = "M0-112Q80-134 150-98Q200-80 192-10Q204 70 150 96Q80 128 0 108Q-80 128-150 96Q-204 70-192-10Q-200-80-150-98Q-80-134 0-112Z"
    mound = "M-228 150Q-215 116-160 112H160Q215 116 228 150Q120 164 0 160Q-120 164-228 150Z"
    frame = mirrored(
        scroll("M22-116Q84-136 146-102", 11, (-1, 1))
        + scroll("M166-92Q204-66 193-16", 11, (1, 1))
        + scroll("M195 6Q204 66 160 92", 11, (-1, 1))
        + scroll("M140 102Q84 128 24 112", 11, (1, -1), False)
    )
    words = (
        letterer.write("A New Map of the", (0, -72), 22, ITALIC)
        + letterer.write("WILDERNESS WAR", (0, -28), 35, BOLD, INK, 0.8)
        + fill(swelling("M-110-13Q0-13 110-13", 1.8))
        + letterer.write("between", (0, 8), 17, ITALIC)
        + letterer.write("FRANCE", (-101, 33), 19, ROMAN, BLUE, 1.5)
        + letterer.write("&", (-42, 33), 20, ITALIC)
        + letterer.write("GREAT BRITAIN", (58, 33), 19, ROMAN, RED, 1.5)
        + letterer.write("and the Nations of North America", (0, 59), 19, ITALIC)
        + letterer.write("1755 – 1762", (0, 90), 20, ROMAN, INK, 2)
    )
    arms = at(inked(oval(0, 0, 15, 18), BLUE, 1.2) + at(lily(), 0, 0, 1.2), -19, 124, angle=-12) + at(
        inked(oval(0, 0, 15, 18), RED, 1.2) + at(crown(), 0, 0, 1.15), 19, 124, angle=12
    )
    return at(
        at(colours("french"), -128, -70, 2.1, -24, True)
        + at(colours("british"), 128, -70, 2.1, 24)
        + fill(mound, "#cfd0a0")
        + line(hatching(mound, 0, 3), 0.4, SEPIA)
        + line(mound, 0.8)
        + at(pine(), -206, 136, 2)
        + at(oak(), 204, 138, 1.8)
        + inked(tablet, CREAM, 1)
        + frame
        + at(shell(), 0, -112)
        + words
        + arms
        + at(cannon(), 146, 152, 1.35)
        + at(shot(), 84, 154, 1.2)
        + at(canoe(), -150, 148, 2)
        + at(cask(), -84, 154, 1.3)
        + at(drum(), -61, 144, 1),
        *plan.CARTOUCHE,
    )


def box_frame() -> str:
    """Goes round a militia box or a pool, centred."""
    width, height = plan.BOX_SIZE
    x, y = width / 2, height / 2
    corner = line(f"M{x - 4} {18 - y}Q{x - 18} {18 - y} {x - 18} {4 - y}", 0.7) + at(shell(), x - 5, 5 - y, 0.3, 225)
    return (
        mirrored(corner)
        + line(box(1 - x, 1 - y, width - 2, height - 2), 2)
        + line(box(4 - x, 4 - y, width - 8, height - 8) + f"M{4 - x} {y - 36}H{x - 4}", 0.7)
    )
