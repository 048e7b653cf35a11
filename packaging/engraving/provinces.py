"""Cuts the land and the sea of a plan into provinces."""

import math
import random
from dataclasses import dataclass

from atlas import FIELD, Atlas, Line
from cartogram import Cartogram
from geometry import Shape, dot, parts, polygon, rectangle, rounded, runs, stroke, union
from svg import Point

SMALLEST_ISLAND = 170
KERF = 1e-5  # the width of a cut, which each piece then grows back over
SCRAP = 900  # the area below which ground that a line has cut off rejoins its neighbour


@dataclass(frozen=True)
class Survey:
    """A plan in the board's units."""

    land: Shape
    shapes: dict[str, Shape]
    seeds: dict[str, Point]
    canals: dict[str, Line]


def _ground(atlas: Atlas, warp: Cartogram) -> Shape:
    land = union(polygon(warp(rings[0]), [warp(hole) for hole in rings[1:]]) for rings in atlas.continent)
    land = land.intersection(rectangle(FIELD).buffer(30))
    land = union([land, *(_brush(warp(line), width) for width, line in atlas.land)])
    # Fjords and spits too fine to see would only make it unclear what touches what.
    land = land.buffer(2.4, 4).buffer(-2.4, 4)
    land = land.difference(union(_brush(warp(line), width) for width, line in atlas.water))
    land = land.buffer(-1.8, 4).buffer(1.8, 4).simplify(0.6)
    kept = [
        polygon(outer, [hole for hole in holes if polygon(hole).area > 2 * SMALLEST_ISLAND])
        for outer, *holes in (runs(part) for part in parts(land) if part.area > SMALLEST_ISLAND)
    ]
    return union(kept).intersection(rectangle(FIELD))


def _brush(line: Line, width: float) -> Shape:
    """A stroke with an uneven edge, to pass for a coast."""
    path = stroke(_wandering(line))
    chance = random.Random(round(path.length))
    dabs = (path.interpolate(step * width / 4) for step in range(int(4 * path.length / width) + 1))
    return union(dab.buffer(width / 2 * chance.uniform(0.88, 1.1), 5) for dab in dabs)


def _wandering(line: Line) -> Line:
    """Bends each leg a little, as a border follows hills and rivers. The given points stay, so lines still meet."""
    found = line[:1]
    for (ax, ay), (bx, by) in zip(line, line[1:]):
        length = math.hypot(bx - ax, by - ay)
        chance, steps = random.Random(round(length)), max(2, round(length / 15))
        sways = [(step / steps, chance.uniform(-3.2, 3.2) / length) for step in range(1, steps)]
        bends = [(ax + (bx - ax) * t + (by - ay) * sway, ay + (by - ay) * t - (bx - ax) * sway) for t, sway in sways]
        found += runs(stroke(rounded([(ax, ay), *bends, (bx, by)])).simplify(0.4))[0][1:]
    return found


def _sweeping(line: Line, joints: set[Point]) -> Line:
    """Rounds a line, except where another meets it."""
    stops = [0, *(index for index in range(1, len(line) - 1) if line[index] in joints), len(line) - 1]
    legs = [stroke(rounded(line[start : end + 1], 3)).simplify(0.3) for start, end in zip(stops, stops[1:])]
    return line[:1] + [point for leg in legs for point in runs(leg)[0][1:]]


def _divide(ground: Shape, lines: list[Line], seeds: dict[str, Point]) -> dict[str, Shape]:
    cut = ground.difference(union(stroke(line).buffer(KERF, 1) for line in lines))
    pieces = [piece.buffer(2 * KERF, 1).simplify(4 * KERF) for piece in parts(cut)]
    shapes: dict[str, Shape] = {}
    spare = []
    for piece in pieces:
        inside = [place for place, seed in seeds.items() if piece.contains(dot(seed))]
        if len(inside) > 1:
            raise SystemExit(f"No line parts {', '.join(inside)}.")
        if inside:
            shapes[inside[0]] = piece
        elif piece.area < SCRAP:
            spare.append(piece)
    if lost := seeds.keys() - shapes.keys():
        raise SystemExit(f"On the wrong side of the coast: the seeds of {', '.join(sorted(lost))}.")
    for piece in spare:
        shared, place = max((shape.intersection(piece).area, place) for place, shape in shapes.items())
        if shared > 0:
            shapes[place] = shapes[place].union(piece)
    return shapes


def survey(atlas: Atlas, terrain: dict[str, str]) -> Survey:
    """`terrain` gives the type of each place."""
    warp = Cartogram(atlas)
    seeds = dict(zip(atlas.seeds, warp(list(atlas.seeds.values()))))
    panels = {place: rectangle(rect).intersection(rectangle(FIELD)) for place, rect in atlas.panels.items()}
    mapped = rectangle(FIELD).difference(union(panels.values()))
    land = _ground(atlas, warp).intersection(mapped)

    def seeds_of(*types: str) -> dict[str, Point]:
        return {place: seeds[place] for place in terrain if terrain[place] in types and place not in panels}

    limits = [warp(line) for line in atlas.limits]
    ends = {line[end] for line in limits for end in (0, -1)}
    shapes = _divide(land, [_wandering(warp(line)) for line in atlas.borders], seeds_of("land"))
    water = union([mapped.difference(land), *(stroke(warp(line)).buffer(2, 1) for line in atlas.narrows)])
    shapes |= _divide(water, [_sweeping(line, ends) for line in limits], seeds_of("sea", "off-board"))
    seeds |= {place: (panel.centroid.x, panel.centroid.y + 30) for place, panel in panels.items()}
    return Survey(land, shapes | panels, seeds, {place: warp(line) for place, line in atlas.canals.items()})
