"""Trees, hills and weather. Each stands on the origin, and is lit from the left."""

import math
import random

from geometry import hatching, outline, polar, region, rounded, swelling, tapered
from palette import CREAM, INK, LEAF, PINE, WATER_INK
from svg import Point, fill, inked, line, number, oval, polyline


def _scalloped(points: list[Point], bulge: float) -> str:
    data = f"M{number(points[0][0])} {number(points[0][1])}"
    for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1]):
        cx, cy = (ax + bx) / 2 + (by - ay) * bulge, (ay + by) / 2 - (bx - ax) * bulge
        data += f"Q{number(cx)} {number(cy)} {number(bx)} {number(by)}"
    return data + "z"


def tree(seed: int, ink: str = INK, leaf: str = LEAF) -> str:
    """A broad-leaved tree, 15 high."""
    chance = random.Random(seed)
    rim = [polar(chance.uniform(3.7, 4.8), step * 360 / 7 + seed * 20) for step in range(7)]
    crown = _scalloped([(x, y * 1.12 - 9) for x, y in rim], 0.45)
    shade = "M0-4V0M-1.5 0h8M2.5 1.4h5M1.6-11.5l1.8 1M1.4-9.4l2.6 1.2M.4-7.5l2.6 1.2M-1.4-6l2 .9"
    return inked(crown, leaf, 0.6, ink) + line(shade, 0.6, ink)


def fir(ink: str = INK, leaf: str = PINE) -> str:
    """A conifer, 17 high."""
    return inked("M0-17l2.3 5.2-1-.2 2.4 4.6-1.2-.2L5-3H-5l2.5-4.6-1.2.2 2.4-4.6-1 .2z", leaf, 0.6, ink) + line(
        "M0-12V0M-1.5 0h7.5M2.5 1.4h4M0-9.5l1.8 1M0-6.5l2.6 1.6", 0.6, ink
    )


def hill(seed: int, width: float, height: float, colour: str, ink: str = INK) -> str:
    chance = random.Random(seed)
    peak = chance.uniform(-0.14, 0.1)
    profile = [
        (-0.5, 0.0),
        (-0.34, chance.uniform(0.2, 0.4)),
        (-0.22, chance.uniform(0.45, 0.7)),
        (peak - 0.03, 1.05),
        (peak + 0.08, 0.95),
        (0.24, chance.uniform(0.45, 0.7)),
        (0.35, chance.uniform(0.2, 0.4)),
        (0.5, 0.0),
    ]
    ridge = rounded([(x * width, -y * height) for x, y in profile])
    flank = rounded(ridge[7:], 1)
    strokes = ""
    count = int(width / 4.2)
    for step in range(count):
        x, y = flank[int(step / count * (len(flank) - 2))]
        length = -y * chance.uniform(0.62, 0.92)
        strokes += polyline([(x, y + 0.4), (x - length * 0.16, y + length * 0.5), (x - length * 0.5, y + length)])
    weights = [0.25 + 1.15 * math.sin(math.pi * (step / (len(ridge) - 1)) ** 1.3) for step in range(len(ridge))]
    return fill(polyline(ridge, True), colour) + line(strokes, 0.55, ink) + fill(tapered(ridge, weights), ink)


def cloud(width: float, height: float, colour: str = CREAM) -> str:
    """Centred on the origin."""
    chance = random.Random(int(width))
    rim = [polar(chance.uniform(0.85, 1.05), step * 40 + chance.uniform(-8, 8)) for step in range(9)]
    data = _scalloped([(x * width / 2, min(y, 0.6) * height / 2) for x, y in rim], 0.4)
    shade = region(data).difference(region(oval(-width * 0.1, -height * 0.35, width * 0.62, height * 0.55)))
    return inked(data, colour, 0.5) + line(hatching(outline(shade), 0, 1.4), 0.3)


def waves(width: float, rows: int, ink: str = WATER_INK) -> str:
    data = ""
    for row in range(rows):
        count = int(width / 12) - row * 2
        data += "".join(
            f"M{number((step - count / 2) * 12 + row % 2 * 5)} {row * 3.5}q5 1.5 10-1.5" for step in range(count)
        )
    return fill(swelling(data, 0.7), ink)


def oak(seed: int = 1) -> str:
    """For the foreground, 44 high."""
    chance = random.Random(seed)
    drawing = (
        line("M-5 0h15M1 1.6h12", 0.4)
        + inked("M-3.5 0Q-1-5-1.6-13L-7-22L0-16L5-24L2-13Q1.6-5 4 0Z", "#8a6a44", 0.5)
        + line("M1-1Q.2-6 .8-12", 0.4)
    )
    for x, y, radius in ((1, -36, 7), (-7, -31, 6.5), (7, -30, 6.5), (-9, -22, 5.5), (9, -21, 5.5), (0, -26, 6.5)):
        rim = [polar(radius * chance.uniform(0.85, 1.1), step * 360 / 11) for step in range(11)]
        clump = _scalloped([(x + dx, y + dy * 0.85) for dx, dy in rim], 0.5)
        shade = region(clump).difference(region(oval(x - 2.4, y - 2.8, radius)))
        drawing += inked(clump, LEAF, 0.45) + line(hatching(outline(shade), 40, 1.1), 0.3)
    return drawing


def pine(ink: str = INK, leaf: str = PINE) -> str:
    """For the foreground, 50 high."""
    drawing = line("M-4 0h13M2 1.6h9", 0.4, ink) + inked("M-1.4 0L-1-12H1L1.4 0Z", "#8a6a44", 0.5, ink)
    for tier in range(6):
        half, foot = 11 - tier * 1.6, -7 - tier * 6.6
        fringe = [(half * (1 - step / 4), foot - step % 2 * 2) for step in range(9)]
        bough = polyline([(0, foot - 11), (half * 0.45, foot - 4.5), *fringe, (-half * 0.45, foot - 4.5)], True)
        drawing += inked(bough, leaf, 0.45, ink) + line(
            hatching(polyline([(0, foot - 9), *fringe[:5]], True), 60, 1.2), 0.3, ink
        )
    return drawing
