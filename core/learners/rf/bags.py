"""The rows that each tree of a forest is grown on, and what the other rows say of it."""

from __future__ import annotations

import numpy as np

from ...chance import split_mix
from ...folds import subsample
from ...metrics import auc
from ...parallel import imap
from ...progress import Progress
from ..design import Design
from ..trees.ensemble import Ensemble

MOST_DRAWS = 25_000
"""Bounds the size of a tree, and so the time to grow it, the model file and the time to map."""

_PERMUTED_ROWS = 5000


def tree_keys(seed: int, trees: range) -> np.ndarray:
    return split_mix(np.uint64(seed), np.array(trees, np.uint64))


def bags(rows: int, keys: np.ndarray) -> np.ndarray:
    """Trees by rows: how many times each tree's bootstrap sample holds each row."""
    drawn = split_mix(~keys[:, None], np.arange(min(rows, MOST_DRAWS), dtype=np.uint64)) >> np.uint64(32)
    places = (drawn * np.uint64(rows) >> np.uint64(32)).astype(np.intp) + rows * np.arange(keys.size)[:, None]
    return np.bincount(places.ravel(), minlength=keys.size * rows).reshape(-1, rows)


def batches(trees: int, size: int) -> list[range]:
    size = max(size, 1)
    return [range(start, min(start + size, trees)) for start in range(0, trees, size)]


def out_of_bag(
    trees: Ensemble, grown_from: int, design: Design, seed: int, progress: Progress
) -> tuple[np.ndarray, np.ndarray] | None:
    """Each row's score by the trees that never saw it, and the loss of AUC on permuting each factor.

    Small tables are permuted several times, and large ones only in part. None if some row is in every bag.
    """
    from ..trees.walk import Walker

    count, factor = design.y.size, np.array([column.factor for column in design.columns])
    chosen, rng = subsample(design.y, design.groups, 2 * _PERMUTED_ROWS, seed), np.random.default_rng(seed)
    repeats = int(np.clip(_PERMUTED_ROWS // count, 1, 5))
    sample, factors = design.x[chosen], np.arange(factor.max() + 1)
    permuted = [np.where(factor == one, rng.permutation(sample), sample) for one in np.repeat(factors, repeats)]
    # A row's copies lie together: they mostly take the same path, which the processor then foresees.
    x = np.concatenate([design.x, np.stack(permuted, axis=1).reshape(-1, factor.size)])
    origin = np.concatenate([np.arange(count), np.repeat(chosen, len(permuted))])
    walker = Walker(trees)
    table = np.ascontiguousarray(walker.table(x))

    def batch(indices: range) -> np.ndarray:
        total, voters = sums = np.zeros((2, len(x)))
        for tree, unseen in zip(indices, bags(count, tree_keys(grown_from, indices)) == 0):
            rows = np.flatnonzero(unseen[origin])
            total[rows] += trees.number[trees.starts[tree] + walker.leaves(tree, table.take(rows, axis=0))]
            voters[rows] += 1
        return sums

    total, voters = sum(imap(batch, batches(len(trees), min(25, 2_000_000 // len(x))), progress), np.zeros((2, len(x))))
    if not voters.all():
        return None
    scores, y = total / voters, design.y[chosen]
    after = np.array([auc(y, copy) for copy in scores[count:].reshape(chosen.size, -1).T])
    return scores[:count], auc(y, scores[chosen]) - after.reshape(-1, repeats).mean(axis=1)
