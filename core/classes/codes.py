"""Quick work on arrays of class codes."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..raster.factor import CIRCULAR

_DENSE = 2**18  # the widest span of codes that gets a plain table


class Lookup:
    """Gives each code's value, and `default` for any other code. `values` may have several columns."""

    def __init__(self, codes: ArrayLike, values: ArrayLike, default: ArrayLike, dtype: type = np.float64) -> None:
        order = np.argsort(codes)
        self._codes = np.asarray(codes, np.int64)[order]
        self._values: np.ndarray = np.concatenate([np.asarray(values, dtype)[order], np.asarray(default, dtype)[None]])
        self._low = min(int(self._codes.min(initial=0)), 0)
        high = max(int(self._codes.max(initial=0)), 255)
        self._dense = self._search(np.arange(self._low, high + 2)) if high - self._low < _DENSE else None

    def __call__(self, codes: np.ndarray) -> np.ndarray:
        if self._dense is None:
            return self._search(codes)
        if codes.dtype == np.uint8:
            return self._dense[-self._low :].take(codes, axis=0, mode="clip")
        # A code that is out of range, on either side, becomes a large unsigned number, and so the last entry.
        shifted = (codes.astype(np.int32) - self._low).view(np.uint32)
        return self._dense.take(shifted, axis=0, mode="clip")

    def _search(self, codes: np.ndarray) -> np.ndarray:
        index = np.searchsorted(self._codes, codes)
        index[np.append(self._codes, np.iinfo(np.int64).max)[index] != codes] = self._codes.size
        return self._values.take(index, axis=0)


def count_codes(codes: np.ndarray) -> dict[int, int]:
    """How often each code occurs."""
    if not codes.size:
        return {}
    low, high = int(codes.min()), int(codes.max())
    if high - low < 16:
        found, counts = np.arange(low, high + 1), np.array([np.count_nonzero(codes == c) for c in range(low, high + 1)])
    elif high - low < _DENSE:
        found, counts = np.arange(low, high + 1), np.bincount(codes.ravel().astype(np.intp) - low)
    else:
        found, counts = np.unique(codes, return_counts=True)
    return dict(zip(found[counts > 0].astype(int).tolist(), counts[counts > 0].tolist()))


def class_of(values: np.ndarray, breaks: Sequence[float], kind: str) -> np.ndarray:
    """The class of each value, from 1. A class holds its lower bound, compared in the values' own precision.

    Directions have flat as class 1, and the sector that spans north as class 2.
    """
    values = values.astype(np.result_type(values, np.float32), copy=False)
    bounds = np.asarray(breaks, values.dtype)
    if kind == CIRCULAR and not np.fmax.reduce(values, axis=None, initial=0) < 360:
        with np.errstate(invalid="ignore"):
            values = np.where(values >= 360, values % 360, values)
    classes = np.ones(values.shape, np.uint8)
    for bound in bounds:
        classes += (values >= bound).view(np.uint8)
    if kind == CIRCULAR:
        sectors = classes + np.uint8(1)
        if bounds.size:
            sectors -= (classes > bounds.size).view(np.uint8) * np.uint8(bounds.size)
        return sectors - (values < 0).view(np.uint8) * (sectors - np.uint8(1))
    return classes
