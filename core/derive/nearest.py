"""The exact distance from every cell's centre to the nearest of many segments.

The grid is halved again and again into square tiles. Each tile inherits its parent's segments and drops those that
cannot be the nearest anywhere within it. Tiles of 4 by 4 cells are left with a handful, which are measured directly.
So the cost hardly depends on the number of segments, and it does not matter whether they lie on the grid.
"""

from __future__ import annotations

import numpy as np

from ..progress import Progress
from ..raster.grid import Window
from .plane import Plane

_LEAF = 4
_TILE = 256
# At most about this many pairs of a tile and a segment are worked on at once.
_PAIRS = 1 << 13


class Nearest:
    """Distances in metres to segments that are given in metres on the plane. Any thread may ask."""

    def __init__(self, segments: np.ndarray, plane: Plane) -> None:
        self._plane = plane
        run = segments[2:] - segments[:2]
        length = np.hypot(*run)
        heading = np.where(length > 0, run / np.maximum(length, 1e-300), [[1.0], [0.0]])
        self._segments = np.ascontiguousarray(np.vstack([segments[:2], heading, length]))
        self._kept: dict[tuple[int, int, int], np.ndarray] = {}

    def distances(self, window: Window, progress: Progress) -> np.ndarray:
        result = np.empty((window.height, window.width), np.float32)
        right, bottom = window.col + window.width, window.row + window.height
        for row in range(window.row - window.row % _TILE, bottom, _TILE):
            for col in range(window.col - window.col % _TILE, right, _TILE):
                progress.check()
                top, left = max(row, window.row), max(col, window.col)
                tile = self._tile(col, row)[top - row : bottom - row, left - col : right - col]
                result[top - window.row :, left - window.col :][: len(tile), : tile.shape[1]] = tile
        return result

    def _inherited(self, col: int, row: int, size: int) -> np.ndarray:
        """The segments that the parent of a large tile has kept."""
        grid = self._plane.ground.grid
        if size >= max(grid.width, grid.height):
            return np.arange(self._segments.shape[1])
        size *= 2
        key = col, row, _ = col - col % size, row - row % size, size
        if key not in self._kept:
            shares = np.linspace(0, 1, 9)
            x, y = self._plane.lattice(
                col + shares * min(size, grid.width - col), row + shares * min(size, grid.height - row)
            )
            chosen = self._inherited(col, row, size)
            radius = np.hypot(x - x[4, 4], y - y[4, 4]).max(keepdims=True)[0]
            keep = self._contenders(chosen, np.array([chosen.size]), x[4, 4:5], y[4, 4:5], radius)
            self._kept[key] = chosen[keep]
        return self._kept[key]

    def _tile(self, col: int, row: int) -> np.ndarray:
        centres = np.arange(_TILE) + 0.5
        cells = self._plane.lattice(col + centres, row + centres)
        result = np.empty((_TILE, _TILE), np.float32)
        chosen = self._inherited(col, row, _TILE)
        self._descend(cells, result, _TILE, np.zeros(1, np.intp), np.array([chosen.size]), chosen)
        return result

    def _descend(
        self, cells: np.ndarray, result: np.ndarray, size: int, first: np.ndarray, count: np.ndarray, chosen: np.ndarray
    ) -> None:
        """Work out tiles that begin at the cells `first`. `chosen` lists their segments, `count` of them to each."""
        if chosen.size > _PAIRS and first.size > 1:
            half = first.size // 2
            cut = count[:half].sum()
            self._descend(cells, result, size, first[:half], count[:half], chosen[:cut])
            self._descend(cells, result, size, first[half:], count[half:], chosen[cut:])
            return
        flat = cells.reshape(2, -1)
        corners = np.array([0, 1, _TILE, _TILE + 1])[:, None]
        outline = flat.take(first + corners * (size - 1), axis=1)
        centre = outline.mean(axis=1)
        radius = np.sqrt(((outline - centre[:, None]) ** 2).sum(axis=0).max(axis=0))
        keep = self._contenders(chosen, count, centre[0], centre[1], radius)
        count, chosen = np.add.reduceat(keep, count.cumsum() - count, dtype=np.intp), chosen[keep]
        if size > _LEAF:
            quarters = (first + corners * (size // 2)).ravel()
            self._descend(cells, result, size // 2, quarters, np.tile(count, 4), np.tile(chosen, 4))
        else:
            members = first[:, None] + (np.arange(_LEAF)[:, None] * _TILE + np.arange(_LEAF)).ravel()
            offsets = (flat.take(members, axis=1) - centre[..., None]).astype(np.float32)
            result.ravel()[members] = self._measure(chosen, count, centre, offsets)

    def _contenders(
        self, chosen: np.ndarray, count: np.ndarray, x: np.ndarray, y: np.ndarray, radius: np.ndarray
    ) -> np.ndarray:
        """Which segments may be the nearest somewhere within `radius` of their tile's centre."""
        x0, y0, east, north, length = self._segments.take(chosen, axis=1)
        dx, dy = x.repeat(count) - x0, y.repeat(count) - y0
        along = np.minimum(np.maximum(dx * east + dy * north, 0), length)
        dx -= along * east
        dy -= along * north
        distance = np.sqrt(dx * dx + dy * dy) + 1e-9
        dx /= distance
        dy /= distance
        least = np.minimum.reduceat(distance, count.cumsum() - count)
        lead = distance - least.repeat(count)
        best = np.empty(count.size, np.intp)
        ties = (lead == 0).nonzero()[0]
        best[np.arange(count.size).repeat(count)[ties]] = ties
        # The distance to a segment is convex, so it stays above its tangent plane, and the distance to the best one
        # rises above its own by no more than r² / 2d. Segments that lie the same way cannot make up much of a lead.
        turn = np.sqrt((dx - dx[best].repeat(count)) ** 2 + (dy - dy[best].repeat(count)) ** 2)
        gain = np.minimum(turn + (radius / (2 * least)).repeat(count), 2)
        return lead <= gain * radius.repeat(count)

    def _measure(self, chosen: np.ndarray, count: np.ndarray, centre: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """Each tile's distances. Positions are taken from the tile's centre, so Float32 is exact enough."""
        x0, y0, east, north, length = self._segments.take(chosen, axis=1)
        dx, dy = centre[0].repeat(count) - x0, centre[1].repeat(count) - y0
        along = dx * east + dy * north
        columns = np.array([east, north, dx * north - dy * east, -along, length - along], np.float32)
        east, north, across, start, end = columns[..., None]
        dx, dy = offsets.repeat(count, axis=1)
        along = dx * east + dy * north
        along -= np.minimum(np.maximum(along, start), end)
        across = dx * north - dy * east + across
        return np.sqrt(np.minimum.reduceat(along * along + across * across, count.cumsum() - count))
