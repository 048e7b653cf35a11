"""The emblems of the counters, and the faces of the markers."""

from buildings import bastioned_trace, gabion
from figures import bonnet, light_cap, mitre, tricorne
from geometry import hatching, polar
from heraldry import badge, flag
from objects import anchor, cannon, drum, feather, fire, musket, powder_horn, sword
from palette import BLUE, CREAM, GOLD, INK, PALE_BLUE, RED, STONE, TIMBER
from svg import at, box, document, fill, inked, line, oval, polyline
from vessels import canoe

# The French are light with blue charges, the British dark with light ones. A piece added by hand may be
# nobody's.
LIVERY = {"french": (PALE_BLUE, BLUE), "british": (RED, CREAM), "": (STONE, INK)}
EDGE = {"french": BLUE, "british": "#3c0f0b", "": INK}


def _emblems() -> dict[str, str]:
    pitchfork = line("M-15 0H8", 1.7, "#6d4e2e") + line("M16-3H11Q6 0 11 3H16M8 0H16", 1.2)
    return {
        "tricorne": tricorne(),
        "bonnet": at(bonnet(), 0, 1),
        "mitre": at(musket(), 0, 3, 0.7, -20) + at(at(musket(), 0, 0, 0.7, -20), 0, 3, flip=True) + mitre(),
        "light-cap": at(light_cap(), 1, 1),
        "anchor": anchor("#1c2c4c"),
        "drum": line("M-16-6L-8 8M16-6L8 8", 1.5)
        + fill(oval(-16, -6, 1.6) + oval(16, -6, 1.6))
        + at(drum(), 0, -0.6, 0.92),
        "powder-horn": at(powder_horn(), 0, 1.6),
        "canoe": line("M-9-9L6 6", 1.3)
        + line("M3 3L9 9", 3.2)
        + at(canoe(), 0, 4.5, 0.76)
        + line("M-15 9q3-2 6 0t6 0", 0.8, BLUE),
        "pitchfork": at(pitchfork, 0, 0, 1, -150) + at(musket(), 0, 0, 0.72, -30),
        "feathers": at(feather(), 1, 3.6, 0.78, -4) + at(feather("#8c2a1e"), -1, -1, 0.8, -28),
    }


def _reduced() -> str:
    """A torn band behind the figures."""
    tear = [(x * 4.9, -10.0 if x % 2 else -13.5) for x in range(-5, 6)]
    return inked(polyline([*tear, (24.5, 10), (22, 12.5), (-22, 12.5), (-24.5, 10)], True), "#ffcf3f", 1)


def _inside() -> str:
    """Battlements all round the counter."""
    side = "".join(box(x - 3.4, -27, 6.8, 3.6) for x in (-23.6, -11.8, 0, 11.8, 23.6))
    return line(box(-25.2, -25.2, 50.4, 50.4), 3.6, "#17130e") + "".join(
        at(inked(side, "#ffffff", 0.6), 0, 0, angle=turn) for turn in range(0, 360, 90)
    )


def _tile(side: str, half: float) -> str:
    """Round for the French and square for the British."""
    outline = oval(0, 0, half + 0.4) if side == "french" else box(-half + 1, -half + 1, 2 * half - 2, 2 * half - 2)
    return inked(outline, LIVERY[side][0], 1.8, EDGE[side])


def _markers(side: str) -> dict[str, tuple[str, int]]:
    field, charge = LIVERY[side]
    trace, edge = bastioned_trace(12.5, 20), EDGE[side]
    stakes = polyline([polar(16.4 if step % 2 else 12.6, step * 360 / 28) for step in range(28)], True)
    return {
        "fort": (
            inked(trace, CREAM, 3, CREAM) + inked(trace, field, 1.8, edge) + at(badge(side, charge), 0, 0, 0.98),
            44,
        ),
        "fort-unfinished": (
            inked(trace, CREAM, 3, CREAM)
            + line(hatching(trace, -45, 3.4), 0.8, TIMBER)
            + line(trace, 1.7, edge, dash="3.4 2.4")
            + inked(oval(0, 0, 9.6), field, 1, edge)
            + at(badge(side, charge), 0, 0, 0.72),
            44,
        ),
        "stockade": (
            inked(stakes, "#7a5630", 0.9) + inked(oval(0, 0, 11), field, 1, edge) + at(badge(side, charge), 0, 0, 0.8),
            34,
        ),
        "captured": (
            _tile(side, 15.5)
            + line("M-9 11V-11", 1.6, charge)
            + at(flag(side) + line(box(-15, -10, 30, 20), 1.6, charge), 1.4, -2.4, 0.66),
            34,
        ),
        "raided": (
            inked("M0-16L16 0L0 16L-16 0Z" if side == "british" else oval(0, 0, 14.5), field, 1.6, edge)
            + at(fire(), 0, 8, 0.98)
            + inked(oval(9, 9, 7), field, 1, edge)
            + at(badge(side, charge), 9, 9, 0.52),
            34,
        ),
        "allied": (
            _tile(side, 12.5) + at(badge(side, charge), -2.5, -2.8, 0.66) + at(feather(), 3, 4.6, 0.56, -38),
            28,
        ),
    }


def _works(colour: str) -> str:
    return inked("M-11-16H11L16-11V11L11 16H-11L-16 11V-11Z", colour, 1.4)


def piece_pictures() -> dict[str, str]:
    """By path under art/."""
    found = {f"counters/{name}": document([drawing], 36, 24) for name, drawing in _emblems().items()}
    found["counters/reduced"] = document([_reduced()], 54, 28)
    found["counters/inside"] = document([_inside()], 54, 54)
    for side, (_, charge) in LIVERY.items():
        found[f"counters/badge-{side}"] = document([badge(side, charge)], 22, 22)
        swords = at(sword(), 0, 0, 0.96, -14)
        found[f"counters/leader-{side}"] = document(
            [
                swords
                + at(swords, 0, 0, flip=True)
                + at(flag(side) + line(box(-15.6, -10.6, 31.2, 21.2), 1.4, GOLD), 0, 0, 0.7)
            ],
            52,
            18,
        )
        found |= {
            f"markers/{name}-{side}": document([drawing], size, size)
            for name, (drawing, size) in _markers(side).items()
        }
    found["markers/siege"] = document([_works("#ffcf3f") + at(cannon(), 0.5, -1.5, 0.44)], 34, 34)
    found["markers/fieldworks"] = document(
        [_works("#e9dfbd") + "".join(at(gabion(), x, y, 1.05) for x, y in ((-7, 6), (7, 6), (0, 11)))], 34, 34
    )
    found["markers/amphib"] = document(
        [
            _tile("british", 16.5)
            + fill("M-14.6 7q3.650-4 7.3 0t7.3 0t7.3 0t7.3 0v7.6h-29.2z", "#1f5a7a")
            + line("M-14 7q3.3-4 6.7 0t7.3 0t7.3 0t6.7 0", 1, CREAM)
            + at(anchor(INK), 0.6, 0.1, 1.15)
            + at(anchor(CREAM), 0, -0.5, 1.15)
        ],
        34,
        34,
    )
    return found
