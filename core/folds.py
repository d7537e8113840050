"""Partitions of samples that keep each feature's cells together."""

from __future__ import annotations

import numpy as np

from .errors import UserError
from .i18n import tr


def random_folds(presence: np.ndarray, groups: np.ndarray, count: int, seed: int) -> np.ndarray:
    """Deal whole groups into folds, each with its share of the occurrences and of the absences.

    Returns each row's fold, from 0. There are fewer than `count` folds where a side has fewer groups than that.
    """
    _, first, member = np.unique(groups, return_index=True, return_inverse=True)
    sides = [side for side in (np.flatnonzero(presence[first]), np.flatnonzero(~presence[first])) if side.size]
    count = min(count, *(side.size for side in sides))
    if count < 2:
        raise UserError(
            tr("Folds need at least two occurrence features and two absences. Add more samples to the training data.")
        )
    rng = np.random.default_rng(seed)
    fold = np.empty(first.size, np.intp)
    order = np.concatenate([rng.permutation(side) for side in sides])
    fold[order] = np.arange(order.size) % count
    return fold[member]


def subsample(presence: np.ndarray, groups: np.ndarray, size: int, seed: int) -> np.ndarray:
    """The sorted indices of at most `size` rows, with each side's share kept.

    Features are the evidence, so as many as possible stay: the largest give up cells first, and whole features are
    left out only when one cell of each is still too many.
    """
    if presence.size <= size:
        return np.arange(presence.size)
    rng = np.random.default_rng(seed)
    wanted = int(np.clip(round(size * presence.mean()), min(presence.sum(), size // 10), size))
    kept = []
    for side, quota in ((presence, wanted), (~presence, size - wanted)):
        rows = rng.permutation(np.flatnonzero(side))
        kept.append(rows[np.argsort(rank_in_group(groups[rows]), kind="stable")[:quota]])
    return np.sort(np.concatenate(kept))


def rank_in_group(groups: np.ndarray) -> np.ndarray:
    """How many earlier rows share each row's group."""
    order = np.argsort(groups, kind="stable")
    rank = np.empty(groups.size, np.intp)
    rank[order] = np.arange(groups.size) - np.searchsorted(groups[order], groups[order])
    return rank
