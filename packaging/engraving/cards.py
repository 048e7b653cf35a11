"""The cards' frames, their back, and the vignettes as files."""

import vignettes
from geometry import hatching, outline, polar, region
from heraldry import crown, lily, mirrored
from lettering import BOLD, ITALIC, Letterer
from ornaments import GILT, scroll, shell
from palette import BLUE, CREAM, GOLD, INK, PALE_BLUE, RED, SEPIA
from svg import at, box, document, fill, inked, line, oval, polyline

WIDTH, HEIGHT = 160, 224
BOTTLE_GREEN = "#2f4438"


def _stock(colour: str) -> str:
    return inked("M-71.5-111.5H71.5q8 0 8 8V103.5q0 8-8 8H-71.5q-8 0-8-8V-103.5q0-8 8-8z", colour, 1)


def _frame(side: str) -> str:
    """The head bears the colour and the badge of whoever may play the event."""
    edge, head = {"french": (BLUE, PALE_BLUE), "british": (RED, RED)}.get(side, ("#6a5a3c", "#eadbb0"))
    badges = {
        "french": at(lily(BLUE), -55, -60, 0.95),
        "british": at(crown("#f6d77a"), -55, -60, 0.95),
        "both": at(lily(BLUE), -63.5, -60, 0.8) + at(crown(RED), -46.5, -60, 0.8),
    }.get(side, "")
    flourish = mirrored(line("M-72 96q5 0 5 5q0 6 6 6M-72 101q2 5 6 6", 0.6, SEPIA))
    return (
        _stock(edge)
        + inked(box(-75, -107, 150, 214), CREAM, 0.6)
        + inked(box(-75, -107, 150, 59), head, 0.6)
        + line(box(-72.5, -104.5, 145, 54), 0.6, GOLD if side == "british" else edge)
        + inked(oval(-55, -87, 17), GOLD, 0.8)
        + inked(oval(-55, -87, 14.6), CREAM, 0.5)
        + badges
        + line("M-72 26V92H72V26", 0.4, SEPIA)
        + flourish
    )


def _ribbon() -> str:
    tail = inked("M40-5H58L53 2L58 9H40Z", "#c9931f", 0.6)
    return mirrored(tail) + inked(box(-46, -8, 92, 15), "#ffcf3f", 0.7)


def _back() -> str:
    letterer = Letterer()
    field = outline(region(box(-70, -102, 140, 204)).difference(region(oval(0, 0, 60, 74))))
    points = "".join(
        at(
            inked("M0 0L-4-8L0-26Z", CREAM, 0.4) + inked("M0 0L4-8L0-26Z", INK, 0.4),
            0,
            0,
            1 if turn % 90 == 0 else 0.7,
            turn,
        )
        for turn in (45, 135, 225, 315, 0, 90, 180, 270)
    )
    beads = "".join(polyline([polar(16, turn), polar(18.5, turn)]) for turn in range(0, 360, 10))
    half = mirrored(scroll("M12-74Q50-68 59-16", 5.5, (-1, 1))) + at(shell(), 0, -73, 0.55)
    return (
        _stock(BOTTLE_GREEN)
        + line(hatching(field, 55, 7) + hatching(field, -55, 7), 0.5, GILT, 0.4)
        + line(box(-73, -105, 146, 210), 1.6, GILT)
        + line(box(-70, -102, 140, 204), 0.5, GILT)
        + inked(oval(0, 0, 58, 72), CREAM, 0.8)
        + half
        + at(half, 0, 0, angle=180)
        + at(line(beads + oval(0, 0, 18.5), 0.5) + points, 0, -39, 0.9)
        + letterer.write("WILDERNESS", (0, 3), 15.5, BOLD)
        + letterer.write("WAR", (0, 24), 22, BOLD, INK, 2)
        + letterer.write("&", (0, 48), 13, ITALIC)
        + at(lily(BLUE), -18, 44, 0.85)
        + at(crown(RED), 18, 44, 0.85)
    )


def card_pictures() -> dict[str, str]:
    """By path under art/."""
    width, height = vignettes.WIDTH, vignettes.HEIGHT
    rule = line(box(-width / 2, -height / 2, width, height), 1)
    found = {
        f"cards/event-{event}": document([at(scene, 0, height / 2), rule], width + 2, height + 2)
        for event, scene in vignettes.vignettes().items()
    }
    found |= {
        f"card-frames/side-{side}": document([_frame(side)], WIDTH, HEIGHT)
        for side in ("french", "british", "both", "")
    }
    return found | {
        "card-frames/back": document([_back()], WIDTH, HEIGHT),
        "card-frames/ribbon": document([_ribbon()], 120, 20),
    }
