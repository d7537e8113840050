"""Several models as one: a weighted mean of their scores, each calibrated to a common scale."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import numpy as np

from .. import limits
from ..classes.conform import Conversion, Values, fitted_to
from ..errors import UserError
from ..folds import random_folds
from ..i18n import tr
from ..metrics import logistic
from ..parallel import imap
from ..progress import Progress
from ..raster.factor import Factor
from ..raster.stack import Stack
from ..samples.samples import Rows
from ..state import Damaged, State, expect
from ..table import Table, table
from ..validation.held_out import Folds, fold_aucs
from .bivariate import BivariateModel
from .learned import LearnerModel
from .model import Model, Recipe, Scorer
from .stacking import learn_combination


@dataclass(frozen=True)
class EnsembleRecipe(Recipe):
    factors: tuple[Factor, ...]
    members: tuple[Recipe, ...]
    folds: int
    seed: int

    @classmethod
    def of(cls, members: Sequence[Recipe], stack: Stack, folds: int, seed: int) -> EnsembleRecipe:
        """A factor that members class in different ways is taken as `stack` has it."""
        members = [part for member in members for part in (member.members if isinstance(member, cls) else [member])]
        if not 2 <= len(members) <= limits.ENSEMBLE_MEMBERS:
            raise UserError(tr("An ensemble needs from 2 to {limit} models.").format(limit=limits.ENSEMBLE_MEMBERS))
        factors: dict[str, Factor] = {}
        for member in members:
            for factor, band in zip(member.factors, fitted_to(stack, member.factors).factors):
                factors[factor.key] = factor if factors.get(factor.key, factor) == factor else band
        return cls(tuple(factors.values()), tuple(members), folds, seed)

    @property
    def method(self) -> str:
        return "ensemble"

    def recounted(self, stack: Stack, progress: Progress) -> EnsembleRecipe:
        return replace(self, members=tuple(m.recounted(stack, part) for m, part in progress.each(self.members)))

    def fit(self, rows: Rows, progress: Progress) -> EnsembleModel:
        rows = rows.conformed(self.factors)
        fitted = list(imap(lambda member: member.fit(rows, progress.quiet()), self.members, progress.part(0, 0.4)))
        return self.combine(fitted, rows, progress.part(0.4, 1))

    def combine(self, fitted: Sequence[Model], rows: Rows, progress: Progress) -> EnsembleModel:
        """The ensemble of members that were fitted to these rows."""
        rows = rows.conformed(self.factors)
        fold = random_folds(rows.presence, rows.groups, self.folds, self.seed)
        evidence = np.column_stack(
            [
                model.evidence(Folds.fit(model.settled(rough=True), rows, fold, part).scores(part))
                for model, part in progress.each(fitted)
            ]
        )
        return EnsembleModel(
            self, rows, list(fitted), *learn_combination(evidence, rows.presence, rows.groups, self.seed)
        )


@dataclass
class EnsembleModel(Model):
    """`calibration` has a row for each member: the intercept and the slope on its `evidence`."""

    kind = "ensemble"

    recipe: EnsembleRecipe
    rows: Rows
    members: list[Model]
    weights: np.ndarray
    calibration: np.ndarray

    def scorer(self, cells: int) -> Scorer:
        return self._scorer(cells, spread=False)

    def layer(self, name: str, cells: int) -> Scorer | None:
        return self._scorer(cells, spread=True) if name == "uncertainty" else None

    def _scorer(self, cells: int, spread: bool) -> Scorer:
        """The spread counts every member alike, so that it does not vanish where one has all the weight."""
        used = np.arange(len(self.members)) if spread else np.flatnonzero(self.weights)
        parts = [(m, Conversion(self.factors, m.factors), m.scorer(cells)) for m in (self.members[i] for i in used)]

        def score(values: Values) -> np.ndarray:
            evidence = np.array([member.evidence(scorer(convert(values))) for member, convert, scorer in parts])
            chances = logistic(self.calibration[used, :1] + self.calibration[used, 1:] * evidence)
            return chances.std(axis=0) if spread else (self.weights[used, None] * chances).sum(axis=0)

        return Scorer(score, min(max(s.chunk for *_, s in parts), 16384), any(s.local for *_, s in parts))

    def describe(self) -> str:
        return ", ".join(f"{member.method} {weight:.2f}" for member, weight in zip(self.members, self.weights))

    def table(self, progress: Progress) -> Table:
        """The members' weights, and their AUCs with all tuning repeated in each fold."""
        rows, recipe = self.rows, self.recipe
        fold = random_folds(rows.presence, rows.groups, recipe.folds, recipe.seed)
        scores = [Folds.fit(member, rows, fold, part).scores(part) for member, part in progress.each(recipe.members)]
        aucs = [float(fold_aucs(rows.presence, found, fold).mean()) for found in scores]
        return table(method=[member.method for member in self.members], weight=self.weights, auc=aucs)

    def known(self) -> dict[int, np.ndarray]:
        found: dict[int, list[np.ndarray]] = {}
        for member in self.members:
            for index, codes in member.known().items():
                if member.factors[index] in self.factors:
                    found.setdefault(self.factors.index(member.factors[index]), []).append(codes)
        return {index: reduce(np.intersect1d, codes) for index, codes in found.items()}

    def state(self) -> dict[str, Any]:
        return {
            "recipe": {"folds": self.recipe.folds, "seed": self.recipe.seed},
            "members": [member.pack() for member in self.members],
            "weights": self.weights,
            "calibration": self.calibration,
        }

    @classmethod
    def load(cls, state: State, rows: Rows) -> EnsembleModel:
        parts, saved = state.children("members"), state.child("recipe")
        expect(2 <= len(parts) <= limits.ENSEMBLE_MEMBERS, "members")
        members = [Model.unpack(part, [BivariateModel, LearnerModel]) for part in parts]
        try:
            for member in members:
                Conversion(rows.factors, member.factors)
        except UserError as error:
            raise Damaged("members") from error
        weights = state.array("weights", np.float64, (len(members),), 0, 1)
        expect(abs(weights.sum() - 1) < 1e-9, "weights")
        recipes = tuple(member.recipe for member in members)
        recipe = EnsembleRecipe(rows.factors, recipes, saved.integer("folds", 2, 100), saved.integer("seed", 0, 2**32))
        return cls(
            recipe, rows, members, weights, state.array("calibration", np.float64, (len(members), 2), -1e30, 1e30)
        )
