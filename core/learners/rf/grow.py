"""Grow a forest. scikit-learn spends longer on setting up a small tree than on growing it, so the grower is ours."""

from __future__ import annotations

import numpy as np

from ...parallel import imap
from ...progress import Progress
from ..design import Design
from ..trees.bins import MOST_BINS, Bins
from ..trees.ensemble import LEAF, Ensemble, levels_of
from . import layers
from .bags import MOST_DRAWS, bags, batches, tree_keys


def grow(
    design: Design, count: int, candidates: int, leaf_size: int, seed: int, progress: Progress
) -> tuple[Ensemble, np.ndarray]:
    """The trees, and each column's mean decrease in Gini impurity."""
    bins, levels = Bins(design.x, design.columns), levels_of(design.columns)
    codes, width, nominal = bins.codes(design.x), levels.size, np.flatnonzero(levels)
    small = codes.astype(np.uint8)
    work = min(design.y.size, MOST_DRAWS) * max(candidates, 3)

    def batch(indices: range) -> tuple[Ensemble, np.ndarray]:
        keys = tree_keys(seed, indices)
        drawn = bags(design.y.size, keys)
        tree, rows = np.nonzero(drawn > 0)
        x, y, weight, orders = small.take(rows, axis=0), design.y.take(rows), drawn[tree, rows], []
        for column in nominal:
            level = tree * levels[column] + codes[rows, column]
            orders.append(_ranks(level, y, weight, (keys.size, levels[column])))
            x[:, column] = orders[-1].take(level)
        nodes = layers.grow_trees(x, (2 * weight + y).astype(np.uint8), np.bincount(tree), keys, candidates, leaf_size)

        tree, source, cut, draws, found = np.ascontiguousarray(nodes.T)
        splits, share = np.flatnonzero(source != LEAF), found / draws
        column, impurity = source[splits], 2 * found * (1 - share)
        child = 2 * np.arange(splits.size) + tree[splits] + 1
        gini = np.bincount(column, impurity[splits] - impurity[child] - impurity[child + 1], width)
        number = share.astype(np.float32)
        number[splits] = bins.threshold(column, cut[splits])
        order = width + np.searchsorted(nominal, column) * keys.size + tree[splits]
        source[splits] = np.where(levels[column], order, column)
        ordered, ranks = np.repeat(nominal, keys.size), np.concatenate([[], *map(np.ravel, orders)])
        sizes = np.bincount(tree).astype(np.int32)
        return Ensemble(levels, sizes, source, number, ordered.astype(np.int32), ranks.astype(np.int32)), gini

    parts, ginis = zip(*imap(batch, batches(count, min(layers.MOST_ROWS // work, 2**20 // design.y.size)), progress))
    return Ensemble.join(parts), np.maximum(np.sum(ginis, axis=0) / count, 0)


def _ranks(level: np.ndarray, outcome: np.ndarray, weight: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """Trees by levels: ranks, within a byte, by the share of occurrences in each bag.

    One average row more puts absent levels in the middle.
    """
    draws, found = (np.bincount(level, each, shape[0] * shape[1]).reshape(shape) for each in (weight, weight * outcome))
    share = (found + (found.sum(axis=1) / draws.sum(axis=1))[:, None]) / (draws + 1)
    return share.argsort(kind="stable").argsort() * min(shape[1], MOST_BINS) // shape[1]
