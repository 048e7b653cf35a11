"""Where the ornaments, the insets and the names of regions go on the sheet."""

from dataclasses import dataclass

from board import HEIGHT, WIDTH, Board
from geometry import Rect, Shape, around, rectangle, union
from lettering import BOLD, ITALIC, ROMAN, baseline
from palette import DEPARTMENTS, SEPIA, WATER_INK

MARGIN = 24
FIELD: Rect = (MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN)
KEY: Rect = (730, 46, 1330, 256)
CARTOUCHE = (2268, 1450)
COMPASS = (2330, 1115)
BOX_SIZE = (176, 124)


@dataclass(frozen=True)
class Inset:
    title: str
    frame: Rect
    water: str  # a sketch, as path data about the centre of its space


INSETS = {
    "louisbourg": Inset("ÎLE ROYALE", (2306, 290, 2512, 476),
                        "M130-62Q96-58 84-40T58-30Q50-12 70-8Q74 4 52 8T30 22Q8 40-16 32T-52 44Q-70 30-84 48"
                        "T-130 52V130H130Z"),
    "halifax": Inset("NOVA SCOTIA", (2306, 492, 2512, 678),
                     "M130 22Q104 34 92 22T62 10Q52-14 44-34Q52-60 30-66Q12-58 26-40Q34-10 34 16T22 44Q0 40-14 56"
                     "T-50 58Q-66 40-78 60T-130 66V130H130Z"),
    "pays-d-en-haut": Inset("THE UPPER LAKES", (272, 334, 482, 520),
                            "M-130-44Q-96-66-70-52T-40-34Q-58-22-84-26T-130-16ZM-60-8Q-42-12-46 10T-54 56Q-60 84-78 74"
                            "T-78 28Q-78 0-60-8ZM34-34Q60-52 82-36T130-30V40Q100 52 84 28T56 14Q38 10 44-10Q28-20 34-34Z"),
}


@dataclass(frozen=True)
class Legend:
    text: str
    curve: str  # its baseline
    size: float
    face: str = ROMAN
    colour: str = SEPIA

    def ground(self) -> Shape:
        return baseline(self.curve).buffer(-self.size * 0.7, single_sided=True).buffer(self.size * 0.22)


LEGENDS = [
    Legend("NEW FRANCE", "M770 332Q1080 296 1420 318", 44),
    Legend("OHIO", "M70 868L250 838", 27),
    Legend("COUNTRY", "M56 908L216 880", 21),
    Legend("VIRGINIA", "M70 1500Q190 1450 320 1440", 27),
    Legend("MAINE", "M2140 770Q2230 738 2350 736", 27),
    Legend("JERSEY", "M1130 1490Q1200 1470 1262 1416", 18),
    Legend("ST. LAWRENCE DEPARTMENT", "M1590 232Q1800 158 2090 160", 21, BOLD, DEPARTMENTS["st-lawrence-department"][1]),
    Legend("NORTHERN", "M1636 1136L1760 1152", 17, BOLD, DEPARTMENTS["northern-department"][1]),
    Legend("DEPARTMENT", "M1590 1212L1740 1230", 17, BOLD, DEPARTMENTS["northern-department"][1]),
    Legend("SOUTHERN DEPARTMENT", "M310 1574Q470 1606 640 1590", 20, BOLD, DEPARTMENTS["southern-department"][1]),
    Legend("ATLANTIC OCEAN", "M1600 1452Q1810 1462 2020 1410", 33, ITALIC, WATER_INK),
    Legend("Gulf of Maine", "M2150 1010Q2230 944 2350 922", 26, ITALIC, WATER_INK),
    Legend("LAKE ONTARIO", "M740 460Q890 478 1040 534", 23, ITALIC, WATER_INK),
    Legend("LAKE ERIE", "M70 690Q190 640 330 622", 26, ITALIC, WATER_INK),
    Legend("LAKE", "M56 220L156 220", 24, ITALIC, WATER_INK),
    Legend("HURON", "M44 256L168 256", 24, ITALIC, WATER_INK),
    Legend("Georgian Bay", "M330 60Q400 80 470 124", 21, ITALIC, WATER_INK),
    Legend("St. Lawrence R.", "M2396 184Q2460 140 2514 78", 19, ITALIC, WATER_INK),
]


def panels(board: Board) -> Shape:
    """The ground hidden by the key and the boxes."""
    return union([rectangle(KEY), *(rectangle(around(box.x, box.y, *BOX_SIZE)) for box in board.boxes)])


def insets() -> Shape:
    return union(rectangle(inset.frame) for inset in INSETS.values())


def inset_titles() -> Shape:
    return union(rectangle((left, top, right, top + 24)) for left, top, right, _ in (i.frame for i in INSETS.values()))


def legends() -> Shape:
    return union(legend.ground() for legend in LEGENDS)
