"""The search for the best pair of hinges to multiply one term by.

A hinge's product with any vector follows from two running sums along the sorted column (Friedman's update), and one
sparse product gives those sums for all knots of all columns. The model's basis is orthonormal and only grows, so each
basis vector is projected out of the candidates once, not again at every step.
"""

from __future__ import annotations

import math

import numpy as np
from scipy.sparse import csr_matrix

from .terms import Hinge, Term, basis

MOST_KNOTS = 2000
"""Per column and parent. It widens the span between knots only beyond some 15,000 rows."""

NEW_SHARE = 1e-9
"""The share of a vector's squared length that must lie outside the model for it to count as new."""

_CACHE_BYTES = 400e6


class Table:
    """The predictors, prepared once for all parents. Only columns with over two values are `curved`: can have knots."""

    def __init__(self, wide: np.ndarray) -> None:
        self.wide = wide
        self.centre = wide.mean(axis=0, dtype=float)
        self.centred = np.subtract(wide.T, self.centre[:, None], order="C")
        self.curved = np.flatnonzero(((wide > wide.min(axis=0)) & (wide < wide.max(axis=0))).any(axis=0))
        self.order = np.argsort(-self.centred[self.curved], axis=1, kind="stable").astype(np.int32)
        self.descending = np.take_along_axis(self.centred[self.curved], self.order, axis=1)
        self.ones = np.ones(self.order.size)
        self.room = _CACHE_BYTES


