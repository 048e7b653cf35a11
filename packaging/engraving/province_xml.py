"""Reads the places and links of a map.xml, and rewrites its geometry in place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

Facts = dict[str, str]
Links = dict[tuple[str, str], str]  # the type of each, by its ends in the order of the alphabet
Measures = dict[str, int | str]

# Everything that a redrawing may write.
DRAWN = re.compile(r'\s+(?:x|y|points|(?:short|name|canal)-(?:x|y|dot-x|width|angle))="[^"]*"')


@dataclass(frozen=True)
class Board:
    places: dict[str, Facts]
    links: Links

    def of_type(self, *types: str) -> list[str]:
        return [place for place, facts in self.places.items() if facts["type"] in types]

    def coasts_of(self, province: str) -> list[str]:
        return [place for place, facts in self.places.items() if facts.get("coast-of") == province]


def pair(a: str, b: str) -> tuple[str, str]:
    return min(a, b), max(a, b)


def _ungrouped(parent: ElementTree.Element, shared: Facts) -> Iterator[tuple[str, Facts]]:
    for element in parent:
        if element.tag == "group":
            yield from _ungrouped(element, shared | element.attrib)
        else:
            yield element.tag, shared | element.attrib


def read_map(text: str) -> Board:
    elements = list(_ungrouped(next(ElementTree.fromstring(text).iter("board")), {}))
    return Board(
        {facts["id"]: facts for tag, facts in elements if tag in ("area", "space")},
        {
            pair(facts["from"], end): facts["type"]
            for tag, facts in elements
            if tag == "link"
            for end in facts["to"].split()
        },
    )


def with_geometry(text: str, measures: dict[str, Measures]) -> str:
    """Each place keeps its facts, and gets a line of positions and a line for its outline."""

    def rewrite(found: re.Match[str]) -> str:
        indent, facts, place = found.groups()
        start = f"\n{indent}     "
        drawn = "".join(f'{start if key == "points" else ""} {key}="{value}"' for key, value in measures[place].items())
        return f"{indent}{DRAWN.sub('', facts)}{start if 'points' in measures[place] else ''}{drawn}/>"

    return re.sub(r'( *)(<(?:area|space)\b[^>]*?\sid="([^"]+)"[^>]*?)\s*/>', rewrite, text)
