"""Grow a forest's trees with scikit-learn, each from its own seed."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from ...parallel import imap
from ...progress import Progress
from ..design import Design
from ..trees.bins import Bins
from ..trees.ensemble import LEAF, Ensemble
from .bags import bag, batches


def grow(
    design: Design, count: int, candidates: int, leaf_size: int, seed: int, progress: Progress
) -> tuple[Ensemble, np.ndarray]:
    """The trees, and each column's mean decrease in Gini impurity."""
    bins = Bins(design.x, design.columns)
    codes, y, width = bins.codes(design.x).astype(np.float32), design.y.astype(float), len(design.columns)
    nominal = [index for index, column in enumerate(design.columns) if column.levels]

    def batch(indices: Sequence[int]) -> tuple[Ensemble, np.ndarray]:
        children, sources, numbers = [], [], []
        orders: list[tuple[int, np.ndarray]] = []
        gini, state = np.zeros(width), np.random.RandomState([seed % 2**32, indices[0]])
        for index in indices:
            draws = bag(y.size, seed, index)
            rows = np.flatnonzero(draws)
            x, outcome, weight, source = codes[rows], y[rows], draws[rows].astype(float), np.arange(width)
            for column in nominal:
                level = x[:, column].astype(np.intp)
                ranks = _ranks(level, outcome, weight, bins.sizes[column])
                x[:, column], source[column] = ranks[level], width + len(orders)
                orders.append((column, ranks))
            # The variance of an outcome of 0 or 1 is half its Gini impurity, and is quicker to work out.
            grower = DecisionTreeRegressor(max_features=candidates, min_samples_leaf=leaf_size, random_state=state)
            tree = grower.fit(np.asfortranarray(x), outcome, weight, check_input=False).tree_
            split, number = tree.children_left >= 0, tree.value.ravel().copy()
            number[split] = bins.threshold(tree.feature[split], tree.threshold[split].astype(np.intp))
            children.append(np.column_stack([tree.children_left, tree.children_right]))
            sources.append(np.where(split, source[tree.feature * split], LEAF))
            numbers.append(number)
            gini += 2 * weight.sum() * tree.compute_feature_importances(normalize=False)
        sizes = np.array([number.size for number in numbers])
        nodes = np.concatenate(children), np.concatenate(sources), np.concatenate(numbers)
        return Ensemble.of(design.columns, sizes, *nodes, orders), gini

    parts, ginis = zip(*imap(batch, batches(count, y.size), progress))
    return Ensemble.join(parts), np.maximum(np.sum(ginis, axis=0) / count, 0)


def _ranks(level: np.ndarray, outcome: np.ndarray, weight: np.ndarray, count: int) -> np.ndarray:
    """Rank levels by their share of occurrences in one bag. One average row more puts absent levels in the middle."""
    occurrences = weight * outcome
    share = (np.bincount(level, occurrences, count) + occurrences.sum() / weight.sum()) / (
        np.bincount(level, weight, count) + 1
    )
    return np.argsort(np.argsort(share, kind="stable"))
