"""Reads the plan of a board of provinces, such as europe.toml.

Points are "longitude,latitude". Widths, panels and scenery are in the board's units.

module               The folder under modules/
meridian, parallel   Where the conic projection is upright, and where it is true
window               The left, bottom, right and top of the board, in degrees along those two
evenness             How far crowded parts are enlarged; 0 leaves the projection alone
land, water          Strokes that correct the coast: a width and a line
borders, limits      Lines that divide the land, and the sea. Where lines meet they share a point
narrows              Lines along which a sea runs under the land, to join its parts
straits              Pairs of provinces whose border does not interrupt a shore
canals               The waterway by which fleets pass through a province
panels               Rectangles for places that lie off the map
seeds                A point in each place, and how much room to make there (1 by default)
"""

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path

from geometry import Rect
from svg import Point

HERE = Path(__file__).resolve().parent
WIDTH, HEIGHT = 1800, 1300
FIELD: Rect = (12, 12, WIDTH - 12, HEIGHT - 12)

Line = list[Point]


@dataclass(frozen=True)
class Atlas:
    name: str
    folder: Path
    continent: list[list[Line]]
    meridian: float
    parallel: float
    window: list[float]
    evenness: float
    land: list[tuple[float, Line]]
    water: list[tuple[float, Line]]
    borders: list[Line]
    limits: list[Line]
    narrows: list[Line]
    straits: list[list[str]]
    canals: dict[str, Line]
    panels: dict[str, Rect]
    seeds: dict[str, Point]
    room: dict[str, float]
    title: list[str]
    title_at: Point
    compass_at: Point


def points(text: str) -> Line:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def read_atlas(name: str) -> Atlas:
    plan = tomllib.loads((HERE / f"{name}.toml").read_text())
    continent = json.loads((HERE / "continents.json").read_text())[name]
    seeds = {place: text.partition(" ") for place, text in plan["seeds"].items()}
    return Atlas(
        name=name,
        folder=HERE.parents[1] / "modules" / plan["module"],
        continent=[[points(ring) for ring in rings] for rings in continent],
        meridian=plan["meridian"],
        parallel=plan["parallel"],
        window=plan["window"],
        evenness=plan["evenness"],
        land=[(width, points(text)) for width, text in plan["land"]],
        water=[(width, points(text)) for width, text in plan["water"]],
        borders=[points(text) for text in plan["borders"]],
        limits=[points(text) for text in plan["limits"]],
        narrows=[points(text) for text in plan.get("narrows", [])],
        straits=[pair.split() for pair in plan["straits"]],
        canals={place: points(text) for place, text in plan["canals"].items()},
        panels=plan.get("panels", {}),
        seeds={place: points(point)[0] for place, (point, _, _) in seeds.items()},
        room={place: float(room or 1) for place, (_, _, room) in seeds.items()},
        title=plan["scenery"]["title"],
        title_at=plan["scenery"]["title-at"],
        compass_at=plan["scenery"]["compass-at"],
    )
