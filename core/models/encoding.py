"""From factor values to a learner's predictors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .. import limits
from ..classes.codes import Lookup
from ..classes.conform import UNSEEN, Values
from ..errors import UserError
from ..i18n import tr
from ..learners.design import Column
from ..raster.factor import CIRCULAR, Factor
from ..samples.samples import Rows
from ..state import State, expect
from .bivariate import BivariateRecipe


@dataclass(frozen=True)
class Coding:
    """How one factor is presented: as it is, as a direction, as the index of its code, or as its class's weight.

    `weights` has one for each of the `codes`, and a last one for a class that was never seen.
    """

    codes: np.ndarray | None = None
    weights: np.ndarray | None = None
    emphasis: float = 1.0

    @cached_property
    def lookup(self) -> Lookup | None:
        if self.codes is None:
            return None
        values = np.append(np.arange(self.codes.size), np.nan) if self.weights is None else self.weights
        return Lookup(self.codes, values[:-1], values[-1], np.float32)


class Encoder:
    """Columns follow the order of the factors' names, so that a fit does not depend on the order of the bands."""

    def __init__(self, factors: Sequence[Factor], codings: Sequence[Coding]) -> None:
        self.codings = codings
        self._order = sorted(range(len(factors)), key=lambda index: factors[index].key)
        self._directions = {
            i for i, factor in enumerate(factors) if factor.kind == CIRCULAR and codings[i].codes is None
        }
        columns = []
        for index in self._order:
            factor, coding = factors[index], codings[index]
            if index in self._directions:
                columns += [Column(f"sin({factor.name})", index), Column(f"cos({factor.name})", index)]
            else:
                levels = () if coding.codes is None or coding.weights is not None else map(factor.label, coding.codes)
                columns.append(Column(factor.name, index, tuple(levels), coding.emphasis))
        self.columns = tuple(columns)

    @classmethod
    def plain(cls, rows: Rows) -> Encoder:
        codings = [
            Coding(np.unique(values).astype(np.int64)) if factor.nominal else Coding()
            for factor, values in zip(rows.factors, rows.values)
        ]
        for factor, coding in zip(rows.factors, codings):
            if coding.codes is not None and coding.codes.size > limits.CATEGORIES:
                message = tr(
                    "“{name}” has more than {limit} categories. If it is a measurement, stack it under LAYERS."
                )
                raise UserError(message.format(name=factor.name, limit=limits.CATEGORIES))
        return cls(rows.factors, codings)

    @classmethod
    def weighted(cls, rows: Rows, recipe: BivariateRecipe) -> Encoder:
        counts, rule = recipe.count(rows), recipe.rule
        codings = [
            Coding(each.codes, np.append(figures[rule.weight], rule.neutral(each)), float(emphasis))
            for each, figures, emphasis in zip(counts, rule.table(counts), rule.emphasis(counts))
        ]
        return cls(rows.factors, codings)

    def __call__(self, values: Values | np.ndarray) -> np.ndarray:
        """Rows by columns, stored column by column. A category that was never seen is NaN."""
        x = np.empty((len(self.columns), len(values[0])), np.float32)
        targets = iter(x)
        for index in self._order:
            lookup = self.codings[index].lookup
            if index in self._directions:
                angle, sloping = values[index] * np.float32(np.pi / 180), values[index] >= 0
                np.multiply(np.sin(angle), sloping, out=next(targets))
                np.multiply(np.cos(angle), sloping, out=next(targets))
            else:
                next(targets)[:] = values[index] if lookup is None else lookup(values[index])
        return x.T

    def state(self) -> list[dict[str, Any]]:
        return [{"codes": each.codes, "weights": each.weights, "emphasis": each.emphasis} for each in self.codings]

    @classmethod
    def load(cls, parts: Sequence[State], factors: Sequence[Factor]) -> Encoder:
        expect(len(parts) == len(factors), "codings")
        codings = []
        for part, factor in zip(parts, factors):
            codes = weights = None
            if "codes" in part:
                codes = part.array("codes", np.int64, (None,), -UNSEEN, UNSEEN)
                expect(factor.discrete and 0 < codes.size <= limits.CATEGORIES and (np.diff(codes) > 0).all(), "codes")
                if "weights" in part:
                    weights = part.array("weights", np.float64, (codes.size + 1,), -1e30, 1e30)
            codings.append(Coding(codes, weights, part.number("emphasis", 0, 1)))
        return cls(factors, codings)
