"""A cell's eight neighbours, on arrays that carry a frame of one cell so that no index needs a bounds check."""

from __future__ import annotations

import numpy as np

# Steps in (row, column), clockwise from the top. Direction k and direction (k + 4) % 8 are opposite.
STEPS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
INNER = np.s_[1:-1, 1:-1]
# Whole-grid passes take about this many cells at a time, so that their temporary arrays stay in the cache.
BATCH = 1 << 16


def around(framed: np.ndarray) -> list[np.ndarray]:
    """For each direction, a view of the inner cells' neighbours."""
    height, width = framed.shape
    return [framed[1 + down : height - 1 + down, 1 + right : width - 1 + right] for down, right in STEPS]


def offsets(framed: np.ndarray) -> np.ndarray:
    """What each direction adds to a cell's number."""
    return np.array([down * framed.shape[1] + right for down, right in STEPS])


def strips(framed: np.ndarray) -> list[slice]:
    """Bands of rows whose inner cells cover the array's. Each includes the row above it and the row below."""
    height, width = framed.shape
    rows = max(BATCH // width, 4)
    return [slice(top, min(top + rows + 2, height)) for top in range(0, height - 2, rows)]


def distinct(values: np.ndarray) -> np.ndarray:
    """As `np.unique`, whose overhead would dominate loops that call it thousands of times. Sorts in place."""
    values.sort()
    keep = np.ones(values.size, bool)
    np.not_equal(values[1:], values[:-1], out=keep[1:])
    return values[keep]
