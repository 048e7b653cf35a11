"""Measuring text, and cutting it as outlines, which can follow a curve and need no font to be shown."""

import math
from functools import cache
from typing import Any

from fontTools import ttLib  # type: ignore[import]
from fontTools.pens import svgPathPen, transformPen  # type: ignore[import]
from PIL import ImageFont

from geometry import Shape, flattened, stroke
from palette import INK
from svg import Point, define, use

FOLDER = "/usr/share/fonts/opentype/linux-libertine"
ROMAN, ITALIC, BOLD, BOLD_ITALIC = "R", "RI", "RB", "RBI"
EM = 1000


@cache
def _ruler(face: str) -> Any:
    return ImageFont.truetype(f"{FOLDER}/LinLibertine_{face}.otf", EM)


@cache
def _font(face: str) -> Any:
    return ttLib.TTFont(f"{FOLDER}/LinLibertine_{face}.otf")


def measure(text: str, face: str, size: float) -> float:
    return float(_ruler(face).getlength(text, features=["-liga"])) * size / EM


def _glyph(letter: str, face: str) -> str:
    glyphs = _font(face).getGlyphSet()
    pen = svgPathPen.SVGPathPen(glyphs, ntos=lambda value: str(round(value)))
    glyphs[_font(face).getBestCmap()[ord(letter)]].draw(transformPen.TransformPen(pen, (1, 0, 0, -1, 0, 0)))
    return f'<path d="{pen.getCommands()}"/>'


def baseline(curve: str) -> Shape:
    return stroke(flattened(curve)[0])


class Letterer:
    """Letters one document, defining each glyph where it is first needed."""

    def __init__(self) -> None:
        self._defined: set[str] = set()

    def along(self, text: str, curve: str, size: float, face: str = ROMAN, colour: str = INK) -> str:
        """Spaces the letters out to fill the curve."""
        guide = baseline(curve)
        spacing = (guide.length - measure(text, face, size)) / (len(text) - 1)
        return self._cut(text, guide, size, face, colour, spacing)

    def write(
        self,
        text: str,
        where: Point,
        size: float,
        face: str = ROMAN,
        colour: str = INK,
        spacing: float = 0,
        centred: bool = True,
    ) -> str:
        width = measure(text, face, size) + spacing * (len(text) - 1)
        left = where[0] - (width / 2 if centred else 0)
        return self._cut(text, stroke([(left, where[1]), (left + width, where[1])]), size, face, colour, spacing)

    def _cut(self, text: str, guide: Shape, size: float, face: str, colour: str, spacing: float) -> str:
        glyphs = letters = ""
        for index, letter in enumerate(text):
            if letter == " ":
                continue
            name = f"{face}{ord(letter)}"
            if name not in self._defined:
                self._defined.add(name)
                glyphs += define(name, _glyph(letter, face))
            end = measure(text[: index + 1], face, size) + spacing * index
            a, b = guide.interpolate(max(0, end - measure(letter, face, size))), guide.interpolate(end)
            letters += use(name, a.x, a.y, size / EM, math.degrees(math.atan2(b.y - a.y, b.x - a.x)))
        return f'{glyphs}<g fill="{colour}">\n{letters}</g>\n'
