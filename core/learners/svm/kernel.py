"""The kernel functions, and the scaled space that they work in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import DTypeLike

from ..columns import indicators, scaling
from ..design import Column, Design

FARTHEST = 1e6
"""Scaled values are held within this, so that no kernel overflows on a wild cell."""


@dataclass(frozen=True)
class Scale:
    columns: Sequence[Column]
    centre: np.ndarray
    multiplier: np.ndarray

    @classmethod
    def of(cls, design: Design) -> Scale:
        """The largest emphasis becomes 1, so that the range of costs to search suits entropy's small weights too."""
        centre, multiplier = scaling(indicators(design.x, design.columns), design.columns)
        multiplier /= max(column.emphasis for column in design.columns) or 1
        return cls(design.columns, centre.astype(np.float32), multiplier)

    def __call__(self, x: np.ndarray, dtype: DTypeLike = float) -> np.ndarray:
        with np.errstate(over="ignore"):
            z = indicators(x, self.columns) - self.centre.astype(dtype)
            z *= self.multiplier.astype(dtype)
        return z.clip(-FARTHEST, FARTHEST, out=z)


@dataclass(frozen=True)
class Kernel:
    """Every kernel is a `function` of one matrix product: the `terms` of some rows by the `basis` of others."""

    name: str
    gamma: float
    degree: int
    offset: float

    def basis(self, z: np.ndarray, padding: int = 0) -> np.ndarray:
        """Each row as a column: its values, 1, and for the radial kernel its squared length."""
        width = z.shape[1]
        basis = np.ones((width + 1 + (self.name == "rbf"), len(z) + padding), z.dtype)
        basis[:width, : len(z)] = z.T
        if self.name == "rbf":
            basis[-1] = np.einsum("ij,ij->j", basis[:width], basis[:width])
        return basis

    def terms(self, z: np.ndarray) -> np.ndarray:
        if self.name == "rbf":
            return self.gamma * np.column_stack([2 * z, -np.einsum("ij,ij->i", z, z), np.full(len(z), -1)])
        return np.column_stack([self.gamma * z, np.full(len(z), self.offset)])

    def function(self, product: np.ndarray) -> np.ndarray:
        """The kernel's values. `product` may be overwritten."""
        if self.name == "rbf":
            return np.exp(product, out=product)
        if self.name == "sigmoid":
            return np.tanh(product, out=product)
        if self.name == "linear":
            return product
        power = product * product
        for _ in range(self.degree - 2):
            power *= product
        return power

    def matrix(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return self.function(self.terms(first) @ self.basis(second))
