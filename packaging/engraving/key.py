"""The key, drawn with the same symbols and line styles as the board."""

import plan
from board import Board
from geometry import swelling
from lettering import ITALIC, ROMAN, Letterer
from ornaments import panel
from palette import INK
from svg import at, fill, line
from symbols import symbols

SPACES = [
    [("Wilderness", "wilderness"), ("Mountain", "mountain"), ("Fortress", "fortress outpost"), ("Port", "port")],
    [
        ("Cultivated, St. Lawrence", "st-lawrence-department"),
        ("Cultivated, Northern", "northern-department"),
        ("Cultivated, Southern", "southern-department"),
        ("Indian settlement", "settlement village"),
    ],
]
LINKS = [
    ("Land", "land"),
    ("River", "river"),
    ("Lakeshore", "lakeshore"),
    ("British landing", "landing"),
    ("One way only", "canoe-route"),
]


def _sample(board: Board, kind: str) -> str:
    drawing = ""
    for layer in board.layers[kind]:
        width, dash = float(layer["stroke-width"]), float(layer.get("dash", 0))
        arrow = layer["shape"] == "arrow"
        drawing += line(
            "M0 0H40" if arrow else "M0 0H52",
            width,
            layer["stroke"],
            int(layer.get("opacity", 100)) / 100,
            f"{dash * width:.1f} {dash * width * 0.7:.1f}" if dash else "60 1",
        )
        if arrow:
            drawing += fill("M53 0l-16.7 6.7v-13.4z", layer["stroke"])
    return drawing


def key(board: Board, letterer: Letterer) -> str:
    left, top, right, _ = plan.KEY
    middle, drawn = (left + right) / 2, symbols()
    drawing = (
        panel(plan.KEY)
        + letterer.write("EXPLANATION", (middle, top + 32), 19, ROMAN, INK, 5)
        + fill(swelling(f"M{middle - 250} {top + 26}q75 0 150 0M{middle + 100} {top + 26}q75 0 150 0", 1.4))
    )
    for x, column in zip((left + 34, left + 172), SPACES):
        for row, (words, names) in enumerate(column):
            y = top + 62 + row * 40
            symbol = "".join(drawn[name] for name in names.split())
            drawing += (
                at(at(symbol, -35, -31), x, y) if names == "port" else at(symbol, x, y, 0.46 if " " in names else 0.6)
            )
            drawing += letterer.write(words, (x + 26, y + 6), 19, ITALIC, centred=False)
    for row, (words, kind) in enumerate(LINKS):
        y = top + 60 + row * 31
        drawing += at(_sample(board, kind), left + 404, y) + letterer.write(
            words, (left + 466, y + 6), 19, ITALIC, centred=False
        )
    return drawing
