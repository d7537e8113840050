"""Agterberg and Cheng's test of the conditional independence that the posterior assumes."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..chance import scramble
from ..classes.codes import Lookup
from ..classes.conform import Conversion, fitted_to
from ..i18n import tr
from ..progress import Progress
from ..raster.stack import Block, Stack

if TYPE_CHECKING:
    from ..models.bivariate import BivariateModel

_BUCKETS = 2**22


class Independence(NamedTuple):
    """The occurrences that were seen, those that the posterior predicts, and the deviation of the latter."""

    observed: int
    expected: float
    deviation: float

    @property
    def z(self) -> float:
        return (self.expected - self.observed) / self.deviation

    @property
    def p(self) -> float:
        return math.erfc(self.z / math.sqrt(2)) / 2

    @property
    def rejected(self) -> bool:
        return self.p < 0.05 or self.observed < 0.85 * self.expected

    def verdict(self) -> str:
        figures = tr(
            "Agterberg–Cheng test: the posterior predicts {expected:.1f} occurrences where there are {observed} "
            "(ratio {ratio:.2f}, z = {z:.2f})."
        ).format(expected=self.expected, observed=self.observed, ratio=self.observed / self.expected, z=self.z)
        if self.rejected:
            return (
                figures + " " + tr("The factors are not independent, so read the map as a ranking, not a probability.")
            )
        return figures + " " + tr("There is no sign that the factors depend on one another.")


def agterberg_cheng(model: BivariateModel, stack: Stack, progress: Progress) -> Independence:
    """The variance is the sum, over combinations of classes, of the square of their cells' summed deviations.

    There can be as many combinations as cells. So past `_BUCKETS` of them they share buckets, with random signs
    under which they cancel (Alon, Matias and Szegedy's sketch): memory stays flat, and the error is under 0.1%.
    """
    stack = fitted_to(stack, model.factors)
    convert, sizes = Conversion(stack.factors, model.factors), [counts.codes.size for counts in model.counts]
    exact = math.prod(sizes) <= _BUCKETS
    # A combination's key is the sum of a whole number for each of its classes, small enough for Float64 to be exact.
    lookups = []
    for index, (counts, terms) in enumerate(zip(model.counts, model.terms)):
        order = np.arange(len(terms))
        keys = order * math.prod(sizes[:index]) if exact else scramble(order, index) >> np.uint64(20)
        columns = np.column_stack([terms, keys, np.zeros(len(terms))])
        lookups.append(Lookup(counts.codes, columns[:-1], columns[-1]))

    def work(block: Block) -> list[tuple[float, np.ndarray, np.ndarray]]:
        values, found = convert(block.cells()), []
        for start in range(0, len(values[0]), 8192):
            sums = lookups[0](values[0][start : start + 8192])
            for lookup, codes in zip(lookups[1:], values[1:]):
                sums += lookup(codes[start : start + 8192])
            posterior, deviation = (
                model.recipe.rule.combine(sums.T, model.counts[0], name) for name in ("", "uncertainty")
            )
            keys = sums[:, 2].astype(np.int64)
            if not exact:
                keys = (scramble(keys) >> np.uint64(1)).view(np.int64)
                deviation *= 1 - 2 * (keys >> 62)
            found.append((float(posterior.sum()), keys & (_BUCKETS - 1), deviation))
        return found

    expected, buckets = 0.0, np.zeros(_BUCKETS)
    for found in stack.map(work, progress):
        for total, keys, deviation in found:
            expected += total
            np.add.at(buckets, keys, deviation)
    return Independence(int(model.counts[0].occurrences.sum()), expected, float(np.linalg.norm(buckets)))
