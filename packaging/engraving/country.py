"""Scatters hills, woods and fields over the ground that play leaves free."""

import math
import random
from dataclasses import dataclass

import plan
from board import HEIGHT, WIDTH, Board
from geography import Geography
from geometry import Rect, Shape, dot, indexed, polar, rectangle, stroke, union
from nature import fir, hill, tree
from svg import Point, define, line, polyline, use

TREE_INK, HILL_INK, FURROW_INK = "#7c805a", "#94805c", "#a08558"
VARIANTS = 6
# Ranges beyond the spaces, where hills cannot mislead.
OUTER_RANGES: list[list[Point]] = [
    [(1850, 62), (2000, 50), (2200, 48)],
    [(2060, 640), (2150, 580), (2220, 490)],
    [(370, 1320), (290, 1370), (190, 1385), (90, 1420)],
    [(220, 1530), (120, 1570)],
]


@dataclass(frozen=True)
class Country:
    drawing: str
    woods: Shape
    hills: Shape


class _Spacing:
    """Remembers where things stand, to keep the next one off them."""

    CELL = 40

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], list[Point]] = {}

    def is_free(self, x: float, y: float, across: float, down: float) -> bool:
        column, row = int(x // self.CELL), int(y // self.CELL)
        return not any(
            math.hypot((x - ox) / across, (y - oy) / down) < 1
            for c in range(column - 1, column + 2)
            for r in range(row - 1, row + 2)
            for ox, oy in self._cells.get((c, r), [])
        )

    def add(self, x: float, y: float) -> None:
        self._cells.setdefault((int(x // self.CELL), int(y // self.CELL)), []).append((x, y))


def _anywhere(chance: random.Random) -> tuple[int, int]:
    return chance.randrange(WIDTH), chance.randrange(HEIGHT)


def _standing(x: float, y: float, width: float, height: float) -> Rect:
    return x - width / 2, y - height, x + width / 2, y + 1


def _uplands(board: Board) -> Shape:
    peaks = [dot(space.centre).buffer(70) for space in board.spaces.values() if space.type == "mountain"]
    ridges = [stroke([a.centre, b.centre]).buffer(52) for a, b, _ in board.links if a.type == b.type == "mountain"]
    lowlands = union(dot(space.centre).buffer(50) for space in board.spaces.values() if space.type != "mountain")
    return union(peaks + ridges + [stroke(points).buffer(22) for points in OUTER_RANGES]).difference(lowlands)


def _hills(board: Board, ground: Shape) -> list[tuple[int, int, float]]:
    chance, spacing = random.Random(1), _Spacing()
    uplands, free = indexed(_uplands(board)), indexed(ground)
    found = []
    for scale in (1.15, 0.95, 0.72):
        for _ in range(30000):
            x, y = _anywhere(chance)
            if (
                spacing.is_free(x, y, 30, 13)
                and uplands.contains(dot((x, y - 6)))
                and free.contains(rectangle(_standing(x, y, 30 * scale, 15 * scale)))
            ):
                spacing.add(x, y)
                found.append((x, y, scale))
    return found


def _wooded(x: float, y: float) -> float:
    """Between -1 and 1: where the woods gather and where they open into glades."""
    return (
        math.sin(x / 61 + 2 * math.sin(y / 83)) + math.sin(y / 37 + 2 * math.sin(x / 113)) + math.sin((x + 2 * y) / 190)
    ) / 3


def _trees(ground: Shape) -> list[tuple[int, int]]:
    chance, spacing, free = random.Random(2), _Spacing(), indexed(ground)
    found = []
    for _ in range(90000):
        x, y = _anywhere(chance)
        close = _wooded(x, y) > -0.1
        if (
            (close or chance.random() < 0.03)
            and spacing.is_free(x, y, *((12.5, 11) if close else (30, 26)))
            and free.contains(rectangle(_standing(x, y, 10, 14)))
        ):
            spacing.add(x, y)
            found.append((x, y))
    return found


def _fields(ground: Shape) -> str:
    """Furrows, with here and there a tree or a farm."""
    chance, spacing, free = random.Random(3), _Spacing(), indexed(ground)
    drawing = ""
    for _ in range(40000):
        x, y = _anywhere(chance)
        if (
            _wooded(x * 1.7, y * 1.7) < -0.15
            or not spacing.is_free(x, y, 25, 19)
            or not free.contains(dot((x, y)).buffer(10, 2))
        ):
            continue
        spacing.add(x, y)
        if (roll := chance.random()) < 0.2:
            drawing += use("farm" if roll < 0.07 else f"t{chance.randrange(VARIANTS)}", x, y + 6, 0.75)
            continue
        along, across = polar(chance.uniform(8, 12), -12), polar(chance.uniform(6, 8), 62)
        if chance.random() < 0.5:
            along, across = across, along
        count = int(math.hypot(*across) / 1.45)
        furrows = "".join(
            polyline([(x + across[0] * t + along[0] * end, y + across[1] * t + along[1] * end) for end in (-1, 1)])
            for t in (2 * step / count - 1 for step in range(count + 1))
        )
        drawing += line(furrows, 0.6, FURROW_INK, 0.6)
    return drawing


def country(board: Board, geography: Geography, taken: Shape) -> Country:
    """`taken` is the ground under names and panels."""
    streams = union(stroke(river.points).buffer(2.5, 2) for river in geography.rivers).difference(plan.insets())
    symbols = union(
        dot(space.centre).buffer(46 if "fortress" in space.facts else 38 if "settled" in space.facts else 29)
        for space in board.spaces.values()
    )
    links = union(stroke([a.centre, b.centre]).buffer(3 if kind == "land" else 6) for a, b, kind in board.links)
    ground = geography.land.buffer(-3, 2).intersection(rectangle(plan.FIELD).buffer(-4))
    ground = ground.difference(union([taken, streams, symbols]))
    settled = union(geography.territories.values())

    hills = _hills(board, ground.difference(settled.buffer(-14)))
    high = union(rectangle(_standing(x, y, 36 * scale, 17 * scale)) for x, y, scale in hills)
    ground = ground.difference(links).difference(high)
    trees = _trees(ground.difference(settled))

    chance = random.Random(4)
    things = [(y, use(f"h{chance.randrange(VARIANTS)}", x, y, scale)) for x, y, scale in hills]
    for x, y in trees:
        northern = chance.random() < 0.85 - y / 1100 + _wooded(y * 2, x) * 0.7
        things.append(
            (y, use("f" if northern else f"t{chance.randrange(VARIANTS)}", x, y, chance.choice((0.8, 0.9, 1))))
        )
    patterns = define(
        "farm", line("M-8 0V-6L-4-11L0-6V0M-4-11H5L8-6V0M0-6H8M-10 0H13M-4 0V-3M4-2V-3.5", 0.9, FURROW_INK)
    )
    patterns += define("f", fir(TREE_INK, "#b2c39a")) + "".join(
        define(f"t{n}", tree(n, TREE_INK, "#c6d09e")) + define(f"h{n}", hill(n, 42, 19, "#eadcb8", HILL_INK))
        for n in range(VARIANTS)
    )
    drawing = (
        patterns + _fields(ground.intersection(settled.buffer(-6))) + "".join(thing for _, thing in sorted(things))
    )
    return Country(drawing, union(dot((x, y - 6)).buffer(13, 2) for x, y in trees), high)
