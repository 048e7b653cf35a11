"""Finds room in a province for its unit, its names and the symbol of its centre.

The sizes repeat those of map-types.xml and pieces.xml, as they are when the whole board is in view.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from atlas import HEIGHT, WIDTH
from geometry import Rect, Shape, around, rectangle, runs
from lettering import BOLD, ITALIC, measure
from province_xml import Facts, Measures
from svg import Point

Array = NDArray[np.float64]
MARGIN = 200  # round the board, so that no box runs off the grid
STEP = 3
SHORT_SIZE, NAME_SIZE, OCEAN_SIZE = 23, 16, 24
UNIT: Rect = (-28, -23, 28, 23)
FLAG: Rect = (22, -27, 44, 0)
NEAR_UNIT: Rect = (-25, -21, 25, 21)
COAST = (58, 44)
DOT = 18


def _mask(shape: Shape) -> Array:
    picture = Image.new("L", (WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN))
    for ring in runs(shape):
        ImageDraw.Draw(picture).polygon([(x + MARGIN, y + MARGIN) for x, y in ring], fill=1)
    return np.array(picture, dtype=float)


def _overlap(x: Array, y: Array, box: Rect, other: Rect) -> Array:
    wide = np.minimum(x + box[2], other[2]) - np.maximum(x + box[0], other[0])
    high = np.minimum(y + box[3], other[3]) - np.maximum(y + box[1], other[1])
    return np.asarray(np.maximum(wide, 0) * np.maximum(high, 0))


def _moved(box: Rect, x: float, y: float) -> Rect:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


class Room:
    """What it costs to put a box at each spot near one province."""

    def __init__(self, shape: Shape, outside: Array, taken: list[Rect]) -> None:
        left, top, right, bottom = (round(edge) for edge in shape.bounds)
        self._corner = left - MARGIN, top - MARGIN
        window = np.s_[top : bottom + 2 * MARGIN, left : right + 2 * MARGIN]
        inside = _mask(shape.buffer(-3))[window]
        self._sums = (outside[window] * (1 - inside)).cumsum(0).cumsum(1)
        self._beyond = (1 - inside).cumsum(0).cumsum(1)
        self._taken = taken
        x, y = np.meshgrid(np.arange(left - 30.0, right + 30, STEP), np.arange(top - 30.0, bottom + 30, STEP))
        self.x, self.y = x.ravel(), y.ravel()

    def _total(self, sums: Array, x: Array, y: Array, box: Rect) -> Array:
        left, right = ((x + box[side] - self._corner[0]).astype(int) for side in (0, 2))
        top, bottom = ((y + box[side] - self._corner[1]).astype(int) for side in (1, 3))
        return np.asarray(sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left])

    def beyond(self, x: Array, y: Array, box: Rect) -> Array:
        return self._total(self._beyond, x, y, box)

    def cost(self, x: Array, y: Array, box: Rect) -> Array:
        cost = self._total(self._sums, x, y, box)
        for other in self._taken:
            cost += 4 * _overlap(x, y, box, other)
        return cost


def _wrappings(name: str, face: str, size: int) -> list[tuple[float, int]]:
    """The widths at which a name can be set, each with its number of lines."""
    words = name.split()
    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    doubles = sorted(max(measure(half, face, size) for half in both) for both in halves)
    return [(measure(name, face, size), 1), *((width, 2) for width in doubles[:1])]


class Labeller:
    def __init__(self, land: Shape, water: Shape, taken: list[Rect]) -> None:
        dry, wet = _mask(land), _mask(water)
        # A province may spill over its shore, which misleads nobody, sooner than over a border.
        self._outside = {"land": np.where(wet > dry, 0.3, 2.0), "sea": 2 - 0.8 * dry}
        self._taken = taken

    def lay_out(self, facts: Facts, shape: Shape, seed: Point) -> Measures:
        if facts["type"] == "off-board":
            return self._ocean(facts, seed)
        reach = shape.envelope.buffer(60)
        room = Room(
            shape, self._outside[facts["type"]], [box for box in self._taken if reach.intersects(rectangle(box))]
        )
        face, is_centre = BOLD if facts["type"] == "land" else ITALIC, facts.get("centre") == "yes"
        lead = DOT + 3 if is_centre else 0
        label = around(0, 0, measure(facts["short"], face, SHORT_SIZE) + lead + 4, 20)
        x, y, dx, dy = self._unit_and_label(room, label, is_centre, seed)
        measures: Measures = {"x": x, "y": y, "short-x": round(dx + lead / 2), "short-y": dy}
        avoided = [_moved(NEAR_UNIT, x, y), *([_moved(FLAG, x - 3, y)] if is_centre else [])]

        choices = []
        for width, lines in _wrappings(facts["name"], face, NAME_SIZE):
            box = around(0, 0, width + lead + 4, 18 * lines)
            cost = room.cost(room.x, room.y, box) + 1.6 * np.hypot(room.x - x, 1.5 * (room.y - y - 20))
            cost += sum(30 * _overlap(room.x, room.y, box, other) for other in avoided) + 40 * lines
            cost += 3 * room.beyond(room.x, room.y, around(0, 0, 20, 12))
            if is_centre:
                cost += 2 * room.beyond(room.x, room.y, around(box[0] + DOT / 2, 0, DOT, DOT))
            best = int(cost.argmin())
            choices.append((cost[best], int(room.x[best]), int(room.y[best]), width, box))
        _, name_x, name_y, width, box = min(choices)
        self._taken += [_moved(UNIT, x, y), _moved(label, x + dx, y + dy), _moved(box, name_x, name_y)]
        measures |= {"name-x": round(name_x - x + lead / 2), "name-y": name_y - y, "name-width": round(width) + 6}
        if is_centre:
            measures["short-dot-x"] = round(dx + label[0] + DOT / 2 + 1)
            measures["name-dot-x"] = round(name_x - x + box[0] + DOT / 2 + 1)
        return measures

    @staticmethod
    def _ocean(facts: Facts, seed: Point) -> Measures:
        """Its name stands well clear, since fleets fan out there."""
        width = _wrappings(facts["name"], ITALIC, OCEAN_SIZE)[-1][0]
        return {"x": round(seed[0]), "y": round(seed[1]), "name-x": 0, "name-y": -85, "name-width": round(width) + 30}

    @staticmethod
    def _unit_and_label(room: Room, label: Rect, is_centre: bool, seed: Point) -> tuple[int, int, int, int]:
        within = room.beyond(room.x, room.y, around(0, 0, 12, 12)) == 0
        x, y = room.x[within], room.y[within]
        cost = room.cost(x, y, UNIT) + 0.5 * room.beyond(x, y, UNIT) + 0.02 * room.beyond(x, y, around(0, 10, 120, 120))
        cost += 0.8 * np.hypot(x - seed[0], y - seed[1]) + (room.cost(x, y, FLAG) if is_centre else 0)
        side = round(UNIT[2] + label[2])
        # Below the unit is best, then above it, then beside it.
        spots = [(dx, dy, abs(dx) + (150 if dy < 0 else 0)) for dx in range(-36, 37, 6) for dy in (35, -37)]
        spots += [(dx, dy, 220) for dx in (-side, side) for dy in (-20, 0, 20) if dx < 0 or dy > 0 or not is_centre]
        totals = np.array([cost + 2.5 * room.cost(x + dx, y + dy, label) + dislike for dx, dy, dislike in spots])
        spot, best = divmod(int(totals.argmin()), len(x))
        return int(x[best]), int(y[best]), spots[spot][0], spots[spot][1]
