"""The best split of many nodes at once, from histograms of their residuals.

A histogram's entry packs a sum of rounded residuals and a count into one integer. So one pass fills both, a child's
histogram is exactly its parent's less its sibling's, and no result depends on the order of adding.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..design import Column

_COUNT_BITS = 23
_SCALE = 2.0**16


def pack(residuals: np.ndarray) -> np.ndarray:
    return ((residuals * _SCALE).astype(np.int64) << _COUNT_BITS) + 1


def _unpack(entries: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return (entries >> _COUNT_BITS).astype(float), (entries & (2**_COUNT_BITS - 1)).astype(float)


class Splitter:
    """A histogram has the bins of all columns side by side: `sizes` of them per column, beginning at `starts`."""

    def __init__(self, sizes: np.ndarray, columns: Sequence[Column], leaf_size: int) -> None:
        self.starts = np.append(0, np.cumsum(sizes))
        self.column = np.repeat(np.arange(sizes.size), sizes)
        self._nominal = np.flatnonzero(np.repeat([bool(column.levels) for column in columns], sizes))
        self._leaf_size = leaf_size

    def best(self, histograms: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """For each histogram: the fall in squared error (0: no split), the column, whether the left child is the
        smaller, and a row of flags that marks the bins, of that column, which go left.
        """
        nodes = np.arange(len(histograms))
        whole = histograms[:, : self.starts[1]].sum(axis=1, keepdims=True)
        total, count = _unpack(whole)
        mean = total / np.maximum(count, 1)
        ordered = histograms.copy()
        if self._nominal.size:
            # The best set of levels is a run of them in the order of their means. An absent level is taken as average.
            entries = histograms[:, self._nominal]
            sums, counts = _unpack(entries)
            means = (sums + 1e-6 * mean) / (counts + 1e-6) + 4 * _SCALE * self.column[self._nominal]
            order = means.argsort(axis=1, kind="stable")
            ordered[:, self._nominal] = entries[nodes[:, None], order]
        ordered[:, self.starts[1:-1]] -= whole
        sums, left = _unpack(ordered.cumsum(axis=1, out=ordered))
        sums -= left * mean
        sums *= sums
        product = left * (count - left)
        least = self._leaf_size * np.maximum(count - self._leaf_size, self._leaf_size)
        sums *= product >= least
        sums /= np.maximum(product, 1, out=product)
        cut = sums.argmax(axis=1)
        goes_left = np.arange(self.column.size) <= cut[:, None]
        if self._nominal.size:
            goes_left[nodes[:, None], self._nominal[order]] = goes_left[:, self._nominal]
        count = count[:, 0]
        return sums[nodes, cut] * count / _SCALE**2, self.column[cut], 2 * left[nodes, cut] < count, goes_left
