"""The compiled twin of `layers.grow_trees`: the same trees, node by node, from histograms in place of sorting."""

from __future__ import annotations

import numpy as np
from numba import njit, types
from numba.cpython.unsafe.numbers import trailing_zeros

from ..jit import kernel
from ..trees.ensemble import LEAF
from .chance import COLUMN_BITS, scramble
from .layers import purity_gain

_scramble, _purity_gain = njit(scramble), njit(purity_gain, error_model="numpy")
_WHOLE, _BITS = types.int64[::1], types.uint64[::1]
_ONE, _LAST = np.uint64(1), ~np.uint64(0)


def grow_trees(
    codes: np.ndarray, marks: np.ndarray, sizes: np.ndarray, keys: np.ndarray, candidates: int, leaf_size: int
) -> np.ndarray:
    nodes, room = np.empty((2 * len(codes), 5), np.int32), 2 * int(sizes.max()) + codes.shape[1] + 256
    # Draws in the low half of a number, and occurrences in the high half: one addition counts both.
    counts = (marks >> 1).astype(np.int64) * (1 + ((marks & 1).astype(np.int64) << 32))
    work = np.zeros((7, room), np.uint64)
    return nodes[: _grow(codes, counts, sizes.astype(np.int64), keys, candidates, leaf_size, work, nodes)]


@kernel(types.uint8[:, ::1], _WHOLE, _WHOLE, _BITS, types.int64, types.int64, types.uint64[:, ::1], types.int32[:, ::1])
def _grow(
    codes: np.ndarray,
    counts: np.ndarray,
    sizes: np.ndarray,
    keys: np.ndarray,
    candidates: int,
    leaf_size: int,
    work: np.ndarray,
    nodes: np.ndarray,
) -> int:
    """Fill in `nodes`, and give their number. Each owns a stretch of `rows`, from its entry in `starts` to `stops`."""
    rows, starts, stops, node_keys = work[0], work[1], work[2], work[3]
    lots, histogram, filled = work[4], work[5], work[6]
    width, first_row, root = codes.shape[1], 0, 0
    for tree in range(sizes.size):
        whole = 0
        for place in range(sizes[tree]):
            rows[place] = first_row + place
            whole += counts[first_row + place]
        first_row += sizes[tree]
        starts[0], stops[0], node_keys[0] = 0, sizes[tree], keys[tree]
        nodes[root, 3], nodes[root, 4] = whole & 0xFFFFFFFF, whole >> 32
        node, made = 0, 1
        while node < made:
            start, stop, key = starts[node], stops[node], node_keys[node]
            draws, found = nodes[root + node, 3], nodes[root + node, 4]
            best, best_column, best_cut, best_left = 0.0, LEAF, 0, 0
            if 0 < found < draws and draws >= 2 * leaf_size:
                for column in range(width):
                    lots[column] = _scramble(key, np.uint64(column + 2)) & ~COLUMN_BITS | np.uint64(column)
                for turn in range(width):
                    if best > 0 and turn % candidates == 0:
                        break
                    lot = _LAST
                    for column in range(width):
                        lot = min(lot, lots[column])
                    tried = lot & COLUMN_BITS
                    lots[tried] = _LAST
                    for index in range(start, stop):
                        code = np.uint64(codes[rows[index], tried])
                        histogram[code] += np.uint64(counts[rows[index]])
                        filled[code >> np.uint64(6)] |= _ONE << (code & np.uint64(63))
                    left, previous = 0, 0
                    for word in range(4):
                        bits, filled[word] = filled[word], 0
                        while bits:
                            value = 64 * word + np.int64(trailing_zeros(bits))
                            bits &= bits - _ONE
                            taken = left & 0xFFFFFFFF
                            gain = _purity_gain(float(taken), float(left >> 32), float(draws), float(found)) + 1
                            if (gain > best) & (taken >= leaf_size) & (taken <= draws - leaf_size):
                                best, best_column, best_left = gain, np.int64(tried), left  # type: ignore[assignment]
                                best_cut = (previous + value) >> 1  # type: ignore[assignment]
                            left += np.int64(histogram[np.uint64(value)])  # type: ignore[assignment]
                            histogram[np.uint64(value)], previous = 0, value  # type: ignore[assignment]
            nodes[root + node, 0], nodes[root + node, 1], nodes[root + node, 2] = tree, best_column, best_cut
            if best > 0:
                middle = start
                for index in range(start, stop):
                    row = rows[index]
                    rows[index], rows[middle] = rows[middle], row
                    middle += np.uint64(codes[row, np.uint64(best_column)] <= best_cut)
                starts[made], stops[made], starts[made + 1], stops[made + 1] = start, middle, middle, stop
                node_keys[made], node_keys[made + 1] = _scramble(key, np.uint64(0)), _scramble(key, _ONE)
                child = root + made
                nodes[child, 3], nodes[child, 4] = best_left & 0xFFFFFFFF, best_left >> 32
                nodes[child + 1, 3], nodes[child + 1, 4] = draws - nodes[child, 3], found - nodes[child, 4]
                made += 2
            node += 1
        root += made
    return root
