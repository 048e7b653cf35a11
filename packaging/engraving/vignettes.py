"""A little scene for each event. The origin is the middle of the picture's lower edge."""

import random

from buildings import assembly_hall, blockhouse, church, gabion, house, longhouse, palisade, rampart, tent
from figures import BUCKSKIN, RANGER_GREEN, bonnet, cameo, highlander, light_cap, mitre, soldier, tricorne, warrior
from geometry import hatching, outline, polar, rectangle, region
from heraldry import colours, crown, lily
from nature import cloud, fir, hill, oak, pine, waves
from objects import (
    cannon,
    cask,
    chest,
    document,
    drum,
    feather,
    fire,
    inkwell,
    letter,
    mortar,
    musket,
    powder_horn,
    purse,
    scales,
    shot,
    sword,
    wampum,
    wreath,
)
from palette import BLUE, CREAM, EARTH, GOLD, INK, RED, SEPIA, TIMBER, WATER, WATER_INK
from svg import at, box, fill, inked, line, oval, polyline
from vessels import canoe, landing_boat, paddled_canoe, schooner, ship

WIDTH, HEIGHT = 144, 68
LEFT = -WIDTH / 2
DAY, DUSK, STORM = "#eef0df", "#f3d9b0", "#b4bab8"


def _sky(tone: str) -> str:
    chance = random.Random(7)
    ruling = ""
    for row in range(15):
        y, clear, middle = 1.5 + row * 2 - HEIGHT, row * 4.5 + chance.uniform(-6, 10), chance.uniform(-12, 12)
        ruling += f"M{LEFT} {y}H{max(LEFT, middle - clear):.0f}M{min(-LEFT, middle + clear):.0f} {y}H{-LEFT}"
    return fill(box(LEFT, -HEIGHT, WIDTH, HEIGHT), tone) + line(ruling, 0.3, SEPIA, 0.6)


def _hills(y: float) -> str:
    return "".join(
        at(hill(seed, width, height, "#d9d6b6", "#8a8468"), x, y)
        for seed, x, width, height in ((1, -42, 58, 17), (4, 44, 54, 21), (2, 4, 60, 13))
    )


def _land(tone: str = DAY) -> str:
    chance = random.Random(3)
    tufts = "".join(f"M{chance.randint(-68, 56)} {-chance.randint(2, 17)}h{chance.randint(4, 12)}" for _ in range(34))
    ground = f"M{LEFT} 0V-20Q-30-23 0-20T{-LEFT}-21V0Z"
    return _sky(tone) + _hills(-19) + inked(ground, "#d3d2a0", 0.4) + line(tufts, 0.35, SEPIA)


def _sea(tone: str = DAY, shore: bool = False) -> str:
    water = box(LEFT, -22, WIDTH, 22)
    return (
        _sky(tone)
        + (_hills(-22) if shore else "")
        + fill(water, WATER)
        + line(hatching(water, 0, 2), 0.25, WATER_INK)
        + at(waves(140, 3), 0, -10)
    )


def _woods(tone: str = DAY) -> str:
    return (
        _land(tone)
        + "".join(at(fir("#8a8468", "#c3cfab"), x, -19, 0.8 + x % 3 * 0.18) for x in range(-50, 56, 8))
        + at(pine(), -59, -6, 1.05)
        + at(oak(3), 54, -7, 1.06)
    )


def _table(backdrop: str = "") -> str:
    """A still life's ground, before a ruled wall."""
    wall, top = box(LEFT, -HEIGHT, WIDTH, HEIGHT), box(LEFT, -13, WIDTH, 13)
    shadow = outline(region(wall).difference(region(oval(0, -30, 62, 44))))
    drape = "M-72-68H-44Q-48-46-64-38Q-60-26-63-13H-72Z"
    curtain = (
        inked(drape, "#8d9f80")
        + line("M-52-68Q-54-50-66-39M-60-68Q-60-52-68-40M-67-68V-42M-67-36V-14", 0.4)
        + line("M-72-39L-63-37.5", 1.6, GOLD)
    )
    return (
        fill(wall, "#efe2c2")
        + line(hatching(shadow, 0, 1.7), 0.3, SEPIA)
        + backdrop
        + curtain
        + at(curtain, 0, 0, flip=True)
        + inked(top, EARTH, 0.5)
        + line(hatching(top, 0, 2.6), 0.3, SEPIA)
    )


