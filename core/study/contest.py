"""Fitting a study's methods, and choosing among them on the training samples alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..learners import learner
from ..models.bivariate import BivariateRecipe
from ..models.ensemble import EnsembleRecipe
from ..models.learned import LearnerRecipe
from ..models.model import Model, Recipe
from ..progress import Progress
from ..samples.samples import Samples
from ..validation.cross import SCHEMES, CrossValidation, cross_validate, fit_all
from .factors import Factors
from .methods import DEFAULT_METHODS, ENSEMBLE, METHODS


@dataclass(frozen=True)
class Rules:
    """`settings` go to each learner that has a setting of that name."""

    methods: Sequence[str]
    settings: Mapping[str, Any]
    folds: int
    repeats: int
    seed: int


def recipes_for(rules: Rules, factors: Factors, progress: Progress) -> list[Recipe]:
    """An ensemble combines the other methods, or the default ones if there are fewer than two others."""
    counted = BivariateRecipe.of("", factors.classed.factors, factors.classed, progress)
    # Learners keep the measured values, but see merged categories as merged.
    plain = tuple(cut if raw.discrete else raw for raw, cut in zip(factors.stack.factors, counted.factors))

    def recipe(method: str) -> Recipe:
        parts = METHODS[method]
        weights = replace(counted, name=parts.weights)
        if not parts.learner:
            return weights
        chosen = learner(parts.learner)
        settings = {name: value for name, value in rules.settings.items() if name in chosen.settings}
        settings = chosen.complete({**settings, **({chosen.variant: parts.variant} if parts.variant else {})})
        if parts.weights:
            return LearnerRecipe(weights.factors, chosen, settings, rules.seed, weights)
        return LearnerRecipe(plain, chosen, settings, rules.seed)

    singles = list({each.method: each for each in (recipe(m) for m in rules.methods if m != ENSEMBLE)}.values())
    if ENSEMBLE not in rules.methods:
        return singles
    members = singles if len(singles) > 1 else [recipe(method) for method in DEFAULT_METHODS if method != ENSEMBLE]
    return [*singles, EnsembleRecipe.of(members, factors.stack, rules.folds, rules.seed)]


@dataclass(frozen=True)
class Contest:
    """`best` is the index of the chosen model."""

    models: list[Model]
    cross: CrossValidation
    best: int


def hold_contest(recipes: Sequence[Recipe], training: Samples, rules: Rules, progress: Progress) -> Contest:
    cross = cross_validate(recipes, training, rules.folds, rules.repeats, rules.seed, progress.part(0, 0.88))
    return Contest(fit_all(recipes, training.rows, progress.part(0.88, 1)), cross, _choose(recipes, cross, rules.folds))


def _choose(recipes: Sequence[Recipe], cross: CrossValidation, folds: int) -> int:
    """The highest mean of the random and the spatial AUC, or the ensemble if it is within a standard error of that.

    Among near equals the lead is mostly luck, and the ensemble depends least on it. Folds share their training
    samples, so the error is Nadeau and Bengio's (2003).
    """
    merits = [np.mean([cross.mean(index, scheme) for scheme in SCHEMES]) for index in range(len(recipes))]
    leader = int(np.argmax(merits))
    for index, recipe in enumerate(recipes):
        if isinstance(recipe, EnsembleRecipe):
            gaps = cross.aucs(leader, "") - cross.aucs(index, "")
            if merits[leader] - merits[index] <= gaps.std(ddof=1) * np.sqrt(1 / gaps.size + 1 / (folds - 1)):
                return index
    return leader
