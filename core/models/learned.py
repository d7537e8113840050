"""A trained learner as a model, plain or hybrid."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from .. import learners
from ..classes.conform import Values
from ..errors import UserError
from ..i18n import tr
from ..learners.design import Column, Design
from ..learners.fit import Fit, Predictor
from ..learners.learner import Learner
from ..progress import Progress
from ..raster.factor import Factor
from ..raster.stack import Stack
from ..samples.samples import Rows
from ..state import Damaged, State, expect
from .bivariate import BivariateRecipe
from .encoding import Encoder
from .model import Model, Recipe, Scorer

STAND_INS = 8  # how many known categories take turns for one that was never seen


@dataclass(frozen=True)
class LearnerRecipe(Recipe):
    """With `weights`, the learner sees each class's weight in place of the factor's value."""

    factors: tuple[Factor, ...]
    learner: Learner
    settings: Mapping[str, Any]
    seed: int
    weights: BivariateRecipe | None = None

    @property
    def method(self) -> str:
        variant = self.learner.variant
        special = variant and self.settings[variant] != self.learner.settings[variant].default
        parts = [self.weights and self.weights.name, self.learner.id, special and self.settings[variant]]
        return "-".join(str(part) for part in parts if part)

    def recounted(self, stack: Stack, progress: Progress) -> LearnerRecipe:
        return replace(self, weights=self.weights.recounted(stack, progress)) if self.weights else self

    def design(self, rows: Rows) -> tuple[Encoder, Design]:
        """`rows` are in the recipe's factors."""
        weights = self.weights

        def encode(chosen: Rows) -> Encoder:
            return Encoder.weighted(chosen, weights) if weights else Encoder.plain(chosen)

        def reweigh(chosen: np.ndarray) -> tuple[np.ndarray, tuple[Column, ...]]:
            refitted = encode(rows.take(chosen))
            return refitted(rows.values), refitted.columns

        encoder = encode(rows)
        return encoder, Design(
            encoder(rows.values), rows.presence, rows.groups, encoder.columns, reweigh if weights else None
        )

    def fit(self, rows: Rows, progress: Progress) -> LearnerModel:
        if rows.presence.all() or not rows.presence.any():
            raise UserError(tr("A learner needs both occurrences and absences to train on. Add more samples."))
        rows = rows.conformed(self.factors)
        encoder, design = self.design(rows)
        return LearnerModel(self, rows, encoder, self.learner.fit.train(design, self.settings, self.seed, progress))


@dataclass
class LearnerModel(Model):
    kind = "learner"

    recipe: LearnerRecipe
    rows: Rows
    encoder: Encoder
    fit: Fit

    def scorer(self, cells: int) -> Scorer:
        return self._scorer(self.fit.predictor(cells))

    def layer(self, name: str, cells: int) -> Scorer | None:
        spread = self.fit.spread(cells) if name == "uncertainty" else None
        return self._scorer(spread) if spread else None

    def _scorer(self, predict: Predictor) -> Scorer:
        """A cell of a category that was never seen gets the mean score over the categories that were."""
        stand_ins = self._stand_ins

        def score(values: Values) -> np.ndarray:
            x = self.encoder(values)
            gaps = {index: gap for index in stand_ins if (gap := np.isnan(x[:, index])).any()}
            if not gaps:
                return predict(x)
            unseen, scores = np.logical_or.reduce(list(gaps.values())), np.zeros(len(x))
            if not unseen.all():
                scores[~unseen] = predict(x[~unseen])
            x = x[unseen]
            for turn in range(STAND_INS):
                for index, gap in gaps.items():
                    x[gap[unseen], index] = stand_ins[index][turn]
                scores[unseen] += predict(x) / STAND_INS
            return scores

        return Scorer(score, self.fit.chunk, self.fit.local)

    @cached_property
    def _stand_ins(self) -> dict[int, np.ndarray]:
        """For each nominal column, the levels at even steps through the training rows, from least to most prone."""
        x = self.encoder(self.rows.values)
        found: dict[int, np.ndarray] = {}
        for index, column in enumerate(self.encoder.columns):
            if column.levels:
                levels = np.nan_to_num(x[:, index]).astype(np.intp)
                rate = np.bincount(levels, self.rows.presence)[levels] / np.bincount(levels)[levels]
                steps = ((np.arange(STAND_INS) + 0.5) / STAND_INS * levels.size).astype(int)
                found[index] = np.roll(levels[np.lexsort((levels, rate))[steps]], 3 * len(found))
        return found

    def settled(self, rough: bool = False) -> LearnerRecipe:
        chosen = self.fit.rough() if rough else self.fit.tuned()
        return replace(self.recipe, settings={**self.recipe.settings, **chosen})

    def known(self) -> dict[int, np.ndarray]:
        return {index: coding.codes for index, coding in enumerate(self.encoder.codings) if coding.codes is not None}

    def state(self) -> dict[str, Any]:
        recipe = self.recipe
        return {
            "recipe": {
                "learner": recipe.learner.id,
                "settings": dict(recipe.settings),
                "seed": recipe.seed,
                "weights": recipe.weights and recipe.weights.state(),
            },
            "codings": self.encoder.state(),
            "fit": self.fit.state(),
        }

    @classmethod
    def load(cls, state: State, rows: Rows) -> LearnerModel:
        saved = state.child("recipe")
        learner = learners.learner(saved.text("learner", learners.LEARNERS))
        try:
            settings = learner.complete(saved.mapping("settings"))
        except UserError as error:
            raise Damaged("settings") from error
        expect(not rows.presence.all(), "presence")
        weights = BivariateRecipe.load(saved.child("weights"), rows) if "weights" in saved else None
        encoder = Encoder.load(state.children("codings"), rows.factors)
        recipe = LearnerRecipe(rows.factors, learner, settings, saved.integer("seed", 0, 2**32), weights)
        return cls(recipe, rows, encoder, learner.fit.load(state.child("fit"), encoder.columns))