def _rank(man: str, first: float, count: int, gap: float = 14, scale: float = 1.08, flip: bool = False) -> str:
    return "".join(at(man, first + n * gap, -4, scale, flip=flip) for n in range(count))


def _smoke(x: float, y: float, size: float = 1) -> str:
    return at(cloud(22, 12), x, y, size) + at(cloud(13, 8), x - 10 * size, y + 3 * size, size)


def _rain() -> str:
    chance = random.Random(5)
    return line(
        "".join(f"M{chance.randint(-64, 70)} {-chance.randint(16, 54)}l-6 14" for _ in range(60)), 0.4, "#4c5a60"
    )


def _village() -> str:
    return at(palisade(15, 11), -26, -17) + at(longhouse(), -46, -10, 1.1) + at(longhouse(), -12, -6, 1.3)


def _town() -> str:
    return at(house(), -56, -14, 1.2) + at(church(), -36, -13, 1.5)


def _rays() -> str:
    frame = rectangle((LEFT, -HEIGHT, -LEFT, -13))
    wedges = "".join(
        polyline([(0, -34), *((x, y - 34) for x, y in (polar(99, turn), polar(99, turn + 7)))], True)
        for turn in range(0, 360, 15)
    )
    return fill(outline(region(wedges).intersection(frame)), GOLD, 0.4)


