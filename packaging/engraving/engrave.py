#!/usr/bin/python3
"""Redraws the art of Wilderness War. See docs/art.md."""

import argparse
from pathlib import Path

import plan
from board import read_board
from cards import card_pictures
from labels import place_labels, write_labels
from ornaments import box_frame
from pieces import piece_pictures
from sheet import scenery
from svg import document
from symbols import SIZE, symbols


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "module",
        nargs="?",
        type=Path,
        default=Path(__file__).resolve().parents[2] / "modules/wilderness-war",
        help="the module's folder",
    )
    parser.add_argument(
        "--no-map", action="store_true", help="leave the scenery and the names, which are slow, as they are"
    )
    arguments = parser.parse_args()

    pictures = {f"spaces/{name}": document([drawing], SIZE, SIZE) for name, drawing in symbols().items()}
    pictures |= {"spaces/box": document([box_frame()], *plan.BOX_SIZE)} | piece_pictures() | card_pictures()
    if not arguments.no_map:
        board = read_board(arguments.module)
        labels = place_labels(board)
        write_labels(arguments.module / "map.xml", labels)
        pictures["map"] = scenery(board, labels)
    for name, text in pictures.items():
        file = arguments.module / "art" / f"{name}.svg"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
