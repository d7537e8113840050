"""The table that a learner is trained on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Callable

import numpy as np

from ..folds import random_folds, subsample


@dataclass(frozen=True)
class Column:
    """One predictor. A direction gives two, its sine and cosine, which share a `factor`.

    A nominal column has the names of its `levels`, and holds their indices. `emphasis` multiplies the column after
    any scaling: it carries the index of entropy's factor weight, which scaling would cancel.
    """

    name: str
    factor: int
    levels: tuple[str, ...] = ()
    emphasis: float = 1.0


@dataclass(frozen=True)
class Design:
    """Finite Float32 predictors `x` (rows by columns), the Boolean outcome `y`, and the feature of each row.

    A hybrid's predictors are weights, which depend on the outcome. Its `reweigh` takes the indices of some rows, and
    gives the predictors of all rows, and the columns, under weights fitted to those rows alone.
    """

    x: np.ndarray
    y: np.ndarray
    groups: np.ndarray
    columns: tuple[Column, ...]
    reweigh: Callable[[np.ndarray], tuple[np.ndarray, tuple[Column, ...]]] | None = None

    @property
    def independent(self) -> bool:
        """Whether a row that is merely left out of a fit is unknown to it: no hybrid, and one row per feature."""
        return self.reweigh is None and np.unique(self.groups).size == self.groups.size

    def folds(self, count: int, seed: int) -> Iterator[Fold]:
        """Folds of whole features, with the weights refitted in each. There are fewer where features are few."""
        fold = random_folds(self.y, self.groups, count, seed)
        for index in range(fold.max() + 1):
            train, test = np.flatnonzero(fold != index), np.flatnonzero(fold == index)
            x, columns = self.reweigh(train) if self.reweigh else (self.x, self.columns)
            yield Fold(self._take(train, x, columns), test, x[test], self.y[test])

    def subsample(self, size: int, seed: int) -> Design:
        """At most `size` rows, thinned by feature. The predictors stay as they are."""
        return self._take(subsample(self.y, self.groups, size, seed), self.x, self.columns)

    def _take(self, rows: np.ndarray, x: np.ndarray, columns: tuple[Column, ...]) -> Design:
        outer = self.reweigh

        def reweigh(inner: np.ndarray) -> tuple[np.ndarray, tuple[Column, ...]]:
            everything, refitted = outer(rows[inner]) if outer else (x, columns)
            return everything[rows], refitted

        return Design(x[rows], self.y[rows], self.groups[rows], columns, reweigh if outer else None)


@dataclass(frozen=True)
class Fold:
    """What to fit on, and the held-out rows: their indices, predictors and outcomes."""

    train: Design
    rows: np.ndarray
    x: np.ndarray
    y: np.ndarray
