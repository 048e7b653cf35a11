"""The paper and the hand colouring: one small JPEG under the line work, as SVG Tiny can blur nothing."""

import base64
import io
from typing import Any

import numpy
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter

import plan
from board import HEIGHT, WIDTH
from geography import Geography
from geometry import Shape, parts, rectangle, union
from palette import DEPARTMENTS, PAPER

SIZE = (WIDTH // 2, HEIGHT // 2)
Plane = NDArray[Any]


def _mask(shape: Shape, blur: float = 0) -> Plane:
    image = Image.new("L", (WIDTH * 2, HEIGHT * 2))
    pen = ImageDraw.Draw(image)
    for part in sorted(parts(shape), key=lambda part: -float(part.envelope.area)):
        for ring, tone in [(part.exterior, 255), *((hole, 0) for hole in part.interiors)]:
            pen.polygon([(x * 2, y * 2) for x, y in ring.coords], fill=tone)
    return numpy.asarray(image.reduce(4).filter(ImageFilter.GaussianBlur(blur / 2))) / 255


def _mottle(seed: int, *grains: int) -> Plane:
    """Noise about zero, with features of the given sizes."""
    chance = numpy.random.RandomState(seed)
    total = numpy.zeros(SIZE[::-1])
    for grain in grains:
        coarse = chance.standard_normal((HEIGHT // grain + 2, WIDTH // grain + 2)).astype("float32")
        total += numpy.asarray(Image.fromarray(coarse).resize(SIZE, Image.BICUBIC))
    return total / len(grains)


def _paper() -> Plane:
    rows, columns = numpy.indices(SIZE[::-1])
    chain_lines = (columns % 34 == 0) * 0.012
    laid_lines = numpy.sin(rows * 2.1) * 0.004
    tone = 1 + _mottle(1, 260, 70, 18, 5) * 0.016 + chain_lines + laid_lines
    sheet: Plane = numpy.array(ImageColor.getrgb(PAPER)) * tone[..., None]
    return sheet


def wash(geography: Geography, woods: Shape, hills: Shape) -> str:
    sheet = _paper()

    def paint(colour: str, strength: Plane, seed: int) -> None:
        """Lays a transparent colour, unevenly. At full strength the paper takes that colour."""
        tint = numpy.array(ImageColor.getrgb(colour)) / numpy.array(ImageColor.getrgb(PAPER))
        uneven = numpy.clip(strength * (1 + _mottle(seed, 150, 44, 12) * 0.2), 0, 1.3)
        sheet[...] *= tint ** uneven[..., None]

    field, water = _mask(rectangle(plan.FIELD)), _mask(geography.water)
    land = (1 - water) * field
    settled = _mask(union(geography.territories.values()), 2)
    paint("#cfd6a6", land * (1 - settled) * (1 - _mask(plan.insets()) * 0.5) * (0.1 + _mask(woods, 16) * 0.62), 2)
    paint("#dcc39a", land * _mask(hills, 12) * 0.75, 3)
    for seed, (department, (colour, _)) in enumerate(DEPARTMENTS.items(), 4):
        territory = geography.territories[department]
        rim = (1 - _mask(territory.buffer(-8), 2)) * 0.3 + (1 - _mask(territory.buffer(-16), 14)) * 0.3
        body = 0.42 if department == "st-lawrence-department" else 0.26  # thin blue on this paper turns grey
        paint(colour, land * _mask(territory, 1) * (body + rim * (1.5 - body * 1.3)), seed)
    paint("#f8f1dc", land * _mask(plan.insets()), 11)
    paint("#d5c39c", _mask(plan.insets().buffer(7), 8) * (1 - _mask(plan.insets())) * field * 0.7, 12)
    shallows = _mask(geography.land.buffer(6), 7) * 0.3 + _mask(geography.land.buffer(30), 36) * 0.3
    paint("#dbe2cf", water * field, 8)
    paint("#b9d3c6", water * field * (0.1 + shallows), 9)
    paint("#dfcba0", (1 - _mask(rectangle((40, 40, WIDTH - 40, HEIGHT - 40)), 70)) * 0.6, 10)

    picture = io.BytesIO()
    Image.fromarray(sheet.clip(0, 255).round().astype("uint8")).save(picture, "JPEG", quality=86, subsampling=0)
    return (
        f'<image width="{WIDTH}" height="{HEIGHT}" '
        f'xlink:href="data:image/jpeg;base64,{base64.b64encode(picture.getvalue()).decode()}"/>\n'
    )
