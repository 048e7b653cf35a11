"""What lies under the provinces: water, land that is out of play, the frame, the compass and the title."""

from atlas import FIELD, HEIGHT, WIDTH, Atlas
from geometry import Rect, Shape, around, hatching, outline, rectangle, runs, union
from lettering import BOLD, ITALIC, Letterer, measure
from ornaments import graduated, panel
from palette import CREAM, INK, PAPER, RED, SEPIA, STONE, WATER, WATER_INK
from svg import at, box, document, fill, inked, line, oval, polyline

SHALLOWS = "#d3e4dd"
ICE = "#e6eeea"
TITLE_SIZE, NOTE_SIZE = 40, 21


def title_box(atlas: Atlas) -> Rect:
    title, note = atlas.title
    return around(*atlas.title_at, max(measure(title, BOLD, TITLE_SIZE), measure(note, ITALIC, NOTE_SIZE)) + 50, 104)


def _title(atlas: Atlas, letterer: Letterer) -> str:
    (title, note), (x, y) = atlas.title, atlas.title_at
    return (
        panel(title_box(atlas))
        + letterer.write(title, (x, y - 2), TITLE_SIZE, BOLD)
        + letterer.write(note, (x, y + 31), NOTE_SIZE, ITALIC, SEPIA)
    )


def _compass(letterer: Letterer) -> str:
    drawing = inked(oval(0, 0, 34), PAPER, 1) + line(oval(0, 0, 30), 0.6)
    for offset, length, dark in ((45, 36, RED), (0, 54, INK)):
        point = inked(f"M0 0L-7-9L0 {-length}Z", CREAM) + inked(f"M0 0L7-9L0 {-length}Z", dark)
        drawing += "".join(at(point, 0, 0, angle=offset + 90 * turn) for turn in range(4))
    return drawing + letterer.write("N", (0, -59), 20, BOLD)


def _ripples(land: Shape) -> str:
    """Cut into short paths, which Qt strokes faster."""
    drawing = ""
    for distance, width, opacity in ((1, 1.6, 0.85), (5, 0.7, 0.35), (10, 0.7, 0.22), (16, 0.7, 0.12)):
        edge = land.buffer(distance, 4).simplify(0.5).boundary.intersection(rectangle(FIELD))
        pieces = [run[start : start + 41] for run in runs(edge) for start in range(0, len(run) - 1, 40)]
        drawing += "".join(line(polyline(piece), width, WATER_INK, opacity) for piece in pieces)
    return drawing


def scenery(atlas: Atlas, land: Shape, provinces: list[Shape]) -> str:
    letterer = Letterer()
    unplayed = rectangle(FIELD).difference(union(provinces)).buffer(-1.2).buffer(1.2, 2)
    barren = outline(land.intersection(unplayed.buffer(1, 1)).simplify(0.3))
    parts = [
        fill(box(0, 0, WIDTH, HEIGHT), WATER),
        fill(outline(land.buffer(12, 4).simplify(0.8)), SHALLOWS, 0.6),
        fill(outline(unplayed.simplify(0.5)), ICE),
        _ripples(land),
        inked(barren, STONE, 1, SEPIA),
        line(hatching(barren, -45, 7), 0.6, SEPIA, 0.45),
        fill(outline(rectangle((0, 0, WIDTH, HEIGHT)).difference(rectangle(FIELD))), PAPER),
        graduated(FIELD, 6, 40),
        _title(atlas, letterer),
        at(_compass(letterer), *atlas.compass_at),
    ]
    return document(parts, WIDTH, HEIGHT, centred=False, credit=" Coasts from Natural Earth (public domain).")
