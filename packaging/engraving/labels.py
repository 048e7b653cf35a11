"""Finds a spot for every space's name, by simulated annealing, and writes it into map.xml."""

import itertools
import math
import random
import re
from dataclasses import dataclass
from pathlib import Path

import plan
from board import Board, Place
from geometry import Rect, Shape, around, dot, indexed, polygon, rectangle, stroke, union
from lettering import BOLD, BOLD_ITALIC, ITALIC, measure

# These agree with the text layers in map-types.xml and the spots in markers.xml.
NAME_SIZE, FORTRESS_SIZE, NOTE_SIZE, LEADING = 16, 20, 13, 18
FORT_SPOT: Rect = around(-42, -24, 40, 40)
SIEGE_SPOT: Rect = around(-46, 14, 32, 32)
RAID_SPOT: Rect = around(46, -22, 32, 32)
ALLIED_SPOT: Rect = around(44, 16, 28, 28)

COUNTER: Rect = around(0, 0, 54, 54)
STACK: Rect = (-29, -34, 35, 29)
PILL: Rect = (-20, 24, 20, 43)  # a stack's strength
FAR_STACK: Rect = (-40, -50, 50, 40)  # counters are enlarged when the whole map is in view
FAR_PILL: Rect = (-28, 36, 28, 60)
VICINITY: Rect = around(0, 0, 136, 136)
CANDIDATES, STEPS, COLLISION = 500, 600_000, 1000


@dataclass(frozen=True)
class Label:
    facts: dict[str, int]
    rects: list[Rect]  # one for each line, on the board
    cost: float


def _moved(rect: Rect, x: float, y: float) -> Rect:
    return rect[0] + x, rect[1] + y, rect[2] + x, rect[3] + y


def _overlap(a: Rect, b: Rect) -> float:
    return max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))


def footprint(space: Place) -> Shape:
    """The space's symbol."""
    shapes = [
        dot(space.centre).buffer(25)
        if space.type in ("wilderness", "mountain")
        else rectangle(around(*space.centre, 48, 48))
    ]
    if "fortress" in space.facts:
        shapes.append(rectangle(around(space.x, space.y, 78, 78)))
    if "port" in space.facts:
        shapes.append(dot((space.x + 35, space.y + 31)).buffer(15))
    if "settled" in space.facts:
        shapes.append(dot(space.centre).buffer(36))
    if space.type == "mountain":
        shapes.append(polygon([(space.x - 35, space.y + 22), (space.x + 35, space.y + 22), (space.x, space.y - 33)]))
    return union(shapes)


def _settings(space: Place) -> list[list[float]]:
    """The widths of the lines, for each way in which word wrapping can set the name."""

    def width(text: str) -> float:
        if "fortress" in space.facts:
            return sum(
                measure(letter.upper(), BOLD, FORTRESS_SIZE * (0.7 if letter.islower() else 1)) for letter in text
            )
        return measure(text.strip(), BOLD_ITALIC if space.type == "mountain" else BOLD, NAME_SIZE)

    words = re.findall(r"[^ ]+ ?", space.name)
    found = [[width(space.name)]]
    for cut in range(1, len(words) if "fortress" not in space.facts else 0):
        lines = [width("".join(words[:cut])), width("".join(words[cut:]))]
        if width("".join(words[: cut + 1]).split("-")[0]) > max(lines) + 10:
            found.append(lines)
    return found


def _hazards(space: Place, board: Board) -> list[tuple[Rect, float]]:
    """Where pieces may come to cover a name, with a cost for each square unit."""
    cultivated = space.type not in ("wilderness", "mountain")
    fort = space.id in board.fortified or "fort-name" in space.facts
    manned_fortress = space.id in board.garrisoned and "fortress" in space.facts
    busy = space.id in board.garrisoned or "fortress" in space.facts
    spots = [
        (FAR_STACK, 0.13 if manned_fortress else 0.025 if busy else 0.008 if fort else 0.002),
        (FAR_PILL, 0.13 if manned_fortress else 0),
        (STACK, 0.2 if busy else 0.02),
        (PILL, 0.25 if busy else 0.04 if fort else 0.012),
        (FORT_SPOT, 0.22 if fort else 0.004 if space.type == "mountain" else 0.01),
        (SIEGE_SPOT, 0.012 if fort or "fortress" in space.facts else 0),
        (RAID_SPOT, 0.005 if cultivated else 0),
        (ALLIED_SPOT, 0.06 if "settled" in space.facts else 0),
    ]
    return [(_moved(rect, *space.centre), cost) for rect, cost in spots if cost]