def _war() -> dict[str, str]:
    redcoat, whitecoat = soldier(RED, GOLD), soldier(CREAM, BLUE)
    scaffold = line("M30-6V-44M50-6V-44M27-36H54M27-22H54M30-22L50-36M8-5L22-38M14-5L27-36", 1.3, "#6d4e2e") + line(
        "".join(f"M{9 + n * 2.3} {-8 - n * 5.4}h5.5" for n in range(6)), 0.9, "#6d4e2e"
    )
    white_flag = line("M0 0V-34", 1) + inked("M0-34Q7-37 13-33T26-33V-18Q19-14 13-18T0-19Z", "#ffffff")
    return {
        "campaign": _land()
        + at(tent(), 0, -9, 0.7)
        + _rank(redcoat, -55, 3, 12)
        + at(colours("british"), -23, -5, 0.85)
        + _rank(whitecoat, 55, 3, -12, flip=True)
        + at(colours("french"), 22, -5, 0.85, flip=True),
        "bastions-repaired": _land()
        + at(rampart(), -4, -10, 1.35)
        + scaffold
        + at(gabion(), -56, -3)
        + at(gabion(), -45, -2)
        + at(cask(), 61, -3, 0.8),
        "surrender": _land()
        + at(rampart(), -24, -10, 1.05)
        + at(white_flag, 38, -22, 0.95)
        + at(whitecoat, 33, -4, 0.9)
        + at(drum(), 58, -11, 0.7),
        "massacre": _land(DUSK)
        + _smoke(22, -54, 1.4)
        + at(fire(), -20, -26, 1.3)
        + at(fire(), 14, -26, 1.1)
        + at(rampart(), -4, -13, 1.15)
        + at(musket(), -36, -6, 0.8, 5)
        + at(tricorne(), 6, -6, 0.5, 14)
        + at(drum(), 48, -10, 0.7, 70),
        "coehorns": _land()
        + at(rampart(), 46, -19, 0.55)
        + line("M-22-34Q14-84 42-38", 0.7, dash="1.5 2")
        + inked(oval(22, -56.5, 3), INK)
        + _smoke(-16, -38)
        + at(mortar(), -42, -5, 1.7)
        + at(shot(), -6, -4, 1.1)
        + at(gabion(), 14, -3, 1.2),
        "fieldworks": _land()
        + at(colours("french"), -60, -12, 0.9)
        + _rank(soldier(CREAM, BLUE, firing=True), -42, 3, 22, 1.05)
        + _smoke(48, -40)
        + "".join(at(gabion(), x, -2, 1.35) for x in range(-60, 30, 14))
        + line("M34-3L58-20M40-2L66-14M46-14l2-8M52-8l9 2M52-16l8 1", 1.3, "#6d4e2e"),
        "ambush": _woods()
        + at(warrior(firing=True), -48, -5, 1.05)
        + at(soldier(BUCKSKIN, BLUE, bonnet(), BUCKSKIN, True), -28, -3, 1.05)
        + _smoke(20, -38)
        + at(oak(4), -12, -2, 0.5)
        + at(redcoat, 40, -5, 0.9, 8, True),
        "blockhouses": _woods() + at(palisade(22, 11), 0, -9) + at(blockhouse(), 0, -5, 1.42),
        "foul-weather": _land(STORM)
        + _rain()
        + at(cloud(58, 20, "#8f9796"), -36, -55)
        + at(cloud(66, 20, "#a2a9a6"), 30, -55)
        + inked("M2-50L-7-33H-1L-8-16L9-37H2L9-50Z", "#fbe38a", 0.5)
        + at(oak(2), 46, -5, 1.06, -16)
        + at(tent(), -42, -5, 1.1),
        "lake-schooner": _sea(shore=True) + at(schooner(), -12, -9, 0.9) + at(canoe(), 50, -12, 0.6),
        "george-croghan": _woods()
        + at(soldier(TIMBER, BUCKSKIN, legs=BUCKSKIN), 4, -4, 1.15)
        + at(warrior(BLUE), 26, -4, 1.15)
        + _rank(redcoat, -38, 2, 13, 0.85),
        "amphibious-landing": _sea()
        + at(ship("british"), -42, -20, 0.44)
        + inked("M72-44Q56-44 52-30Q44-22 46-14Q36-6 42 0H72Z", EARTH)
        + line(hatching("M72-36Q58-34 54-20L50 0H72Z", 70, 2), 0.3)
        + at(pine(), 62, -42, 0.42)
        + at(landing_boat(), 14, -18, 0.7)
        + at(landing_boat(), 2, -6, 1.25),
        "louisbourg-squadrons": _sea()
        + at(rampart(), 46, -22, 0.55)
        + at(ship("french"), -50, -19, 0.32)
        + at(ship("french"), -4, -6, 0.62),
        "quiberon-bay": _sea(STORM)
        + at(ship("british"), -32, -7, 0.6)
        + at(ship("french"), 32, -9, 0.52, 10, True)
        + _smoke(6, -17, 0.9)
        + at(fire(), 44, -16, 0.7),
        "troop-transports": _sea()
        + at(ship("french"), 46, -19, 0.38)
        + at(ship("british"), -24, -7, 0.6)
        + at(landing_boat(), 38, -5, 0.8),
        "acadians-expelled": _sea(DUSK)
        + inked("M-72-26Q-30-28-14-20Q-2-10-22 0H-72Z", "#d3d2a0", 0.5)
        + _smoke(-44, -55)
        + at(fire(), -52, -24, 0.9)
        + at(house(), -54, -12, 1.4)
        + at(church(), -30, -15, 1.2)
        + at(ship("british"), 36, -12, 0.54),
        "small-pox": _land(DUSK)
        + at(tent(), -46, -13, 1.2)
        + at(tent(), -12, -7, 1.5)
        + "".join(
            at(inked(oval(0, 0, 8, 2.2), EARTH, 0.4) + line("M0 0V-15M-4-11H4", 1.6, "#6d4e2e"), x, y)
            for x, y in ((26, -12), (42, -5), (58, -11))
        )
        + line("M30-50q3-3 5 1q2-4 5-1M46-43q2-3 4 1q2-4 4-1M14-56q2-3 4 1q2-4 4-1", 0.8),
    }


