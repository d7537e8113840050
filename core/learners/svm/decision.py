"""Decision values: a weighted sum of kernel values over the support vectors."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..fit import Predictor
from ..logit import linear_score
from .kernel import Kernel, Scale

_ROWS, _VECTORS = 256, 384
"""A block of kernel values stays in the processor's cache. BLAS rounds a row by its place in the block, so in
Float32 a score may differ in its seventh digit with the layout of the stack's file."""


@dataclass(frozen=True)
class Decision:
    """The support `vectors` are scaled rows. A linear machine has one vector, the normal of its plane."""

    scale: Scale
    kernel: Kernel
    vectors: np.ndarray
    weights: np.ndarray
    intercept: float

    def function(self, tolerance: float) -> Predictor:
        """Decision values of unscaled rows: in Float32, if that is within `tolerance` on and around the vectors."""
        if self.kernel.name == "linear":
            slopes = self.weights @ self.vectors * self.scale.multiplier
            coefficients = np.append(self.intercept - slopes @ self.scale.centre, slopes)
            return partial(linear_score, columns=self.scale.columns, coefficients=coefficients)
        terms = self.kernel.terms(self.vectors)
        exact = partial(self._sums, terms, self.weights)
        if self.kernel.name != "polynomial":  # Its values have no bound, and so neither has their error.
            quick = partial(self._sums, terms.astype(np.float32), self.weights.astype(np.float32))
            probe = self.vectors[np.linspace(0, len(self.vectors) - 1, _ROWS).astype(int)]
            probe = np.concatenate([probe, 2 * probe])
            if np.abs(quick(probe.astype(np.float32)) - exact(probe)).max() <= tolerance:
                return lambda x: quick(self.scale(x, np.float32))
        return lambda x: exact(self.scale(x))

    def _sums(self, terms: np.ndarray, weights: np.ndarray, z: np.ndarray) -> np.ndarray:
        basis = self.kernel.basis(z, -len(z) % _ROWS)
        sums, block = np.full(basis.shape[1], self.intercept), np.empty((_VECTORS, _ROWS), terms.dtype)
        for first in range(0, len(terms), _VECTORS):
            part, weight = terms[first : first + _VECTORS], weights[first : first + _VECTORS]
            product, subtotal = block[: len(part)], np.empty(sums.size, terms.dtype)
            for start in range(0, sums.size, _ROWS):
                np.matmul(part, basis[:, start : start + _ROWS], out=product)
                np.matmul(weight, self.kernel.function(product), out=subtotal[start : start + _ROWS])
            sums += subtotal
        return sums[: len(z)]
