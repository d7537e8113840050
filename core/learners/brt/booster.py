"""Friedman's stochastic gradient boosting with Bernoulli loss, as R's gbm does it.

scikit-learn's exact booster is several times slower than gbm, and its histogram booster has no bag fraction.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csc_array

from ...metrics import logistic
from ..design import Design
from ..trees.bins import MOST_BINS, Bins
from ..trees.ensemble import LEAF, Ensemble
from .recipe import Recipe
from .splits import Splitter, pack

_LEAF_SIZE = 10
_LONGEST_STEP = 20.0
"""In log-odds, before the learning rate. Newton's step has no bound in a leaf whose scores are all near 0 or 1."""


@dataclass(frozen=True)
class Task:
    """One model to boost: all rows' predictors, the flags of those to learn from, and a seed for the bags."""

    x: np.ndarray
    training: np.ndarray
    seed: tuple[int, int]


@dataclass(frozen=True)
class Round:
    """One new tree per model. The children of its split k, made at node `parent[k]`, are nodes 2k + 1 and 2k + 2.

    All but `values` are indexed by split and then by model. A split whose `gain` is 0 was not made.
    """

    parent: np.ndarray
    column: np.ndarray
    goes_left: np.ndarray
    gain: np.ndarray
    values: np.ndarray


class Booster:
    """Boosts several models in step, such as those of folds, so that each call of NumPy serves them all.

    `log_odds` has each model's scores of all rows, held-out ones too.
    """

    def __init__(self, design: Design, tasks: Sequence[Task], recipe: Recipe) -> None:
        self._y, self._columns, self._recipe = design.y, design.columns, recipe
        rows, width = design.x.shape
        self._bins = [
            Bins(task.x[task.training], design.columns, min(max(rows // 32, 64), MOST_BINS)) for task in tasks
        ]
        leaf_size = int(np.clip(rows * recipe.bag_fraction / 6, 1, _LEAF_SIZE))
        self._splitter = Splitter(np.max([bins.sizes for bins in self._bins], axis=0), design.columns, leaf_size)
        self._training = np.array([task.training for task in tasks])
        self._generators = [np.random.default_rng(task.seed) for task in tasks]

        # Each row's place, for each column, in the histograms of all models laid end to end.
        starts = self._splitter.starts
        places = np.array(
            [bins.codes(task.x) + starts[:-1] + k * starts[-1] for k, (bins, task) in enumerate(zip(self._bins, tasks))]
        )
        self._by_row = places.astype(np.int32).reshape(-1, width)
        self._by_column = np.ascontiguousarray(places.transpose(0, 2, 1))
        self._ones = np.ones(places.size, np.int64)
        self._all_rows = self._incidence(self._by_row)

        share = np.array([design.y[task.training].mean() for task in tasks]).clip(1e-6, 1 - 1e-6)
        self.intercepts = np.log(share / (1 - share))
        self.log_odds = np.repeat(self.intercepts[:, None], rows, axis=1)

    def _incidence(self, places: np.ndarray) -> csc_array:
        """The matrix that turns these rows' packed residuals into histograms."""
        bounds = np.arange(0, places.size + 1, places.shape[1], dtype=np.int32)
        shape = len(self._bins) * self._splitter.column.size, len(places)
        return csc_array((self._ones[: places.size], places.ravel(), bounds), shape)

    def advance(self) -> Round:
        """Add a tree to each model."""
        draws = np.array([generator.random(self._y.size, np.float32) for generator in self._generators])
        bag = (draws < self._recipe.bag_fraction) & self._training
        chance = logistic(self.log_odds)
        residuals = (self._y - chance) * bag
        node, (parent, column, goes_left, gain) = self._grow(pack(residuals) * bag, bag)

        count, size = len(bag), 2 * self._recipe.complexity + 1
        leaf = (node + size * np.arange(count)[:, None]).ravel()
        curvature = np.bincount(leaf, (chance * (1 - chance) * bag).ravel(), count * size)
        steps = np.bincount(leaf, residuals.ravel(), count * size) / (curvature + 1e-12)
        values = self._recipe.learning_rate * steps.clip(-_LONGEST_STEP, _LONGEST_STEP)
        self.log_odds += values.take(leaf).reshape(bag.shape)
        return Round(parent, column, goes_left, gain, values.reshape(count, size))

    def _grow(self, packed: np.ndarray, bag: np.ndarray) -> tuple[np.ndarray, tuple[np.ndarray, ...]]:
        """Split each tree's best leaf, again and again. Gives the node that each row ends in, and the splits."""
        count, complexity = len(bag), self._recipe.complexity
        models, shape = np.arange(count), (2 * complexity + 1, count)
        histograms = np.empty((*shape, self._splitter.column.size), np.int64)
        histograms[0] = (self._all_rows @ packed.ravel()).reshape(count, -1)
        best = np.zeros(shape), np.zeros(shape, np.intp), np.zeros(shape, bool), np.zeros(histograms.shape, bool)
        node, made = np.zeros(bag.shape, np.uint8), []
        for split in range(complexity):
            first = 2 * split + 1
            new = slice(max(first - 2, 0), first)
            for table, found in zip(best, self._splitter.best(histograms[new].reshape(-1, histograms.shape[2]))):
                table[new] = found.reshape(table[new].shape)
            parent = best[0].argmax(axis=0)
            gain, column, left_smaller, goes_left = (table[parent, models] for table in best)
            best[0][parent, models] = 0
            made.append((parent, column, goes_left, gain))

            inside = node == np.where(gain > 0, parent, first).astype(np.uint8)[:, None]
            left = goes_left.take(self._by_column[models, column])
            node += inside * (first + 1 - node - left)
            if split + 1 < complexity:
                rows = np.flatnonzero(inside & bag & (left == left_smaller[:, None]))
                smaller = (self._incidence(self._by_row.take(rows, axis=0)) @ packed.take(rows)).reshape(count, -1)
                histograms[first + ~left_smaller, models] = smaller
                histograms[first + left_smaller, models] = histograms[parent, models] - smaller
        return node, tuple(map(np.array, zip(*made)))

    def trees(self, rounds: Sequence[Round]) -> tuple[Ensemble, np.ndarray]:
        """The first model's trees from these rounds, and each column's summed gain."""
        starts, width = self._splitter.starts, len(self._columns)
        number = np.array([one.values[0] for one in rounds])
        source, children = np.full(number.shape, LEAF), np.zeros((*number.shape, 2), np.intp)
        orders: list[tuple[int, np.ndarray]] = []
        gains = np.zeros(width)
        for tree, one in enumerate(rounds):
            for split in np.flatnonzero(one.gain[:, 0]):
                node, column = (tree, one.parent[split, 0]), one.column[split, 0]
                goes_left = one.goes_left[split, 0, starts[column] : starts[column + 1]]
                children[node] = 2 * split + 1, 2 * split + 2
                gains[column] += one.gain[split, 0]
                if self._columns[column].levels:
                    source[node], number[node] = width + len(orders), 0
                    orders.append((column, ~goes_left))
                else:
                    source[node], number[node] = column, self._bins[0].cuts[column][goes_left.sum() - 1]
        sizes = np.full(len(rounds), number.shape[1])
        return Ensemble.of(self._columns, sizes, children.reshape(-1, 2), source.ravel(), number.ravel(), orders), gains