def _nations() -> dict[str, str]:
    belt = at(wampum(), 0, -52, 0.95)
    return {
        "northern-alliance": _sea(shore=True)
        + at(pine(), -60, -21, 0.71)
        + at(pine(), 60, -21, 0.63)
        + at(paddled_canoe(), 0, -12, 1.35)
        + belt,
        "western-alliance": _woods()
        + at(warrior(), -24, -4, 0.9)
        + at(fire(), 0, -5, 0.65)
        + at(soldier(CREAM, BLUE), 24, -4, 0.9, flip=True)
        + at(wampum(), 0, -57, 0.8),
        "iroquois-alliance": _land()
        + at(pine(), 0, -8, 0.92)
        + at(longhouse(), -38, -7, 1.5)
        + at(longhouse(), 38, -7, 1.5, flip=True)
        + at(wampum(), 0, -56, 0.9),
        "mohawks": _land()
        + _village()
        + at(warrior(), 26, -4, 1.15)
        + at(soldier(RED, GOLD, tricorne(GOLD)), 50, -4, 1.15, flip=True),
        "cherokees": _land()
        + at(hill(3, 70, 30, "#d3d2a0", SEPIA), -34, -19)
        + at(oak(2), -54, -6, 0.86)
        + _rank(warrior(BLUE), 2, 3, 21, 1.12),
        "cherokee-uprising": _land(DUSK)
        + _smoke(44, -55)
        + at(fire(), 44, -32, 0.9)
        + at(palisade(13, 10), 42, -11)
        + at(blockhouse(), 42, -10, 0.85)
        + _rank(warrior(BLUE, True), -56, 2, 24, 1.1),
        "treaty-of-easton": _table()
        + at(document(), -14, -37, 1.05, -6)
        + at(inkwell(), 32, -10, 1.1)
        + at(wampum(), 0, -11, 0.95, -3),
        "indians-desert": _sea(DUSK, True)
        + at(paddled_canoe(), -44, -18, 0.7, flip=True)
        + at(paddled_canoe(), -8, -8, 1.25, flip=True)
        + inked("M72-24Q40-24 34-16Q26-8 40 0H72Z", "#d3d2a0", 0.5)
        + at(tent(), 54, -9, 1),
    }


def _politics() -> dict[str, str]:
    def gentleman(left: str, right: str, flip: bool = False) -> str:
        return _table() + at(cameo(), 0, -36, flip=flip) + at(left, -40, -8) + at(right, 40, -8)

    return {
        "vaudreuil-interferes": gentleman(at(lily(BLUE), 0, -16, 1.5), inkwell()),
        "bigot": gentleman(at(chest(), -4, 2, 0.8), at(purse(), -4, 2, 0.95), True),
        "william-pitt": _table(_rays())
        + at(colours("british"), -20, -8, 1.05, -20, True)
        + at(colours("british"), 20, -8, 1.05, 20)
        + at(cameo(), 0, -35),
        "intrigues-against-shirley": _table()
        + at(cameo(), -18, -35, 0.95, -14)
        + at(letter(), 26, -18, 0.9, 8)
        + at(letter(), 30, -34, 0.8, -14)
        + at(feather(), 32, -7, 0.9, -4),
        "courier-intercepted": _woods() + at(letter(), -2, -28, 1.55, -8) + at(sword(), 4, -10, 1.5, -5),
        "ministerial-crisis": _table()
        + at(document(), -26, -33, 0.9, -16)
        + at(inked("M-7 4Q-10-5 0-3Q10-5 7 4Z", RED, 0.3) + at(crown(INK), 0.3, 0.3) + crown(), 22, -28, 2.1, 24)
        + at(letter(), -4, -10, 0.6, 10),
        "diplomatic-revolution": _table()
        + at(colours("french"), -22, -8, 1.05, -16, True)
        + at(document(), 0, -36, 1.05)
        + at(inkwell(), 38, -8, 1.1),
        "stingy-assembly": _table() + at(chest(), -8, -6, 1.6) + inked(oval(40, -7, 4.5, 1.7), GOLD, 0.5),
        "colonial-politics": _land() + at(assembly_hall(), -24, -7, 1.1) + at(scales(-12), 42, -4, 0.74),
        "victories-in-germany": _sky(DAY)
        + _rays()
        + inked(box(LEFT, -13, WIDTH, 13), "#d3d2a0", 0.4)
        + at(cannon(), -40, -4, 0.85)
        + at(cannon(), 40, -4, 0.85, flip=True)
        + at(sword(), 0, -38, 0.9, -50)
        + at(sword(), 0, -38, 0.9, -130)
        + at(wreath(), 0, -38),
    }


