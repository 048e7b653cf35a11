"""What the module's XML says about the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from svg import Point

WIDTH, HEIGHT = 2550, 1650
Facts = dict[str, str]


@dataclass(frozen=True)
class Place:
    id: str
    name: str
    type: str
    x: int
    y: int
    facts: Facts

    @property
    def centre(self) -> Point:
        return self.x, self.y


@dataclass(frozen=True)
class Board:
    spaces: dict[str, Place]
    boxes: list[Place]
    links: list[tuple[Place, Place, str]]
    layers: dict[str, list[Facts]]  # by type
    fortified: set[str]  # the spaces where a set-up puts a fort or a stockade
    garrisoned: set[str]  # and those where one puts counters


def elements(parent: ElementTree.Element, inherited: Facts) -> Iterator[tuple[str, Facts]]:
    """Every element below, with the attributes that its groups pass down."""
    for child in parent:
        facts = inherited | child.attrib
        yield child.tag, facts
        yield from elements(child, facts if child.tag == "group" else {})


def read(file: Path, *tags: str) -> list[Facts]:
    return [facts for tag, facts in elements(ElementTree.parse(file).getroot(), {}) if tag in tags]


def read_board(module: Path) -> Board:
    def places(*tags: str) -> list[Place]:
        return [
            Place(facts["id"], facts["name"], facts["type"], int(facts["x"]), int(facts["y"]), facts)
            for facts in read(module / "map.xml", *tags)
        ]

    spaces = {space.id: space for space in places("space")}
    links = [
        (spaces[link["from"]], spaces[to], link["type"])
        for link in read(module / "map.xml", "link")
        for to in link["to"].split()
    ]
    layers = {
        kind.attrib["id"]: [facts for tag, facts in elements(kind, {}) if tag == "layer"]
        for kind in ElementTree.parse(module / "map-types.xml").iter("type")
    }
    fortified = {
        space
        for file in module.glob("setup-*.xml")
        for step in read(file, "create")
        if step["type"] in ("fort", "stockade")
        for space in step["at"].split()
    }
    garrisoned = {step["at"] for file in module.glob("setup-*.xml") for step in read(file, "place")}
    return Board(spaces, places("box", "pool"), links, layers, fortified, garrisoned)
