"""A fine histogram of any number of values, made in one pass."""

from __future__ import annotations

import threading

import numpy as np

BINS = 2**14


class Summary:
    """At most `BINS` bins, each with its `count` and its `low` and `high` values, in order.

    A bin holds the values whose floating-point bits agree but for the last few, and as few are dropped as `BINS`
    allows. So few distinct values are kept exactly, a long tail costs the bulk no resolution, and the result does
    not depend on how the values were divided into blocks. Any thread may `add`.
    """

    def __init__(self) -> None:
        self.low = self.high = np.empty(0, np.float32)
        self.count = np.empty(0, np.int64)
        self._dropped = 0
        self._lock = threading.Lock()

    def add(self, values: np.ndarray, ordered: bool = False) -> None:
        if not values.size:
            return
        values = values.ravel() + np.float32(0)  # a copy in floating point, with no negative zero
        if not ordered:
            values.sort()
        dropped, starts = _bins(values, self._dropped)
        stops = np.append(starts[1:], values.size)
        with self._lock:
            low = np.concatenate([self.low, values[starts]])
            order = np.argsort(low, kind="stable")
            self._dropped, merged = _bins(low[order], max(dropped, self._dropped))
            self.low = low[order[merged]]
            self.high = np.maximum.reduceat(np.concatenate([self.high, values[stops - 1]])[order], merged)
            self.count = np.add.reduceat(np.concatenate([self.count, stops - starts])[order], merged)

    @property
    def middle(self) -> np.ndarray:
        return (self.low.astype(float) + self.high) / 2

    def median(self) -> float:
        return float(self.middle[np.searchsorted(np.cumsum(self.count), self.count.sum() / 2)])


def _bins(ordered: np.ndarray, dropped: int) -> tuple[int, np.ndarray]:
    """The fewest bits to drop, but no fewer than given, and where the bins then start."""
    bits = ordered.view(f"u{ordered.itemsize}")
    change = bits[1:] ^ bits[:-1]
    while np.count_nonzero(boundary := change >= bits.dtype.type(1 << dropped)) >= BINS:
        dropped += 1
    return dropped, np.append(0, np.flatnonzero(boundary) + 1)