class Parent:
    """A term and its candidates: the term times a column (a *line*), or times a hinge of that column.

    Arrays of hinges are curved columns by knots, the highest knot first. `line_norm`, `hinge_norm` and `overlap` are
    the products of what the model leaves of the candidates; `line_fit` and `hinge_fit` are with the residual.
    """

    def __init__(self, term: Term, table: Table, y: np.ndarray) -> None:
        self.term, self.table = term, table
        self.values = basis(table.wide, [term])[:, 0]
        self.free = np.ones(len(table.centred), bool)
        self.free[[hinge.column for hinge in term]] = False
        self._place_knots()
        self._cached = None
        sums = self._sums()
        if table.room > 12 * sums[1].nnz:
            table.room -= 12 * sums[1].nnz
            self._cached = sums

        square = self.values**2
        self.line_norm = np.einsum("ji,ji,i->j", table.centred, table.centred, square)
        self.line_floor = NEW_SHARE * self.line_norm
        self.line_fit = table.centred @ (self.values * y)
        zeroth, first, second = (
            self._running(matrix, square[:, None])[..., 0] for matrix in (*sums, _squared(sums[1]))
        )
        self.overlap = second - self.knots * first
        self.hinge_norm = self.overlap - self.knots * (first - self.knots * zeroth)
        self.hinge_fit, total = self._products(sums, np.array([y, np.ones(y.size)])).transpose(2, 0, 1)
        self.hinge_spread = np.maximum(self.hinge_norm - total**2 / y.size, 1e-7 * second)
        self.seen = 0

    def project(self, vectors: np.ndarray, fits: np.ndarray) -> None:
        """Catch up with the model's orthonormal `vectors` (rows) and their products with the outcome."""
        sums = self._cached or self._sums()
        for start in range(self.seen, len(vectors), 16):
            new, fit = vectors[start : start + 16], fits[start : start + 16]
            lines, hinges = self.table.centred @ (new * self.values).T, self._products(sums, new)
            self.line_norm -= np.einsum("jk,jk->j", lines, lines)
            self.line_fit -= lines @ fit
            self.hinge_norm -= np.einsum("jtk,jtk->jt", hinges, hinges)
            self.hinge_fit -= hinges @ fit
            self.overlap -= (hinges @ lines[self.table.curved, :, None])[..., 0]
        self.seen = len(vectors)

    def best(self, novelty: float) -> tuple[float, list[Term]]:
        """The largest fall in the residual sum of squares, and the terms that bring it.

        A hinge qualifies if the share `novelty` of its variance is new to the model.
        """
        curved = self.table.curved
        new = self.free & (self.line_norm > self.line_floor)
        inverse = new / np.where(new, self.line_norm, 1)
        line_gain = self.line_fit**2 * inverse
        column = first_best(line_gain)
        gain, hinges = line_gain[column], [Hinge(column)]
        if self.allowed.any():
            along = self.overlap * inverse[curved, None]
            norm = self.hinge_norm - along * self.overlap
            usable = self.allowed & (norm > novelty * self.hinge_spread)
            gains = (self.hinge_fit - along * self.line_fit[curved, None]) ** 2 / np.where(usable, norm, np.inf)
            gains += line_gain[curved, None]
            at = divmod(first_best(gains), gains.shape[1])
            if gains[at] > gain * (1 + 1e-9):
                gain, column = gains[at], int(curved[at[0]])
                knot = float(self.table.wide[self.knot_rows[at], column])
                hinges = [Hinge(column, side, knot) for side in ((1, -1) if new[column] else (1,))]
        return float(gain), [(*self.term, hinge) for hinge in hinges]

    def _place_knots(self) -> None:
        """A knot after every `span` of the term's non-zero rows, and none within `margin` rows of a column's ends."""
        table = self.table
        width, rows = table.centred.shape
        support = int(np.count_nonzero(self.values))
        span = max(1, int((2.9702 + math.log(width * support)) / 1.7329), support // MOST_KNOTS)
        margin = max(1, min(int(7.32193 + math.log2(width)) * (3 if self.term else 1), rows // 2 - 1))
        between = max(0, rows - 2 * margin)
        start = margin + ((between % span or span) if between > span else between) // 2

        places = np.flatnonzero((self.values != 0).take(table.order)).reshape(-1, support)
        values = table.descending.take(places)
        above = (values == values[:, :1]).sum(axis=1, keepdims=True) - 1 + np.arange(start, support + 1, span)
        self.allowed = (above <= support) & self.free[table.curved, None]
        above = np.minimum(above, support)
        line = np.arange(len(places))[:, None]
        below = np.take_along_axis(places, above - 1, axis=1) + 1 - rows * line
        self.allowed &= below < rows - margin
        below = np.minimum(below, rows - 1)
        self.knots, self.knot_rows = table.descending[line, below], table.order[line, below]
        ends = np.column_stack([above, np.full(len(places), support)]) + support * line
        self._bounds = np.append(0, ends).astype(np.int32)

    def _sums(self) -> tuple[csr_matrix, csr_matrix]:
        """Matrices that sum a vector, and the vector times the column, over the rows from one knot to the next."""
        table = self.table
        places = np.flatnonzero((self.values != 0).take(table.order))
        layout, shape = (table.order.take(places), self._bounds), (self._bounds.size - 1, self.values.size)
        weighted = csr_matrix((table.descending.take(places), *layout), shape)
        plain = csr_matrix((weighted.data, *layout), shape)
        plain.data = table.ones[: places.size]  # Given to the constructor, this view would be copied.
        return plain, weighted

    def _running(self, matrix: csr_matrix, vectors: np.ndarray) -> np.ndarray:
        columns, knots = self.knots.shape
        return (matrix @ vectors).reshape(columns, knots + 1, vectors.shape[1])[:, :-1].cumsum(axis=1)

    def _products(self, sums: tuple[csr_matrix, csr_matrix], vectors: np.ndarray) -> np.ndarray:
        """The product of each candidate hinge with each of the vectors (last axis)."""
        scaled = np.multiply(vectors.T, self.values[:, None], order="C")
        return self._running(sums[1], scaled) - self.knots[..., None] * self._running(sums[0], scaled)


def first_best(gains: np.ndarray) -> int:
    """The flat index of the largest gain. Rounding does not decide between equals: the first wins."""
    return int(np.argmax(gains >= gains.max() * (1 - 1e-9)))


def _squared(matrix: csr_matrix) -> csr_matrix:
    """Unlike `matrix.power(2)`, this does not sort the indices, which another matrix shares."""
    return csr_matrix((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape)
