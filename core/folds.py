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


def spatial_folds(presence: np.ndarray, groups: np.ndarray, places: np.ndarray, count: int, seed: int) -> np.ndarray:
    """Cut the area into compact regions with equally many occurrence features, and return each row's region.

    Each cut is a straight line across the longer side of what it divides, the axes being turned at random.
    """
    _, first, member = np.unique(groups, return_index=True, return_inverse=True)
    count = random_folds(presence, groups, count, seed).max() + 1
    angle = np.random.default_rng(seed).uniform(0, np.pi)
    centres = group_centres(places, member) @ np.array(
        [[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]
    )
    fold = np.zeros(first.size, np.intp)

    def cut(inside: np.ndarray, regions: int) -> None:
        if regions == 1:
            return
        along = centres[inside, centres[inside[presence[first[inside]]]].std(axis=0).argmax()]
        order = np.argsort(along, kind="stable")
        occurrences = np.flatnonzero(presence[first[inside[order]]])
        before = occurrences.size * (regions // 2) // regions
        last, following = occurrences[before - 1], occurrences[before]
        line = (along[order[last]] + along[order[following]]) / 2
        near, far = np.split(inside[order], [np.clip(np.searchsorted(along[order], line), last + 1, following)])
        fold[far] += regions // 2
        cut(near, regions // 2)
        cut(far, regions - regions // 2)

    cut(np.arange(first.size), count)
    return fold[member]


def group_centres(places: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """The mean place of each group, which are numbered from 0."""
    return np.column_stack([np.bincount(groups, axis) for axis in places.T]) / np.bincount(groups)[:, None]
