"""Fitting a recipe fold by fold, and what the held-out samples then tell."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..folds import subsample
from ..metrics import auc
from ..models.model import Model, Recipe
from ..parallel import imap
from ..progress import Progress
from ..samples.samples import Rows

_SHUFFLES = 5
_SHUFFLED_ROWS = 4000


@dataclass(frozen=True)
class Folds:
    """A model for each fold of `rows`, fitted to the other folds."""

    rows: Rows
    fold: np.ndarray
    models: list[Model]

    @classmethod
    def fit(cls, recipe: Recipe, rows: Rows, fold: np.ndarray, progress: Progress) -> Folds:
        models = imap(
            lambda index: recipe.fit(rows.take(fold != index), progress.quiet()), range(fold.max() + 1), progress
        )
        return cls(rows, fold, list(models))

    def scores(self, progress: Progress) -> np.ndarray:
        """Each row's score from the model that did not see it."""
        scores = np.empty(len(self.rows))
        for index, model in enumerate(self.models):
            scores[self.fold == index] = model.predict(self.rows.take(self.fold == index), progress)
        return scores

    def losses(self, seed: int, progress: Progress) -> np.ndarray:
        """Folds by factors: the held-out AUC that is lost when the factor's values are shuffled."""

        def shuffle(index: int) -> list[float]:
            model, held = self.models[index], self.rows.take(self.fold == index)
            held = held.take(subsample(held.presence, held.groups, _SHUFFLED_ROWS, seed)).conformed(model.factors)
            rng, scorer = np.random.default_rng(seed), model.scorer(held.values.size * _SHUFFLES)
            orders = np.concatenate([rng.permutation(len(held)) for _ in range(_SHUFFLES)])
            repeated, whole = (
                list(np.tile(held.values, _SHUFFLES)),
                auc(held.presence, scorer(list(held.values), progress)),
            )
            losses = []
            for factor, values in enumerate(held.values):
                trials = scorer([*repeated[:factor], values[orders], *repeated[factor + 1 :]], progress)
                losses.append(whole - float(np.mean([auc(held.presence, t) for t in trials.reshape(_SHUFFLES, -1)])))
            return losses

        return np.array(list(imap(shuffle, range(len(self.models)), progress)))


def fold_aucs(presence: np.ndarray, scores: np.ndarray, fold: np.ndarray) -> np.ndarray:
    """Each fold's own AUC, since scores from different fits need not be comparable. NaN if it lacks a side."""
    parts = [(presence[fold == index], scores[fold == index]) for index in range(fold.max() + 1)]
    return np.array([auc(found, given) if 0 < found.sum() < found.size else np.nan for found, given in parts])
