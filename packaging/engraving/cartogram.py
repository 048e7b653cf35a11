"""Projects the globe onto the board, enlarging the parts where provinces are crowded.

The enlarging is Gastner and Newman's: the crowd diffuses until it is even, and carries the map with it.
"""

import math

import numpy as np
from numpy.typing import NDArray

from atlas import HEIGHT, WIDTH, Atlas, Line

Array = NDArray[np.float64]
CELL = 10
SPREAD = 42  # of the room that a province asks for; less would bend coasts out of recognition


def _sample(grid: Array, x: Array, y: Array) -> Array:
    """Interpolates between the corners of the cells. Past the board's edge, the edge's value holds."""
    across, down = np.clip(x / CELL, 0, grid.shape[1] - 1.001), np.clip(y / CELL, 0, grid.shape[0] - 1.001)
    column, row = across.astype(int), down.astype(int)
    s, t = across - column, down - row
    upper = grid[row, column] * (1 - s) + grid[row, column + 1] * s
    lower = grid[row + 1, column] * (1 - s) + grid[row + 1, column + 1] * s
    return np.asarray(upper * (1 - t) + lower * t)


def _blur(spots: Array, spread: float) -> Array:
    """A matrix that blurs along one axis. The edges reflect, so nothing flows off the board."""
    images = (spots, -spots, 2 * spots[-1] - spots)
    weights = np.sum([np.exp(-(((spots[:, None] - image) / spread) ** 2) / 2) for image in images], axis=0)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


class Cartogram:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        columns, rows = np.arange(0.0, WIDTH + 1, CELL), np.arange(0.0, HEIGHT + 1, CELL)
        start_x, start_y = np.meshgrid(columns, rows)
        crowd = np.zeros_like(start_x)
        for seed_x, seed_y, room in zip(*self._project(list(atlas.seeds.values())), atlas.room.values()):
            crowd += room * np.exp(-((start_x - seed_x) ** 2 + (start_y - seed_y) ** 2) / (2 * SPREAD**2))
        crowd = 1 + atlas.evenness * crowd / crowd.mean()

        x, y = start_x.copy(), start_y.copy()
        spreads = np.geomspace(8, 900, 70)
        for before, after in zip(spreads, spreads[1:]):
            spread = math.sqrt(before * after)
            down, across = np.gradient(np.log(_blur(rows, spread) @ crowd @ _blur(columns, spread).T), CELL)
            across[:, [0, -1]] = down[[0, -1], :] = 0
            time = (after**2 - before**2) / 2
            x, y = x - time * _sample(across, x, y), y - time * _sample(down, x, y)
        self._shift = x - start_x, y - start_y

    def _project(self, line: Line) -> tuple[Array, Array]:
        atlas = self._atlas
        longitude, latitude = np.array(line).T
        parallel = math.radians(atlas.parallel)
        apex = atlas.parallel + math.degrees(1 / math.tan(parallel))
        turn = np.radians(longitude - atlas.meridian) * math.sin(parallel)
        east, north = (apex - latitude) * np.sin(turn), apex - (apex - latitude) * np.cos(turn)
        left, bottom, right, top = atlas.window
        return (east - left) / (right - left) * WIDTH, (top - north) / (top - bottom) * HEIGHT

    def __call__(self, line: Line) -> Line:
        x, y = self._project(line)
        return list(zip((x + _sample(self._shift[0], x, y)).tolist(), (y + _sample(self._shift[1], x, y)).tolist()))
