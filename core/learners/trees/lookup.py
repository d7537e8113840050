"""Small trees as tables, which NumPy reads several times faster than scikit-learn walks the trees."""

from __future__ import annotations

import numpy as np

from .ensemble import LEAF, Ensemble

MOST_SPLITS = 10

_BLOCK = 2**17
"""Patterns at a time: they stay in the processor's cache."""


class Lookup:
    """Gives each row's sum of the whole-numbered `values` of its leaves, for trees of at most `MOST_SPLITS` splits.

    Trees are taken in groups. A row's pattern for a group has a bit for each split, set if the row would go right.
    Each column looks up its share of the bits, and the pattern looks up the group's sum.
    """

    def __init__(self, trees: Ensemble, values: np.ndarray) -> None:
        most = max(int(trees.sizes.max()) // 2, 1)
        together, child = MOST_SPLITS // most, trees.first_child
        groups = -(-len(trees) // together)
        tree = np.repeat(np.arange(len(trees)), trees.sizes)
        split = np.where(trees.source == LEAF, 0, (child - trees.starts[tree]) // 2)

        node, patterns = trees.starts[:-1, None], np.arange(2**most)
        for _ in range(most):
            node = np.where(trees.source[node] == LEAF, node, child[node] + (patterns >> split[node] & 1))
        leaves = np.pad(values[node], ((0, groups * together - len(trees)), (0, 0))).reshape(groups, together, -1)
        sums = leaves[:, 0]
        for member in range(1, together):
            sums = (leaves[:, member, :, None] + sums[:, None, :]).reshape(groups, -1)
        self._sums, self._starts = sums.ravel(), np.arange(groups) * sums.shape[1]

        group, bit = tree // together, (1 << (tree % together * most + split)).astype(np.uint16)
        column_of = np.append(np.arange(trees.levels.size), [*trees.ordered, LEAF])[trees.source]
        self._columns = []
        for column in np.unique(column_of[column_of != LEAF]).astype(int):
            nodes, levels = np.flatnonzero(column_of == column), trees.levels[column]
            cuts = np.arange(levels - 1, dtype=np.float32) if levels else np.unique(trees.number[nodes])
            codes = np.arange(cuts.size + 1)[:, None]
            if levels:
                right = (
                    trees.ranks[trees.rank_starts[trees.source[nodes] - trees.levels.size] + codes]
                    > trees.number[nodes]
                )
            else:
                right = codes > np.searchsorted(cuts, trees.number[nodes])
            users, firsts = np.unique(group[nodes], return_index=True)
            table = np.zeros((codes.size, groups), np.uint16)
            table[:, users] = np.bitwise_or.reduceat(right * bit[nodes], firsts, axis=1)
            self._columns.append((column, cuts, table))

    def __call__(self, x: np.ndarray) -> np.ndarray:
        coded = [(np.searchsorted(cuts, x[:, column]), table) for column, cuts, table in self._columns]
        totals, step = np.empty(len(x), np.int32), max(1, _BLOCK // self._starts.size)
        for start in range(0, len(x), step):
            rows = slice(start, start + step)
            patterns = np.zeros((totals[rows].size, self._starts.size), np.uint16)
            for codes, table in coded:
                patterns |= table.take(codes[rows], axis=0)
            self._sums.take(patterns + self._starts, mode="clip").sum(axis=1, out=totals[rows])
        return totals
