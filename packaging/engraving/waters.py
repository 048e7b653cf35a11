"""Coasts, their water-lining, rivers and rhumb lines."""

import plan
from board import HEIGHT, WIDTH
from geography import Geography, River
from geometry import Shape, dot, outline, parts, polar, rectangle, rounded, runs, stroke, tapered, union
from palette import INK, SEPIA, WATER_INK
from svg import fill, line, polyline

# Distance from the shore, and strength.
WATER_LINES = [(3, 0.75), (6.5, 0.62), (11, 0.5), (17, 0.4), (25, 0.3), (35, 0.2)]
LONGEST_RUN = 120


def engraved(shape: Shape, width: float, colour: str, opacity: float = 1) -> str:
    """Strokes a long line in short lengths, which Qt draws much faster than one path."""
    pieces = [
        polyline(run[start : start + LONGEST_RUN + 1])
        for run in runs(shape.simplify(0.22))
        for start in range(0, len(run) - 1, LONGEST_RUN)
    ]
    paths = "".join(f'<path d="{piece}"/>\n' for piece in pieces)
    return (
        f'<g fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" '
        f'stroke-linejoin="bevel" stroke-linecap="butt">\n{paths}</g>\n'
    )


def coasts(geography: Geography, lettered: Shape) -> str:
    field = rectangle(plan.FIELD)
    land = geography.land.intersection(field.buffer(12))
    open_water = field.difference(lettered)
    drawing = "".join(
        engraved(land.buffer(reach, 5).boundary.intersection(open_water), 0.7, WATER_INK, strength)
        for reach, strength in WATER_LINES
    )
    return drawing + engraved(land.boundary.intersection(field), 1.15, "#4a4636")


def _downstream(river: River, geography: Geography) -> tuple[Shape, bool]:
    """The river from its source, and whether it is already wide there."""
    outlets = union([geography.water, *(stroke(other.points) for other in geography.rivers if other is not river)])
    edge = rectangle((0, 0, WIDTH, HEIGHT)).boundary  # an outlet too, failing a better one
    ends = dot(river.points[0]), dot(river.points[-1])
    first, last = (min(outlets.distance(end), edge.distance(end) + 10) for end in ends)
    if river.name == "Ohio":  # it rises at the meeting of two others, and leaves the sheet
        first, last = (0, 1) if ends[0].x < ends[1].x else (1, 0)
    points = river.points if last <= first else river.points[::-1]
    return stroke(rounded(points, 2)).simplify(0.15), max(first, last) < 3


def rivers(geography: Geography) -> str:
    dry = (
        geography.land.buffer(0.5)
        .intersection(rectangle(plan.FIELD))
        .difference(union([plan.insets(), plan.legends()]))
    )
    drawing = ""
    for river in geography.rivers:
        course, fed = _downstream(river, geography)
        mouth = 3.2 if river.major else 2
        source = mouth * 0.7 if fed else 0.4
        for reach in parts(course.intersection(dry)):
            points = runs(reach)[0]
            widths = [source + (mouth - source) * course.project(dot(point), normalized=True) for point in points]
            drawing += fill(tapered(points, widths), "#86a5a3")
    return drawing


def rhumb_lines(geography: Geography, lettered: Shape) -> str:
    x, y = plan.COMPASS
    ocean = next(part for part in parts(geography.water) if part.contains(dot(plan.COMPASS)))
    open_sea = ocean.buffer(-9).intersection(rectangle(plan.FIELD)).difference(lettered)
    drawing = ""
    for point in range(32):
        dx, dy = polar(1600, point * 11.25)
        ray = outline(stroke([(x, y), (x + dx, y + dy)]).intersection(open_sea))
        drawing += (
            line(ray, 0.7, INK, 0.45) if point % 4 == 0 else line(ray, 0.6, "#9a4a3a" if point % 2 else SEPIA, 0.4)
        )
    return drawing


def boundaries(geography: Geography, lettered: Shape) -> str:
    """The pricked line round each Department."""
    dry = geography.land.intersection(rectangle(plan.FIELD)).difference(lettered)
    return "".join(
        line(polyline(run), 1.5, SEPIA, 0.8, "1.5 4")
        for territory in geography.territories.values()
        for run in runs(territory.boundary.intersection(dry).simplify(0.3))
    )
