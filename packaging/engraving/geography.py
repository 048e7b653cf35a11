"""Land, water and the Departments' territories. geography.json is Natural Earth (public domain), warped."""

import json
import math
import random
from dataclasses import dataclass
from pathlib import Path

import plan
from board import HEIGHT, WIDTH, Board
from geometry import Shape, dot, flattened, nearest_regions, polygon, rectangle, rounded, union
from palette import DEPARTMENTS
from svg import Point

# Land with no space of its own, which is coloured with a Department all the same.
OUTLYING: dict[str, list[Point]] = {
    "northern-department": [
        (1230, 1440),
        (1150, 1500),
        (1480, 1320),
        (1640, 1310),
        (1930, 1250),
        (2050, 1240),
        (2040, 1330),
        (1690, 1230),
        (1130, 1440),
    ],
    "southern-department": [(940, 1500), (980, 1600), (780, 1560), (620, 1590), (460, 1600), (360, 1570), (860, 1620)],
    "st-lawrence-department": [
        (1620, 262),
        (1700, 250),
        (1780, 226),
        (1870, 206),
        (1950, 170),
        (2040, 160),
        (2140, 140),
        (2230, 140),
        (2400, 190),
    ],
}
REACH = 105


@dataclass(frozen=True)
class River:
    name: str
    points: list[Point]
    major: bool


@dataclass(frozen=True)
class Geography:
    land: Shape
    water: Shape
    rivers: list[River]
    territories: dict[str, Shape]  # by space type; they run on over water


def _territories(board: Board) -> dict[str, Shape]:
    seeds = [(space.centre, space.type) for space in board.spaces.values()]
    seeds += [(point, kind) for kind, points in OUTLYING.items() for point in points]
    cells = nearest_regions([point for point, _ in seeds])
    found = {}
    for department in DEPARTMENTS:
        whole = union(
            cell.intersection(dot(point).buffer(REACH))
            for cell, (point, kind) in zip(cells, seeds)
            if kind == department
        )
        found[department] = whole.buffer(30).buffer(-62).buffer(31).difference(plan.insets())
    return found


def _ragged(ring: list[Point]) -> list[Point]:
    """Turns a sketch into a coast by shifting its midpoints again and again."""
    chance = random.Random(len(ring))
    points = ring + ring[:1]
    for _ in range(2):
        finer = points[:1]
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            shift = chance.uniform(-0.2, 0.2) if math.dist((ax, ay), (bx, by)) < 70 else 0
            finer += [((ax + bx) / 2 + (by - ay) * shift, (ay + by) / 2 - (bx - ax) * shift), (bx, by)]
        points = finer
    return rounded(points)


def read_geography(board: Board) -> Geography:
    data = json.loads(Path(__file__).with_name("geography.json").read_text(encoding="utf-8"))

    sheet = rectangle((0, 0, WIDTH, HEIGHT))
    lakes = [rings for lake in data["lakes"] for rings in lake["polygons"]]
    water = union(polygon(rings[0], rings[1:]) for rings in data["sea"] + lakes)
    water = water.buffer(1, 3).buffer(-1.8, 3).buffer(0.8, 3)  # takes off the survey's sharp corners
    for name, inset in plan.INSETS.items():
        space, frame = board.spaces[name], rectangle(inset.frame)
        sketch = union(
            polygon(_ragged([(x + space.x, y + space.y) for x, y in ring])) for ring in flattened(inset.water)
        )
        water = water.difference(frame).union(sketch.intersection(frame))
    rivers = [
        River(river["name"], [(x, y) for x, y in line], river["rank"] == 1)
        for river in data["rivers"]
        for line in river["lines"]
    ]
    return Geography(sheet.difference(water), water, rivers, _territories(board))
