"""Plane geometry. Shapely has no type annotations, so it is imported here alone."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from fontTools.pens import recordingPen  # type: ignore[import]
from fontTools.svgLib import path as svg_path  # type: ignore[import]
from shapely import geometry, ops, prepared  # type: ignore[import]

from svg import Point, polyline

Shape = Any
Rect = tuple[float, float, float, float]  # left, top, right, bottom


def around(x: float, y: float, width: float, height: float) -> Rect:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def rectangle(rect: Rect) -> Shape:
    return geometry.box(*rect)


def dot(point: Point) -> Shape:
    return geometry.Point(point)


def stroke(points: Sequence[Point]) -> Shape:
    return geometry.LineString(points)


def polygon(outline: Sequence[Point], holes: Sequence[Sequence[Point]] = ()) -> Shape:
    return geometry.Polygon(outline, holes).buffer(0)


def union(shapes: Iterable[Shape]) -> Shape:
    return ops.unary_union(list(shapes))


def indexed(shape: Shape) -> Shape:
    """The same shape, quick at `intersects` and `contains`."""
    return prepared.prep(shape)


def parts(shape: Shape) -> list[Shape]:
    return [part for part in getattr(shape, "geoms", [shape]) if not part.is_empty]


def nearest_regions(seeds: Sequence[Point]) -> list[Shape]:
    """For each seed, the ground nearer to it than to any other."""
    cells = parts(ops.voronoi_diagram(geometry.MultiPoint(seeds)))
    return [next(cell for cell in cells if cell.contains(dot(seed))) for seed in seeds]


def runs(shape: Shape) -> list[list[Point]]:
    """The lines of a shape, or the rings of its polygons."""
    found: list[list[Point]] = []
    for part in parts(shape):
        if part.geom_type == "Polygon":
            found += [list(ring.coords) for ring in (part.exterior, *part.interiors)]
        elif part.geom_type != "Point":
            found.append(list(part.coords))
    return found


def outline(shape: Shape) -> str:
    return "".join(polyline(run, run[0] == run[-1]) for run in runs(shape))


def rounded(points: Sequence[Point], passes: int = 1) -> list[Point]:
    """Cuts the corners of a line or a ring."""
    result = list(points)
    for _ in range(passes):
        cut = [
            (ax + (bx - ax) * t, ay + (by - ay) * t)
            for (ax, ay), (bx, by) in zip(result, result[1:])
            for t in (0.25, 0.75)
        ]
        result = cut + cut[:1] if result[0] == result[-1] else [result[0], *cut, result[-1]]
    return result


def _bezier(controls: Sequence[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in zip(controls, controls[1:])]
    return controls[0]


def flattened(data: str) -> list[list[Point]]:
    """SVG path data as lines."""
    pen = recordingPen.RecordingPen()
    svg_path.parse_path(data, pen)
    found: list[list[Point]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            found.append(list(points))
        elif verb == "lineTo":
            found[-1] += points
        elif points:
            controls = [found[-1][-1], *points]
            found[-1] += [_bezier(controls, step / 10) for step in range(1, 11)]
    return found


def region(data: str) -> Shape:
    return union(polygon(ring) for ring in flattened(data) if len(ring) > 2)


def hatching(data: str, degrees: float, gap: float) -> str:
    """Path data for parallel lines that fill the given path."""
    shape = region(data)
    left, top, right, bottom = shape.bounds
    reach = math.hypot(right - left, bottom - top) / 2
    dx, dy = polar(reach, degrees)
    found = ""
    for step in range(-int(reach / gap), int(reach / gap) + 1):
        ox, oy = polar(step * gap, degrees + 90)
        x, y = (left + right) / 2 + ox, (top + bottom) / 2 + oy
        found += outline(shape.intersection(stroke([(x - dx, y - dy), (x + dx, y + dy)])))
    return found


def tapered(points: Sequence[Point], widths: Sequence[float]) -> str:
    """Path data for a line that swells and thins, as a burin cuts it."""
    left: list[Point] = []
    right: list[Point] = []
    for index, ((x, y), width) in enumerate(zip(points, widths)):
        (ax, ay), (bx, by) = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
        ox, oy = polar(width / 2, math.degrees(math.atan2(by - ay, bx - ax)) + 90)
        left.append((x + ox, y + oy))
        right.append((x - ox, y - oy))
    return polyline(left + right[::-1], True)


def swelling(data: str, width: float) -> str:
    """Each line of the path, thick in the middle and pointed at both ends."""
    return "".join(
        tapered(run, [0.2 + width * math.sin(math.pi * i / (len(run) - 1)) for i in range(len(run))])
        for run in flattened(data)
    )
