"""The terms of a MARS model: products of hinges."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..columns import origins
from ..design import Column


class Hinge(NamedTuple):
    """`max(0, side * (x - knot))` of one column of `indicators`; a side of 0 stands for the plain column."""

    column: int
    side: int = 0
    knot: float = 0.0

    def of(self, values: np.ndarray) -> np.ndarray:
        values = values.astype(float)
        return np.maximum(self.side * (values - self.knot), 0) if self.side else values


Term = tuple[Hinge, ...]
"""The intercept is the empty product."""


def basis(wide: np.ndarray, terms: Sequence[Term]) -> np.ndarray:
    """The value of each term (columns) in each row."""
    values = np.ones((len(wide), len(terms)), order="F")
    for index, term in enumerate(terms):
        for hinge in term:
            values[:, index] *= hinge.of(wide[:, hinge.column])
    return values


class TermSum:
    """`basis(indicators(x, columns), terms) @ coefficients` in a few large array operations, which suit threads.

    The hinges are the rows of one array: every term's first, then every second, and so on. Longer terms come first,
    so that each such layer multiplies the leading rows of the first.
    """

    def __init__(self, terms: Sequence[Term], coefficients: np.ndarray, columns: Sequence[Column]) -> None:
        order = sorted(range(1, len(terms)), key=lambda index: -len(terms[index]))
        self.intercept = coefficients[0]
        self.weights = coefficients[order]
        layers = [[terms[i][k] for i in order if len(terms[i]) > k] for k in range(max(1, *map(len, terms)))]
        self.sizes = [len(layer) for layer in layers]
        hinges, sources = [hinge for layer in layers for hinge in layer], origins(columns)
        self.sources = np.array([sources[hinge.column][0] for hinge in hinges], np.intp)
        levels = (sources[hinge.column][1] for hinge in hinges)
        self.levels = [(row, level) for row, level in enumerate(levels) if level is not None]
        self.knots = np.array([hinge.knot for hinge in hinges], np.float32)[:, None]
        self.signs = np.array([hinge.side or 1 for hinge in hinges], np.float32)[:, None]
        self.floors = np.array([0 if hinge.side else -np.inf for hinge in hinges], np.float32)[:, None]

    def __call__(self, x: np.ndarray) -> np.ndarray:
        values = x.T[self.sources]
        for row, level in self.levels:
            values[row] = values[row] == level
        values -= self.knots
        values *= self.signs
        np.maximum(values, self.floors, out=values)
        start = self.sizes[0]
        products = values[:start].astype(float)
        for size in self.sizes[1:]:
            products[:size] *= values[start : start + size]
            start += size
        return np.einsum("i,ij->j", self.weights, products) + self.intercept
