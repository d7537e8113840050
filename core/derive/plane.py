"""Where a grid's cells lie on a plane whose unit is the metre."""

from __future__ import annotations

import numpy as np

from ..raster.ground import Ground

_NODES = 129
_POLE_TO_POLE = 20_004_000


class Plane:
    """`Ground.to_metres` for positions on the grid, interpolated between nodes: projecting each cell takes too long."""

    def __init__(self, ground: Ground) -> None:
        self.ground, grid = ground, ground.grid
        shares = np.linspace(0, 1, 2 if ground.uniform else _NODES)
        self._nodes = np.array(ground.to_metres(*grid.to_map(shares * grid.width, shares[:, None] * grid.height)))

    def lattice(self, cols: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Metres east and north (first axis) where each of the rows crosses each of the columns."""
        grid, last = self.ground.grid, self._nodes.shape[1] - 1
        return resample(self._nodes, cols * last / grid.width, rows * last / grid.height)

    def distortion(self) -> float:
        """The greatest share by which the plane stretches the globe. It is true along lines from its centre."""
        if self.ground.uniform:
            return 0.0
        return float(1 / np.sinc(min(np.hypot(*self._nodes).max() / _POLE_TO_POLE, 0.99)) - 1)

    def points(self, col: np.ndarray, row: np.ndarray) -> np.ndarray:
        """Metres east and north (first axis) of single positions."""
        grid, last = self.ground.grid, self._nodes.shape[1] - 1
        left, across = _between(col * last / grid.width, last)
        top, down = _between(row * last / grid.height, last)
        upper, lower = (
            self._nodes[:, line, left] * (1 - across) + self._nodes[:, line, left + 1] * across
            for line in (top, top + 1)
        )
        return upper * (1 - down) + lower * down


def resample(nodes: np.ndarray, cols: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Interpolate linearly along the last two axes, at fractional indices. Beyond the ends, extrapolate."""
    top, down = _between(rows, nodes.shape[-2] - 1)
    upper = nodes.take(top, -2)
    nodes = upper + (nodes.take(top + 1, -2) - upper) * down[:, None]
    left, across = _between(cols, nodes.shape[-1] - 1)
    return nodes.take(left, -1) + np.diff(nodes).take(left, -1) * across


def _between(position: np.ndarray, last: int) -> tuple[np.ndarray, np.ndarray]:
    lower = np.clip(position.astype(np.intp), 0, last - 1)
    return lower, position - lower
