"""C4.5's choice of a split: the best gain ratio among the columns of at least average information gain."""

from __future__ import annotations

import math

import numpy as np

from ..design import Design
from .tree import Split

FEWEST_TO_BOOST = 5
"""A smaller node keeps its parent's model, so the levels that are this rare share one branch."""


class Splitter:
    """Finds splits for sets of a design's rows. Entropies are in bits, and are summed over rows, not averaged."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.numeric = [index for index, column in enumerate(design.columns) if not column.levels]
        self.nominal = [index for index, column in enumerate(design.columns) if column.levels]
        distinct = [np.unique(design.x[:, index], return_inverse=True) for index in self.numeric]
        self.values = [values for values, _ in distinct]
        # Twice the value's rank plus the outcome: one plain sort then puts both in order.
        self.keys = np.array([2 * ranks + design.y for _, ranks in distinct], np.int32).reshape(-1, design.y.size)
        counts = np.arange(design.y.size + 1)
        self.n_log_n = counts * np.log2(np.maximum(counts, 1))
        # A column that nearly names each row has a gain that means nothing, so it stays out of the average.
        self.typical = np.array([len(column.levels) < 0.3 * design.y.size for column in design.columns])

    def best(self, rows: np.ndarray) -> Split | None:
        y = self.design.y[rows]
        whole = self._entropy(y.size, int(y.sum()))
        gain, spread = np.full(self.typical.size, np.nan), np.ones(self.typical.size)
        fewest = math.ceil(min(max(0.05 * y.size, 2), 25))
        if self.numeric:
            keys = np.sort(self.keys.take(rows, axis=1))
            left, remaining = self._cuts(keys, fewest)
            gain[self.numeric] = np.where(remaining < whole - 1e-6, whole - remaining, np.nan)
            spread[self.numeric] = self._entropy(y.size, left)
        sizes = {}
        for index in self.nominal:
            levels, count = self.design.x[rows, index].astype(np.intp), len(self.design.columns[index].levels)
            sizes[index] = size = np.bincount(levels, minlength=count)
            if np.count_nonzero(size >= 2) >= 2 and size.max() >= FEWEST_TO_BOOST:
                gain[index] = whole - self._entropy(size, np.bincount(levels[y], minlength=count)).sum()
                spread[index] = self.n_log_n[y.size] - self.n_log_n[size].sum()

        counted = np.isfinite(gain) & (self.typical | ~self.typical.any())
        if not counted.any():
            return None
        ratio = np.where(gain >= gain[counted].mean() - 1e-3 * y.size, gain / spread, 0)
        column = int(np.argmax(ratio.round(9)))
        if ratio[column] < 1e-6:
            return None
        if column in sizes:
            common = sizes[column] >= FEWEST_TO_BOOST
            return Split(column, branches=np.where(common, common.cumsum() - 1, common.sum()).astype(np.uint16))
        place = self.numeric.index(column)
        low, high = self.values[place][keys[place, left[place] - 1 : left[place] + 1] >> 1]
        middle = np.float32((float(low) + float(high)) / 2)
        return Split(column, float(middle if middle < high else low))

    def _cuts(self, keys: np.ndarray, fewest: int) -> tuple[np.ndarray, np.ndarray]:
        """For each column: the rows left of its best cut, and the entropy that remains plus the cost of naming it."""
        size = keys.shape[1]
        left = np.arange(fewest, size - fewest + 1)
        before, after = slice(fewest - 1, size - fewest), slice(fewest, size - fewest + 1)
        seen = (keys & 1).cumsum(axis=1, dtype=np.intp)
        remaining = self._entropy(left, seen[:, before]) + self._entropy(size - left, seen[0, -1] - seen[:, before])
        tied = (keys[:, before] | 1) >= keys[:, after]
        remaining[tied] = np.inf
        best = remaining.argmin(axis=1)
        choices = np.maximum(left.size - tied.sum(axis=1), 1)
        return left[best], remaining[np.arange(best.size), best] + np.log2(choices)

    def _entropy(self, size: np.ndarray | int, part: np.ndarray | int) -> np.ndarray:
        return self.n_log_n[size] - (self.n_log_n[part] + self.n_log_n[size - part])