class _Surroundings:
    """Judges the spots round one space."""

    def __init__(self, space: Place, board: Board, fixed: Shape) -> None:
        near = [other for other in board.spaces.values() if math.dist(other.centre, space.centre) < 260]
        counters = [rectangle(_moved(COUNTER, *other.centre)) for other in near]
        self._space = space
        self._own = footprint(space)
        self._rivals = [other for other in near if other is not space]
        self._rival_symbols = union(map(footprint, self._rivals))
        self._barred = indexed(union([fixed, self._own, self._rival_symbols, *counters]))
        self._hazards = [hazard for other in near for hazard in _hazards(other, board)]
        self._links = [
            (stroke([a.centre, b.centre]).difference(footprint(a)).difference(footprint(b)), kind)
            for a, b, kind in board.links
            if a in near or b in near
        ]
        self._links = [(link, kind) for link, kind in self._links if link.distance(self._own) < 170]

    def cost(self, rects: list[Rect]) -> float | None:
        """None if a label cannot go there."""
        shapes = [rectangle(rect) for rect in rects]
        if any(self._barred.intersects(shape) for shape in shapes):
            return None
        gap: float = min(shape.distance(self._own) for shape in shapes)
        if gap > 28:
            return None
        whole = union(shapes)
        covered = sum(_overlap(rect, spot) * rate for rect in rects for spot, rate in self._hazards)
        return gap * 1.4 + self._ambiguity(whole, gap) + self._crossings(whole) + covered

    def _ambiguity(self, label: Shape, gap: float) -> float:
        """How easily it could be taken for a neighbour's name."""
        if not self._rivals:
            return 0
        middle = label.centroid.coords[0]
        lead = min(math.dist(middle, other.centre) for other in self._rivals) - math.dist(middle, self._space.centre)
        margin: float = label.distance(self._rival_symbols) - gap
        return max(0, 14 - margin) * 2 + max(0, 20 - lead) * 1.1

    def _crossings(self, label: Shape) -> float:
        """Crossing a connection is bad, and hiding most of a short one is far worse."""
        cost, quick = 0.0, indexed(label)
        for link, kind in self._links:
            if quick.intersects(link):
                hidden = label.intersection(link).length
                cost += (6 + hidden) * (0.4 if kind == "land" else 1.2) + 90 * (hidden / link.length) ** 2
        return cost


def _candidates(space: Place, board: Board, fixed: Shape) -> list[Label]:
    surroundings = _Surroundings(space, board, fixed)
    note = space.facts.get("fort-name") or space.facts.get("tribe")
    found = []
    for widths in _settings(space):
        rows = [
            around(0, (row - (len(widths) - 1) / 2) * LEADING, width + 4, LEADING - 2)
            for row, width in enumerate(widths)
        ]
        drop = len(widths) * LEADING // 2 + 6
        if note:
            rows.append(around(0, drop, measure(note, ITALIC, NOTE_SIZE) + 4, NOTE_SIZE))
        bulk = (len(widths) - 1) * 6 + max(0, max(widths) - 105) * 0.35
        for x, y in itertools.product(range(-120, 121, 3), range(-84, 73, 3)):
            moved = [_moved(row, x, y) for row in rows]
            if not any(_overlap(row, VICINITY) for row in moved) or any(_overlap(row, COUNTER) for row in moved):
                continue
            rects = [_moved(row, *space.centre) for row in moved]
            if (cost := surroundings.cost(rects)) is None:
                continue
            askew = min(abs(x) * 0.3, abs(y + (drop / 3 if note else 0)) * 0.55) + (y < 0) * 2
            facts = {"label-x": x, "label-y": y}
            if len(widths) > 1:
                facts["label-width"] = math.ceil(max(widths)) + 5
            if note:
                facts["note-y"] = y + drop
            found.append(Label(facts, rects, cost + bulk + askew))
    if not found:
        raise SystemExit(f"There is no room for the name of {space.name}.")
    return sorted(found, key=lambda label: label.cost)[:CANDIDATES]


def _crowding(a: Label, b: Label) -> float:
    """Labels must not touch, and should not be so close as to read as one."""
    cost = 0.0
    for left, top, right, bottom in a.rects:
        for other in b.rects:
            across, down = max(left - other[2], other[0] - right), max(top - other[3], other[1] - bottom)
            if across < 14 and down < 12:
                cost += COLLISION if across < 3 and down < 1 else 22 - max(down, 0)
    return cost


def place_labels(board: Board) -> dict[str, Label]:
    fixed = union([plan.panels(board), plan.legends(), plan.inset_titles(), plan.insets().boundary.buffer(5)])
    options = {name: _candidates(space, board, fixed) for name, space in board.spaces.items()}
    neighbours = {
        name: [
            other.id
            for other in board.spaces.values()
            if other is not space and math.dist(other.centre, space.centre) < 250
        ]
        for name, space in board.spaces.items()
    }
    chosen = {name: labels[0] for name, labels in options.items()}

    def cost(name: str, label: Label) -> float:
        return label.cost + sum(_crowding(label, chosen[other]) for other in neighbours[name])

    chance, names = random.Random(1755), list(options)
    for step in range(STEPS):
        name = chance.choice(names)
        label = options[name][int(chance.random() ** 2 * len(options[name]))]
        heat = 40 * (0.2 / 40) ** (step / STEPS)
        if cost(name, label) - cost(name, chosen[name]) < heat * chance.expovariate(1):
            chosen[name] = label
    if clashes := [name for name in names if cost(name, chosen[name]) >= COLLISION]:
        raise SystemExit(f"These names collide: {', '.join(clashes)}.")
    return chosen


def write_labels(file: Path, labels: dict[str, Label]) -> None:
    def rewritten(match: re.Match[str]) -> str:
        kept = re.sub(r'\s+(label-x|label-y|label-width|note-y)="[^"]*"', "", match[1])
        facts = " ".join(f'{key}="{value}"' for key, value in labels[match[2]].facts.items())
        fits = len(kept.rsplit("\n", 1)[-1]) + len(facts) < 112
        return kept + (" " if fits else "\n" + " " * 13) + facts + "/>"

    text = re.sub(r'(<space id="([^"]+)"[^>]*)/>', rewritten, file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8")
