"""A weights table as a model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from .. import limits, weights
from ..classes.census import Census, take_census
from ..classes.codes import Lookup
from ..classes.conform import UNSEEN, Values
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.factor import Factor
from ..raster.stack import Stack
from ..samples.samples import Rows
from ..state import State, expect
from ..table import Table, concatenate, table
from ..weights.counts import Counts
from ..weights.method import Method
from .model import Model, Recipe, Scorer


@dataclass(frozen=True)
class BivariateRecipe(Recipe):
    factors: tuple[Factor, ...]
    name: str
    census: Census

    @classmethod
    def of(cls, name: str, factors: Sequence[Factor], stack: Stack, progress: Progress) -> BivariateRecipe:
        return cls(tuple(factors), name, take_census(stack, factors, progress))

    @property
    def method(self) -> str:
        return self.name

    @property
    def rule(self) -> Method:
        return weights.rule(self.name)

    def recounted(self, stack: Stack, progress: Progress) -> BivariateRecipe:
        return replace(self, census=take_census(stack, self.factors, progress))

    def count(self, rows: Rows) -> list[Counts]:
        """`rows` are in the recipe's factors. A resample may repeat a cell, so no class counts more than it has."""
        if rows.presence.sum() >= sum(self.census[0].values()):
            raise UserError(tr("Every cell of the study area is an occurrence, so no class can be told from another."))
        counts = []
        for factor, census, values in zip(self.factors, self.census, rows.values[:, rows.presence]):
            codes, cells = np.array(list(census), np.int64), np.array(list(census.values()), np.int64)
            classes = np.minimum(np.searchsorted(codes, values), codes.size - 1)
            occurrences = np.minimum(np.bincount(classes, minlength=codes.size), cells)
            counts.append(Counts(factor, codes, cells, occurrences, classes, rows.groups[rows.presence]))
        return counts

    def fit(self, rows: Rows, progress: Progress) -> BivariateModel:
        rows = rows.conformed(self.factors)
        return BivariateModel(self, rows, self.rule.terms(self.count(rows)))

    def state(self) -> dict[str, Any]:
        classes = [
            {"codes": np.array(list(c), np.int64), "cells": np.array(list(c.values()), np.int64)} for c in self.census
        ]
        return {"method": self.name, "classes": classes}

    @classmethod
    def load(cls, state: State, rows: Rows) -> BivariateRecipe:
        census = []
        for part in state.children("classes"):
            codes = part.array("codes", np.int64, (None,), -UNSEEN, UNSEEN)
            expect(0 < codes.size <= limits.CATEGORIES and (np.diff(codes) > 0).all(), "codes")
            cells = part.array("cells", np.int64, codes.shape, 1, limits.GRID_CELLS)
            census.append(dict(zip(codes.tolist(), cells.tolist())))
        totals = {sum(each.values()) for each in census}
        expect(len(census) == len(rows.factors) and all(factor.discrete for factor in rows.factors), "classes")
        expect(len(totals) == 1 and totals.pop() > rows.presence.sum(), "cells")
        return cls(rows.factors, state.text("method", weights.METHODS), tuple(census))


@dataclass
class BivariateModel(Model):
    kind = "bivariate"

    recipe: BivariateRecipe
    rows: Rows
    terms: list[np.ndarray]

    @cached_property
    def counts(self) -> list[Counts]:
        return self.recipe.count(self.rows)

    @property
    def dtype(self) -> type:
        return np.float64 if self.recipe.rule.ties(self.terms, self.counts[0]) else np.float32

    def table(self) -> Table:
        return concatenate(
            table(
                factor=counts.factor.name,
                **{"class": counts.codes},
                label=[counts.factor.label(code) for code in counts.codes],
                cells=counts.cells,
                cells_percent=100 * counts.cells / counts.cells.sum(),
                occurrences=counts.occurrences,
                occurrences_percent=100 * counts.occurrences / counts.occurrences.sum(),
                **figures,
            )
            for counts, figures in zip(self.counts, self.recipe.rule.table(self.counts))
        )

    def scorer(self, cells: int) -> Scorer:
        return self._scorer("", self.recipe.rule.sums)

    def evidence(self, scores: np.ndarray) -> np.ndarray:
        return self.recipe.rule.evidence(scores)

    def layer(self, name: str, cells: int) -> Scorer | None:
        return self._scorer(name, self.terms[0].shape[1]) if name in self.recipe.rule.layers else None

    def _scorer(self, layer: str, width: int) -> Scorer:
        # Added in the order of the names, so that not even rounding depends on the order of the bands.
        order = sorted(range(len(self.factors)), key=lambda index: self.factors[index].key)
        lookups = [
            (i, Lookup(self.counts[i].codes, self.terms[i][:-1, :width], self.terms[i][-1, :width])) for i in order
        ]

        def score(values: Values) -> np.ndarray:
            sums = np.zeros((len(values[0]), width))
            for index, lookup in lookups:
                sums += lookup(values[index])
            return self.recipe.rule.combine(sums.T, self.counts[0], layer)

        return Scorer(score)

    def known(self) -> dict[int, np.ndarray]:
        return {index: counts.codes for index, counts in enumerate(self.counts)}

    def state(self) -> dict[str, Any]:
        return {"recipe": self.recipe.state(), "weights": [{"terms": terms} for terms in self.terms]}

    @classmethod
    def load(cls, state: State, rows: Rows) -> BivariateModel:
        recipe = BivariateRecipe.load(state.child("recipe"), rows)
        parts, shapes = state.children("weights"), [terms.shape for terms in recipe.rule.terms(recipe.count(rows))]
        expect(len(parts) == len(shapes), "weights")
        return cls(
            recipe, rows, [part.array("terms", np.float64, shape, -1e30, 1e30) for part, shape in zip(parts, shapes)]
        )
