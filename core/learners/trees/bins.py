"""The few values at which trees may cut each predictor. Few cuts make both growing and mapping fast."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..design import Column

MOST_BINS = 255


class Bins:
    """The `codes` of training rows: a number's bin, or a nominal column's level. `sizes` counts them per column."""

    def __init__(self, x: np.ndarray, columns: Sequence[Column], most: int = MOST_BINS) -> None:
        self.cuts = [
            np.arange(len(column.levels) - 1, dtype=np.float32) if column.levels else _cuts(values, most)
            for column, values in zip(columns, x.T)
        ]
        self.sizes = np.array([cuts.size + 1 for cuts in self.cuts])

    def codes(self, x: np.ndarray) -> np.ndarray:
        return np.column_stack([np.searchsorted(cuts, values) for cuts, values in zip(self.cuts, x.T)])

    def threshold(self, column: np.ndarray, code: np.ndarray) -> np.ndarray:
        """The greatest value that has at most this code, for codes other than a column's last."""
        first = np.cumsum(self.sizes - 1) - (self.sizes - 1)
        return np.concatenate(self.cuts)[first[column] + code]


def _cuts(values: np.ndarray, most: int) -> np.ndarray:
    """Cuts halfway between distinct values, making at most `most` bins of about equal counts."""
    distinct, counts = np.unique(values, return_counts=True)
    below = np.arange(distinct.size - 1)
    if distinct.size > most:
        # A very common value, such as a density of 0, takes one bin and leaves the others to the remaining values.
        reached = np.cumsum(np.minimum(counts, values.size / most))
        below = np.intersect1d(below, np.searchsorted(reached, np.arange(1, most) * reached[-1] / most))
    low, high = distinct[below], distinct[below + 1]
    middle = low / 2 + high / 2
    return np.where(middle < high, middle, low)
