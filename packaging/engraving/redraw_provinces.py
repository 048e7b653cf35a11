#!/usr/bin/python3
"""Redraws the boards of Diplomacy and its variant. See docs/art.md."""

import argparse
import math

from atlas import Atlas, Line, read_atlas
from contacts import faults
from geometry import Shape, around, parts, runs, stroke, union
from province_labels import COAST, Labeller
from province_scenery import scenery, title_box
from province_xml import Board, Measures, read_map, with_geometry
from provinces import Survey, survey

BOARDS = ("europe", "america")


def _points(shape: Shape) -> str:
    corners = [f"{round(x)},{round(y)}" for x, y in runs(max(parts(shape), key=lambda part: float(part.area)))[0]]
    return " ".join(corner for corner, following in zip(corners, corners[1:]) if corner != following)


def _canal(ends: Line, site: Measures) -> Measures:
    (ax, ay), (bx, by) = ends
    return {
        "canal-x": round((ax + bx) / 2 - int(site["x"])),
        "canal-y": round((ay + by) / 2 - int(site["y"])),
        "canal-width": round(math.hypot(bx - ax, by - ay)),
        "canal-angle": round(math.degrees(math.atan2(by - ay, bx - ax))),
    }


def measures_of(atlas: Atlas, board: Board, surveyed: Survey) -> dict[str, Measures]:
    shapes, seeds = surveyed.shapes, surveyed.seeds
    coasts = board.of_type("named-coast")
    measures: dict[str, Measures] = {
        coast: {"x": round(seeds[coast][0]), "y": round(seeds[coast][1])} for coast in coasts
    }
    taken = [
        title_box(atlas),
        around(*atlas.compass_at, 110, 150),
        *(around(*seeds[coast], *COAST) for coast in coasts),
    ]
    taken += [stroke(ends).buffer(3).bounds for ends in surveyed.canals.values()]
    labeller = Labeller(surveyed.land, union(shapes[sea] for sea in board.of_type("sea", "off-board")), taken)
    # The most cramped choose first.
    for place in sorted(shapes, key=lambda place: float(shapes[place].area)):
        measures[place] = labeller.lay_out(board.places[place], shapes[place], seeds[place])
        if place in surveyed.canals:
            measures[place] |= _canal(surveyed.canals[place], measures[place])
        measures[place]["points"] = _points(shapes[place])
    return measures


def check(atlas: Atlas, text: str) -> None:
    if found := faults(read_map(text), atlas.straits):
        raise SystemExit("\n".join(f"{atlas.name}: {fault}" for fault in found))


def redraw(atlas: Atlas, text: str) -> None:
    board = read_map(text)
    if unmatched := board.places.keys() ^ atlas.seeds.keys():
        raise SystemExit(f"In only one of map.xml and {atlas.name}.toml: {', '.join(sorted(unmatched))}.")
    surveyed = survey(atlas, {place: facts["type"] for place, facts in board.places.items()})
    text = with_geometry(text, measures_of(atlas, board, surveyed))
    check(atlas, text)
    (atlas.folder / "art" / f"{atlas.name}.svg").write_text(
        scenery(atlas, surveyed.land, list(surveyed.shapes.values()))
    )
    (atlas.folder / "map.xml").write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", choices=BOARDS, help="only this one")
    parser.add_argument("--check", action="store_true", help="only compare the outlines in map.xml with its links")
    arguments = parser.parse_args()
    for name in [arguments.board] if arguments.board else BOARDS:
        atlas = read_atlas(name)
        (check if arguments.check else redraw)(atlas, (atlas.folder / "map.xml").read_text())


if __name__ == "__main__":
    main()
