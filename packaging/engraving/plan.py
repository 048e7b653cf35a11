"""Where the ornaments, the insets and the names of regions go on the sheet."""

from dataclasses import dataclass

from board import HEIGHT, WIDTH, Board
from geometry import Rect, Shape, around, rectangle, union
from lettering import BOLD, ITALIC, ROMAN, baseline
from palette import DEPARTMENTS, SEPIA, WATER_INK

MARGIN = 24
FIELD: Rect = (MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN)
KEY: Rect = (706, 46, 1306, 256)
CARTOUCHE = (2268, 1450)
COMPASS = (2330, 1115)
BOX_SIZE = (152, 148)


@dataclass(frozen=True)
class Inset:
    title: str
    frame: Rect
    tablet: Rect  # for the title, out of the way of the arrows
    water: str  # a sketch, as path data about the centre of its space


INSETS = {
    "louisbourg": Inset(
        "Île Royale",
        (2296, 284, 2516, 478),
        (2424, 454, 2516, 478),
        "M130-44L96-34L84-20L62-24L52-10L72-2L66 12L48 10L34 26L10 34L-18 30L-40 44L-58 22L-82 16L-92 30"
        "L-76 50L-100 62L-140 58V130H130Z",
    ),
    "halifax": Inset(
        "Nova Scotia",
        (2296, 494, 2516, 688),
        (2296, 494, 2400, 518),
        "M130 16L98 28L84 12L76 26L62 8L50-22L44-40L52-58L38-74L20-66L22-50L34-38L36-6L42 20L30 46L4 50"
        "L-22 44L-48 52L-58 30L-72 12L-84 28L-80 50L-140 44V130H130Z",
    ),
    "pays-d-en-haut": Inset(
        "The Upper Lakes",
        (262, 326, 492, 526),
        (262, 326, 402, 350),
        "M-130-90H-50L-34-72L-40-62L-64-66L-84-56L-100-70L-112-54L-130-50Z"
        "M-26-38L-52-36L-74-24L-84-4L-72-12L-82 24L-84 54L-72 80L-56 70L-48 46L-54 16L-46-10L-32-22Z"
        "M-22-38L10-42L52-46L84-40L104-18L96-8L74-24L78 4L72 36L60 48L52 22L38 30L46 6L38-18L8-30Z",
    ),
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
    Legend("NEW FRANCE", "M750 326Q1060 296 1380 314", 44),
    Legend("OHIO", "M76 838L230 812", 27),
    Legend("COUNTRY", "M56 874L240 843", 21),
    Legend("VIRGINIA", "M50 1500Q160 1456 280 1446", 27),
    Legend("MAINE", "M2150 790Q2250 748 2380 742", 27),
    Legend("JERSEY", "M1150 1452Q1220 1440 1280 1390", 18),
    Legend(
        "ST. LAWRENCE DEPARTMENT", "M1826 160Q2000 116 2230 120", 21, BOLD, DEPARTMENTS["st-lawrence-department"][1]
    ),
    Legend("NORTHERN DEPARTMENT", "M1330 1412Q1500 1372 1690 1378", 20, BOLD, DEPARTMENTS["northern-department"][1]),
    Legend("SOUTHERN DEPARTMENT", "M310 1574Q470 1606 640 1590", 20, BOLD, DEPARTMENTS["southern-department"][1]),
    Legend("ATLANTIC OCEAN", "M1590 1440Q1810 1452 2020 1416", 33, ITALIC, WATER_INK),
    Legend("Gulf of Maine", "M2150 1010Q2230 944 2350 922", 26, ITALIC, WATER_INK),
    Legend("LAKE ONTARIO", "M745 458Q870 474 1000 520", 22, ITALIC, WATER_INK),
    Legend("LAKE ERIE", "M70 690Q190 640 330 622", 26, ITALIC, WATER_INK),
    Legend("LAKE", "M56 220L156 220", 24, ITALIC, WATER_INK),
    Legend("HURON", "M44 256L168 256", 24, ITALIC, WATER_INK),
    Legend("Georgian Bay", "M330 60Q400 80 470 124", 21, ITALIC, WATER_INK),
    Legend("Ohio R.", "M44 1160Q80 1156 104 1132", 16, ITALIC, WATER_INK),
    Legend("Kennebec R.", "M2226 716Q2216 668 2222 620", 15, ITALIC, WATER_INK),
    Legend("Cape Cod", "M2086 1200L2162 1200", 16, ITALIC),
    Legend("St. Lawrence R.", "M2396 184Q2460 140 2514 78", 19, ITALIC, WATER_INK),
]


def panels(board: Board) -> Shape:
    """The ground hidden by the key and the boxes."""
    return union([rectangle(KEY), *(rectangle(around(box.x, box.y, *BOX_SIZE)) for box in board.boxes)])


def insets() -> Shape:
    return union(rectangle(inset.frame) for inset in INSETS.values())


def inset_titles() -> Shape:
    return union(rectangle(inset.tablet) for inset in INSETS.values())


def legends() -> Shape:
    return union(legend.ground() for legend in LEGENDS)