def _troops() -> dict[str, str]:
    provincial, farmer = soldier(BLUE, RED, legs=BUCKSKIN), soldier(TIMBER, BUCKSKIN, tricorne(SEPIA), BUCKSKIN)
    return {
        "regiments-dispersed": _land()
        + at(blockhouse(), -52, -14, 0.7)
        + at(blockhouse(), 2, -20, 0.5)
        + at(blockhouse(), 54, -14, 0.7)
        + at(provincial, -24, -4, flip=True)
        + at(provincial, 26, -4),
        "raise-provincials": _land() + _town() + _rank(provincial, 2, 5),
        "colonial-recruits": _land()
        + at(house(), -50, -12, 1.8)
        + at(provincial, -16, -4, 1.1)
        + at(drum(), 2, -12, 0.75)
        + _rank(farmer, 22, 3, 15, flip=True),
        "call-out-militias": _land()
        + _town()
        + at(house(), -8, -17, 0.9)
        + at(farmer, 16, -4, 1.1)
        + at(soldier("#7b8794", TIMBER, tricorne(SEPIA)), 35, -3, 1.1)
        + at(farmer, 55, -5, 1.05),
        "rangers": _woods()
        + at(soldier(RANGER_GREEN, RANGER_GREEN, bonnet(), BUCKSKIN), -28, -4, 1.15)
        + at(soldier(RANGER_GREEN, RANGER_GREEN, bonnet(), BUCKSKIN, True), -4, -4, 1.15)
        + at(powder_horn(), 30, -8, 0.6),
        "light-infantry": _woods()
        + _rank(soldier("#7a4a2c", RED, light_cap(), BUCKSKIN, True), -38, 2, 30, 1.12)
        + _smoke(42, -42, 0.9),
        "french-regulars": _land()
        + _rank(soldier(CREAM, BLUE, tricorne(GOLD)), -55, 6)
        + at(colours("french"), 34, -5, 1.1),
        "british-regulars": _land() + _rank(soldier(RED, GOLD), -55, 6) + at(colours("british"), 34, -5, 1.1),
        "highlanders": _land() + _rank(highlander(), -54, 5, 17, 1.12) + at(colours("british"), 34, -5, 1.1),
        "royal-americans": _land()
        + at(colours("british"), -62, -5, 1.1)
        + _rank(soldier(RED, BLUE, at(mitre(), 0, -8, 1.15)), -20, 4, 16)
        + at(drum(), 54, -13, 0.85),
    }


def vignettes() -> dict[str, str]:
    """By event, with one for a card that has none."""
    return (
        {"": _land() + at(tent(), -24, -8, 1.5) + at(drum(), 24, -14)} | _war() | _nations() | _politics() | _troops()
    )
