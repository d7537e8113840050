"""Grow many classification trees at once, one depth at a time, so that each call of NumPy serves all their nodes."""

from __future__ import annotations

import numpy as np

from ...chance import split_mix
from ..trees.ensemble import LEAF

_COLUMN_BITS = np.uint64(0xFFFF)
MOST_ROWS = 2**17
"""In all the bags together. The nodes of one depth can then be numbered in 16 bits."""


def _purity_gain(draws: np.ndarray, found: np.ndarray, all_draws: np.ndarray, all_found: np.ndarray) -> np.ndarray:
    """In proportion, within a node, to the fall in Gini impurity when `draws` go left with `found` occurrences."""
    excess = found * all_draws - draws * all_found
    return excess * excess / (draws * (all_draws - draws) + 1e-300)


def grow_trees(
    codes: np.ndarray, marks: np.ndarray, sizes: np.ndarray, keys: np.ndarray, candidates: int, leaf_size: int
) -> np.ndarray:
    """The nodes in the order of `Ensemble`, as rows: tree, column, highest code to go left, draws and occurrences.

    `codes` (bytes, rows by columns) has the trees' bags, of `sizes` rows, one after another. A row's mark is twice its
    number of draws, plus its outcome. A node's key gives its children's keys, and the order in which it tries the
    columns: `candidates` at a time, until one can part its rows.
    """
    width, layers = codes.shape[1], []
    tree, columns = np.arange(sizes.size), np.arange(width, dtype=np.uint64)
    rows, node = np.arange(len(codes)), np.repeat(tree, sizes)
    while tree.size:
        mark = marks.take(rows)
        draws, found = (np.bincount(node, counts, tree.size) for counts in (mark >> 1, (mark >> 1) * (mark & 1)))
        column, cut = np.full(tree.size, LEAF), np.zeros(tree.size, np.intp)
        mixed = (found > 0) & (found < draws) & (draws >= 2 * leaf_size)
        for first in range(0, width, candidates):
            waiting = mixed & (column == LEAF)
            if not waiting.any():
                break
            lots = np.sort(split_mix(keys[waiting, None], columns + np.uint64(2)) & ~_COLUMN_BITS | columns)
            tried = (lots[:, first : first + candidates] & _COLUMN_BITS).astype(np.intp).T
            inside, owner = _within(waiting, rows, node)
            values = codes.take(tried.take(owner, axis=1) + width * inside)
            totals = draws[waiting], found[waiting]
            choice, cut[waiting], possible = _best(values, marks.take(inside), owner, *totals, leaf_size)
            column[waiting] = np.where(possible, tried[choice, np.arange(choice.size)], LEAF)
        layers.append(np.column_stack([tree, column, cut, draws, found]).astype(np.int32))
        split = column != LEAF
        rows, node = _within(split, rows, node)
        node = 2 * node + (codes.take(column[split].take(node) + width * rows) > cut[split].take(node))
        tree, keys = np.repeat(tree[split], 2), split_mix(keys[split, None], np.arange(2, dtype=np.uint64)).ravel()
    nodes = np.concatenate(layers)
    return nodes.take(np.argsort(nodes[:, 0], kind="stable"), axis=0)


def _within(chosen: np.ndarray, rows: np.ndarray, node: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows of the chosen nodes, and their nodes as numbered among those."""
    kept = np.flatnonzero(chosen.take(node))
    return rows.take(kept), (np.cumsum(chosen) - 1).take(node.take(kept))


def _best(
    values: np.ndarray, marks: np.ndarray, owner: np.ndarray, draws: np.ndarray, found: np.ndarray, leaf_size: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each node's best candidate (a row of `values`), its cut, and whether it has any. The first of equals wins."""
    ordered = values.astype(np.uint32) << 8
    ordered |= (owner << 16 | marks).astype(np.uint32)
    ordered.sort(axis=1)
    sizes = np.bincount(owner)
    starts, weight = np.cumsum(sizes) - sizes, (ordered & 255) >> 1
    left, found_left = (
        counts.cumsum(axis=1, dtype=np.int32) - np.repeat(np.cumsum(total) - total, sizes)
        for counts, total in ((weight, draws), (weight * (ordered & 1), found))
    )
    draws = np.repeat(draws, sizes)
    gains = _purity_gain(left, found_left, draws, np.repeat(found, sizes)) + 1
    ordered >>= 8
    gains[:, :-1] *= ordered[:, :-1] != ordered[:, 1:]
    gains *= (left >= leaf_size) & (left <= draws - leaf_size)

    highest = np.maximum.reduceat(gains, starts, axis=1)
    choice, best = highest.argmax(axis=0), highest.max(axis=0)
    places = np.repeat(choice * owner.size, sizes) + np.arange(owner.size)
    peaks = np.flatnonzero(gains.take(places) == np.repeat(best, sizes))
    place = places.take(peaks.take(np.searchsorted(peaks, starts)))
    return choice, ((ordered.take(place) & 255) + (ordered.take(place + 1) & 255)) >> 1, best > 0
