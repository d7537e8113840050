"""Trees laid out for the bit-sliced walk of `kernel`."""

from __future__ import annotations

import numpy as np

from .ensemble import LEAF, Ensemble
from .kernel import RING, TILE, WORDS, walk


class Sliced:
    """Gives each row's sum, over the trees, of the whole-numbered `values` of its leaves.

    For each tile the kernel makes a mask per test: the rows at or below a cut, or those of one nominal level. A
    column's tests begin at its entry in `first`.

    A tree's lowest value is given to every row beforehand, so leaves of that value need no work. Leaves of its highest
    value are gathered in one mask of votes. Only the other leaves, and the splits, are steps. A step holds:

    0. a test; or -1 for a leaf; or -2 less an order
    1. and 2. each child: its step; or 0 for the lowest value; or -1 for the highest
    3. a leaf's value, or the highest rank that passes an order
    """

    def __init__(self, trees: Ensemble, values: np.ndarray) -> None:
        source, roots, width = trees.source, trees.starts[:-1], trees.levels.size
        leaf = source == LEAF
        test = np.where(source < width, -1, width - 2 - source)
        cuts, first = [], [0]
        for column, levels in enumerate(trees.levels):
            nodes = np.flatnonzero(source == column)
            used = np.arange(levels - 1) if levels else np.unique(trees.number[nodes])
            test[nodes] = first[-1] + np.searchsorted(used, trees.number[nodes])
            cuts.append(np.append(used, np.inf))
            first.append(first[-1] + used.size + 1)

        lowest = np.minimum.reduceat(np.where(leaf, values, np.iinfo(np.int32).max), roots)
        above = np.where(leaf, values - np.repeat(lowest, trees.sizes), 0)
        highest = np.maximum.reduceat(above, roots)
        visited = ~leaf | ((above > 0) & (above < np.repeat(highest, trees.sizes)))
        visited[roots] = True
        target = np.where(visited, np.cumsum(visited, dtype=np.int32) - 1, -np.sign(above))
        child = np.where(leaf, 0, trees.first_child)[visited]
        number = np.where(leaf, above, np.floor(trees.number.clip(-1, 2**30)).astype(np.int32))
        steps = [test[visited], target[child], target.take(child + 1, mode="clip"), number[visited]]

        starts = np.array(first, np.int32)
        self._base, self._tests = lowest.sum(), first[-1]
        self._tables = (
            np.concatenate(cuts).astype(np.float32),
            starts,
            trees.levels.astype(np.int32),
            trees.ranks.copy(),
            _table(trees.ordered, trees.rank_starts[:-1] - starts[trees.ordered]),
            _table(*steps),
            _table(target[roots], highest),
        )

    def __call__(self, x: np.ndarray) -> np.ndarray:
        rows, width = x.shape
        tiles = -(-rows // TILE)
        padded = np.empty((width, tiles * TILE), np.float32)
        padded[:, :rows], padded[:, rows:] = x.T, x[-1:].T
        totals = _aligned(tiles, TILE, np.int32)
        totals[:] = self._base
        masks = (_aligned(count, WORDS, np.uint64) for count in (self._tests, RING, RING))
        work = np.empty((5, max(RING, self._tests)), np.int32)
        walk(padded.reshape(width, tiles, TILE), *self._tables, *masks, work, totals)
        return totals.ravel()[:rows]


def _table(*columns: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(np.column_stack(columns), np.int32)


def _aligned(rows: int, width: int, dtype: type) -> np.ndarray:
    """An empty array whose rows begin on the processor's cache lines."""
    size = rows * width * np.dtype(dtype).itemsize
    room = np.empty(size + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][:size].view(dtype).reshape(rows, width)
