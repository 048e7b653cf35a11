"""Puts the map's scenery together."""

import plan
from board import HEIGHT, WIDTH, Board
from country import country
from geography import read_geography
from geometry import dot, rectangle, union
from key import key
from labels import Label
from lettering import BOLD_ITALIC, Letterer
from nature import waves
from ornaments import border, cartouche, compass, graduated
from palette import CREAM
from svg import at, box, document, inked
from vessels import paddled_canoe, schooner, ship
from wash import wash
from waters import boundaries, coasts, rhumb_lines, rivers


def _insets(letterer: Letterer) -> str:
    drawing = ""
    for inset in plan.INSETS.values():
        left, top, right, bottom = inset.tablet
        drawing += (
            inked(box(left, top, right - left, bottom - top), CREAM)
            + graduated(inset.frame, 4, 13)
            + letterer.write(inset.title, ((left + right) / 2, top + 18), 17, BOLD_ITALIC)
        )
    return drawing


def _shipping() -> str:
    return (
        at(ship("french") + waves(110, 3), 2446, 985, 0.85, flip=True)
        + at(ship("british") + waves(110, 3), 1840, 1398, 0.7)
        + at(schooner() + waves(70, 2), 150, 130, 0.7)
        + at(paddled_canoe() + waves(60, 2), 480, 596)
    )


def scenery(board: Board, labels: dict[str, Label]) -> str:
    geography, letterer = read_geography(board), Letterer()
    names = union(rectangle(rect) for label in labels.values() for rect in label.rects)
    lettered = union([names, plan.legends(), plan.inset_titles(), plan.insets().boundary.buffer(5)])
    land = country(
        board, geography, union([lettered, plan.panels(board).buffer(5), plan.insets().buffer(16) - plan.insets()])
    )
    parts = [
        wash(geography, land.woods, land.hills),
        rhumb_lines(geography, union([lettered, dot(plan.COMPASS).buffer(80)])),
        rivers(geography),
        coasts(geography, lettered),
        boundaries(geography, lettered),
        land.drawing,
        *(letterer.along(name.text, name.curve, name.size, name.face, name.colour) for name in plan.LEGENDS),
        _shipping(),
        _insets(letterer),
        compass(letterer),
        cartouche(letterer),
        key(board, letterer),
        border(),
    ]
    return document(parts, WIDTH, HEIGHT, False, " Coasts, lakes and rivers are from Natural Earth (public domain).")
