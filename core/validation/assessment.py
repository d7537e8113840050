"""What a freshly trained learner can honestly say of itself."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..folds import random_folds
from ..models.learned import LearnerModel
from ..progress import Progress
from ..table import Table, table
from .held_out import Folds, fold_aucs

FOLDS = 5


@dataclass(frozen=True)
class Assessment:
    """`folds` is 0 for out-of-bag figures, and None if there are too few features to hold any out.

    `scores` and `auc` are held out. They are missing where tuning has seen all the samples, which would flatter them.
    """

    importance: Table
    folds: int | None
    scores: np.ndarray | None = None
    auc: float | None = None


def assess(model: LearnerModel, progress: Progress) -> Assessment:
    rows, seed = model.rows, model.recipe.seed
    features = min(np.unique(rows.groups[side]).size for side in (rows.presence, ~rows.presence))
    bagged = model.fit.out_of_bag(model.recipe.design(rows)[1], seed, progress) if features > 1 else None
    if bagged:
        (scores, losses), fold, folds = bagged, np.zeros(len(rows), int), 0
    elif features > 1:
        fold = random_folds(rows.presence, rows.groups, FOLDS, seed)
        fitted = Folds.fit(model.settled(), rows, fold, progress.part(0, 0.8))
        scores, losses, folds = (
            fitted.scores(progress),
            fitted.losses(seed, progress.part(0.8, 1)).mean(axis=0),
            len(fitted.models),
        )
    else:
        return Assessment(_importance(model, np.full(len(model.factors), np.nan)), None)
    if model.settled().settings != model.recipe.settings:
        return Assessment(_importance(model, losses), folds)
    return Assessment(_importance(model, losses), folds, scores, float(fold_aucs(rows.presence, scores, fold).mean()))


def _importance(model: LearnerModel, losses: np.ndarray) -> Table:
    order = np.argsort(-losses, kind="stable")
    columns = {"factor": [model.factors[index].name for index in order], "importance": losses[order]}
    if own := model.fit.influence():
        factors = [column.factor for column in model.encoder.columns]
        columns[own[0]] = np.bincount(factors, own[1], len(model.factors))[order]
    return table(**columns)
