"""Fitting a recipe fold by fold, and what the held-out samples then tell."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Callable, TypeVar

import numpy as np

from ..classes.conform import Conversion
from ..folds import subsample
from ..metrics import auc
from ..models.model import Model, Recipe
from ..parallel import imap
from ..progress import Progress
from ..samples.samples import Rows

R = TypeVar("R")

_SHUFFLES = 5
_SHUFFLED_ROWS = 4000


def each_fold(
    recipe: Recipe, rows: Rows, fold: np.ndarray, work: Callable[[Model, Rows], R], progress: Progress
) -> Iterator[R]:
    """For each fold, fit the whole recipe to the others, and yield `work(model, held-out rows)`."""

    def run(index: int) -> R:
        return work(recipe.fit(rows.take(fold != index), progress.quiet()), rows.take(fold == index))

    return imap(run, range(fold.max() + 1), progress)


def held_out_scores(recipe: Recipe, rows: Rows, fold: np.ndarray, progress: Progress) -> np.ndarray:
    scores = np.empty(len(rows))
    for index, found in enumerate(each_fold(recipe, rows, fold, lambda m, held: m.predict(held, progress), progress)):
        scores[fold == index] = found
    return scores


def fold_aucs(presence: np.ndarray, scores: np.ndarray, fold: np.ndarray) -> np.ndarray:
    """Each fold's own AUC, since scores from different fits need not be comparable. NaN if it lacks a side."""
    parts = [(presence[fold == index], scores[fold == index]) for index in range(fold.max() + 1)]
    return np.array([auc(found, given) if 0 < found.sum() < found.size else np.nan for found, given in parts])


@dataclass(frozen=True)
class Shuffled:
    """Held-out scores, and for each fold and factor the AUC that is lost when the factor is shuffled."""

    scores: np.ndarray
    losses: np.ndarray


def shuffle_factors(recipe: Recipe, rows: Rows, fold: np.ndarray, seed: int, progress: Progress) -> Shuffled:
    def work(model: Model, held: Rows) -> tuple[np.ndarray, list[float]]:
        scores = model.predict(held, progress)
        kept = subsample(held.presence, held.groups, _SHUFFLED_ROWS, seed)
        presence, rng = held.presence[kept], np.random.default_rng(seed)
        orders = np.concatenate([rng.permutation(kept) for _ in range(_SHUFFLES)])
        values = Conversion(held.factors, model.factors)(held.values)
        repeated = [each[np.tile(kept, _SHUFFLES)] for each in values]
        scorer, losses = model.scorer(orders.size * len(values)), []
        for index, each in enumerate(values):
            trials = scorer([*repeated[:index], each[orders], *repeated[index + 1 :]], progress).reshape(_SHUFFLES, -1)
            losses.append(auc(presence, scores[kept]) - float(np.mean([auc(presence, trial) for trial in trials])))
        return scores, losses

    scores, losses = np.empty(len(rows)), []
    for index, (found, lost) in enumerate(each_fold(recipe, rows, fold, work, progress)):
        scores[fold == index] = found
        losses.append(lost)
    return Shuffled(scores, np.array(losses))
