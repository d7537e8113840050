"""The exact distance from every cell's centre to the nearest of many segments.

The grid is halved again and again into square tiles. Each tile inherits its parent's segments and drops those that
cannot be the nearest anywhere within it. Tiles of 4 by 4 cells are left with a handful, which are measured directly.
So the cost grows with the cells plus the segments, and it does not matter whether those lie on the grid.
"""

from __future__ import annotations

import numpy as np

from ..progress import Progress
from ..raster.grid import Window
from .plane import Plane

_LEAF = 4
_TILE = 256
# About this many pairs of a tile and a segment are worked on at once.
_PAIRS = 1 << 15
_CORNERS = np.array([[0], [1], [_TILE], [_TILE + 1]])
_MEMBERS = (np.arange(_LEAF)[:, None] * _TILE + np.arange(_LEAF)).reshape(-1, 1)


class Nearest:
    """Distances in metres to segments that are given in metres on the plane. Any thread may ask.

    A table of segments has a column for each, and these rows: a point's x and y, the unit vector along the segment, and
    how far along that vector from the point the segment starts and ends.
    """

    def __init__(self, segments: np.ndarray, plane: Plane) -> None:
        self._plane = plane
        run = segments[2:] - segments[:2]
        length = np.hypot(*run)
        heading = np.where(length > 0, run / np.maximum(length, 1e-300), [[1.0], [0.0]])
        self._table = np.ascontiguousarray(np.vstack([segments[:2], heading, np.zeros_like(length), length]))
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

    def _candidates(self, col: int, row: int, size: int) -> np.ndarray:
        """The segments that the large tile round a cell keeps."""
        grid = self._plane.ground.grid
        if size >= 2 * max(grid.width, grid.height, _TILE):
            return np.arange(self._table.shape[1], dtype=np.int32)
        key = col, row, _ = col - col % size, row - row % size, size
        if key in self._kept:
            return self._kept[key]
        shares = np.linspace(0, 1, 9)
        x, y = self._plane.lattice(
            col + shares * min(size, grid.width - col), row + shares * min(size, grid.height - row)
        )
        chosen, radius = self._candidates(col, row, 2 * size), float(np.hypot(x - x[4, 4], y - y[4, 4]).max())
        centre = np.array([x[4, 4], y[4, 4]])[:, None, None]
        kept = chosen[_contenders(self._table.take(chosen, axis=1), np.array([chosen.size]), centre, radius)[1]]
        if size > _TILE:
            self._kept[key] = kept
        return kept

    def _tile(self, col: int, row: int) -> np.ndarray:
        centres = np.arange(_TILE) + 0.5
        cells = self._plane.lattice(col + centres, row + centres).reshape(2, -1)
        # Positions are taken from the tile's first cell, and each segment from its point nearest to that. All are then
        # small, so Float32 is exact enough.
        table = self._table.take(self._candidates(col, row, _TILE), axis=1)
        table[:2] -= cells[:, :1]
        along = np.clip(-(table[:2] * table[2:4]).sum(axis=0), *table[4:])
        table[:2] += along * table[2:4]
        table[4:] -= along
        cells, result = (cells - cells[:, :1]).astype(np.float32), np.empty(_TILE**2, np.float32)
        _descend(cells, result, _TILE, np.zeros(1, np.intp), np.array([along.size]), table.astype(np.float32))
        return result.reshape(_TILE, _TILE)


def _descend(
    cells: np.ndarray, result: np.ndarray, size: int, first: np.ndarray, count: np.ndarray, table: np.ndarray
) -> None:
    """Work out the tiles that begin at the cells `first`. `table` lists their segments, `count` of them for each."""
    if table.shape[1] > _PAIRS and first.size > 1:
        half = first.size // 2
        cut = count[:half].sum()
        _descend(cells, result, size, first[:half], count[:half], table[:, :cut])
        _descend(cells, result, size, first[half:], count[half:], table[:, cut:])
    elif size == _LEAF:
        dx, dy = _offsets(table, count, cells.take(first + _MEMBERS, axis=1))
        result[first + _MEMBERS] = np.sqrt(np.minimum.reduceat(dx * dx + dy * dy, count.cumsum() - count, axis=1))
    else:
        size //= 2
        quarters = first + _CORNERS * size
        outline = cells.take(quarters + _CORNERS[..., None] * (size - 1), axis=1)
        centres = outline.sum(axis=1) / 4
        radius = float(np.square(outline - centres[:, None]).sum(axis=0).max()) ** 0.5
        count, kept = _contenders(table, count, centres, radius)
        _descend(cells, result, size, quarters.ravel(), count, table.take(kept, axis=1))


def _offsets(table: np.ndarray, count: np.ndarray, places: np.ndarray) -> np.ndarray:
    """The vectors from the nearest point of each segment to its tile's places, which are (x and y, place, tile)."""
    offsets = places.repeat(count, axis=2)
    offsets -= table[:2, None]
    (dx, dy), (east, north, start, end) = offsets, table[2:]
    along = dx * east
    along += dy * north
    np.minimum(np.maximum(along, start, out=along), end, out=along)
    dx -= along * east
    dy -= along * north
    return offsets


def _contenders(table: np.ndarray, count: np.ndarray, centres: np.ndarray, radius: float) -> tuple[np.ndarray, ...]:
    """For each centre, how many segments may be the nearest somewhere within `radius` of it, and which they are."""
    offsets = _offsets(table, count, centres).reshape(2, -1)
    count = np.concatenate([count] * centres.shape[1])
    starts = count.cumsum() - count
    distance = np.sqrt(np.einsum("ij,ij->j", offsets, offsets)) + 1e-9
    least = np.minimum.reduceat(distance, starts)
    lead = (distance - least.repeat(count)) / radius
    ties = (lead == 0).nonzero()[0]
    # The distance to a segment is convex, so it stays above its tangent plane, and the distance to the best one rises
    # above its own by no more than r² / 2d. So a segment that lies the same way cannot make up much of a lead.
    offsets /= distance
    offsets -= offsets.take(ties[ties.searchsorted(starts)], axis=1).repeat(count, axis=1)
    gain = np.sqrt(np.einsum("ij,ij->j", offsets, offsets)) + (radius / 2 / least).repeat(count)
    kept = ((lead <= gain) & (lead <= 2)).nonzero()[0]
    which = np.concatenate([np.arange(table.shape[1])] * centres.shape[1]).take(kept)
    return np.diff(kept.searchsorted(starts), append=kept.size), which
