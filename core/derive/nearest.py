"""The exact distance from every cell's centre to the nearest of many segments.

The grid is halved again and again into square tiles. Each tile inherits its parent's segments and drops those that
cannot be the nearest anywhere within it. Tiles of 4 by 4 cells are left with a handful, which are measured directly.
So the cost grows with the cells plus the segments, and it does not matter whether those lie on the grid.

Lines are often drawn far more finely than the cells. So segments are gathered into runs a few cells long, and in the
large tiles the first segment of each run, its leader, stands for it.
"""

from __future__ import annotations

import numpy as np

from ..progress import Progress
from ..raster.grid import Window
from .plane import Plane
from .segments import ramps

_LEAF = 4
_TILE = 256
# The length of a run, and the side of the tiles in which runs give way to their segments. Both are in cells.
_RUN = 3
_FINE = 32
# About this many pairs of a tile and a segment are worked on at once.
_PAIRS = 1 << 15
_CORNERS = np.array([[0], [1], [_TILE], [_TILE + 1]])
_MEMBERS = (np.arange(_LEAF)[:, None] * _TILE + np.arange(_LEAF)).reshape(-1, 1)


class Nearest:
    """Distances in metres to segments that are given in metres on the plane. Any thread may ask."""

    def __init__(self, segments: np.ndarray, plane: Plane) -> None:
        self._plane, self._table = plane, _table(segments)
        self._slack = _RUN * min(plane.ground.cell_size())
        travel = self._table[5].copy()
        travel[1:] += np.hypot(*(segments[:2, 1:] - segments[2:, :-1]))
        # So the whole of a run lies within the slack of its leader.
        self._leaders = np.flatnonzero(np.diff(travel.cumsum() // self._slack, prepend=-1))
        self._sizes = np.diff(self._leaders, append=travel.size)
        if self._leaders.size == travel.size:
            self._slack = 0.0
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
        """The runs that the large tile round a cell keeps."""
        grid = self._plane.ground.grid
        if size >= 2 * max(grid.width, grid.height, _TILE):
            return np.arange(self._leaders.size, dtype=np.int32)
        key = col, row, _ = col - col % size, row - row % size, size
        if key in self._kept:
            return self._kept[key]
        shares = np.linspace(0, 1, 9)
        x, y = self._plane.lattice(
            col + shares * min(size, grid.width - col), row + shares * min(size, grid.height - row)
        )
        chosen, radius = self._candidates(col, row, 2 * size), float(np.hypot(x - x[4, 4], y - y[4, 4]).max())
        centre = np.array([x[4, 4], y[4, 4]])[:, None, None]
        table = self._table.take(self._leaders.take(chosen), axis=1)
        kept = chosen[_contenders(table, np.array([chosen.size]), centre, radius, self._slack)[1]]
        if size > _TILE:
            self._kept[key] = kept
        return kept

    def _tile(self, col: int, row: int) -> np.ndarray:
        centres = np.arange(_TILE) + 0.5
        cells = self._plane.lattice(col + centres, row + centres).reshape(2, -1)
        runs = self._candidates(col, row, _TILE)
        sizes = self._sizes.take(runs)
        table = self._table.take(self._leaders.take(runs).repeat(sizes) + ramps(sizes), axis=1)
        return _Search(cells, table, sizes, self._slack).result


class _Search:
    """The distances from one tile's cells to a table of segments, which form runs of these sizes."""

    def __init__(self, cells: np.ndarray, table: np.ndarray, sizes: np.ndarray, slack: float) -> None:
        # Positions are taken from the tile's first cell, and each segment from its point nearest to that. All are then
        # small, so Float32 is exact enough.
        table[:2] -= cells[:, :1]
        along = np.clip(-(table[:2] * table[2:4]).sum(axis=0), *table[4:])
        table[:2] += along * table[2:4]
        table[4:] -= along
        self._cells, self._table = (cells - cells[:, :1]).astype(np.float32), table.astype(np.float32)
        leaders = sizes.cumsum() - sizes
        self._slack, self._sizes = slack, sizes.repeat(sizes)
        self.result = np.empty((_TILE, _TILE), np.float32)
        self._descend(_TILE, np.zeros(1, np.intp), np.array([leaders.size]), leaders)

    def _descend(self, size: int, first: np.ndarray, count: np.ndarray, which: np.ndarray) -> None:
        """Work out the tiles that begin at the cells `first`. `which` lists their segments, `count` for each."""
        if which.size > _PAIRS and first.size > 1:
            half = first.size // 2
            cut = count[:half].sum()
            self._descend(size, first[:half], count[:half], which[:cut])
            self._descend(size, first[half:], count[half:], which[cut:])
            return
        table = self._table.take(which, axis=1)
        if size == _LEAF:
            dx, dy = _offsets(table, count, self._cells.take(first + _MEMBERS, axis=1))
            squares = np.minimum.reduceat(dx * dx + dy * dy, count.cumsum() - count, axis=1)
            self.result.ravel()[first + _MEMBERS] = np.sqrt(squares)
            return
        size //= 2
        quarters = first + _CORNERS * size
        outline = self._cells.take(quarters + _CORNERS[..., None] * (size - 1), axis=1)
        centres = outline.sum(axis=1) / 4
        radius = float(np.square(outline - centres[:, None]).sum(axis=0).max()) ** 0.5
        count, kept = _contenders(table, count, centres, radius, self._slack if size >= _FINE else 0.0)
        which = which.take(kept)
        if size == _FINE:
            sizes = self._sizes.take(which)
            count, which = np.add.reduceat(sizes, count.cumsum() - count), which.repeat(sizes) + ramps(sizes)
        self._descend(size, quarters.ravel(), count, which)


def _table(segments: np.ndarray) -> np.ndarray:
    """A column for each segment: a point's x and y, its unit vector, and how far along that it starts and ends."""
    table = np.zeros((6, segments.shape[1]))
    table[:2] = segments[:2]
    heading, length = np.subtract(segments[2:], segments[:2], out=table[2:4]), table[5]
    np.hypot(heading[0], heading[1], out=length)
    heading /= np.maximum(length, 1e-300)
    heading[0, length == 0] = 1
    return table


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


def _contenders(
    table: np.ndarray, count: np.ndarray, centres: np.ndarray, radius: float, slack: float
) -> tuple[np.ndarray, np.ndarray]:
    """For each centre, how many segments may come within `slack` of being the nearest in its circle, and which."""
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
    kept = (lead <= np.minimum(gain, 2, out=gain) + slack / radius).nonzero()[0]
    which = np.concatenate([np.arange(table.shape[1])] * centres.shape[1]).take(kept)
    return np.diff(kept.searchsorted(starts), append=kept.size), which
