"""Sample cells, and their factor values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .. import limits
from ..classes.conform import UNSEEN, Conversion
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.factor import Factor
from ..raster.grid import Grid
from ..raster.ground import Ground
from ..raster.stack import Stack
from ..state import State, expect

DRAWN = np.iinfo(np.int64).min  # the feature of an absence that was drawn at random


@dataclass(frozen=True)
class Rows:
    """Samples without coordinates. `values` is factors by rows, in Float32; rows of one feature share a group."""

    factors: tuple[Factor, ...]
    values: np.ndarray
    presence: np.ndarray
    groups: np.ndarray

    def __len__(self) -> int:
        return self.presence.size

    def take(self, rows: np.ndarray) -> Rows:
        return Rows(self.factors, self.values[:, rows], self.presence[rows], self.groups[rows])

    def conformed(self, factors: Sequence[Factor]) -> Rows:
        values = np.array(Conversion(self.factors, factors)(self.values), np.float32)
        return replace(self, factors=tuple(factors), values=values)

    def state(self) -> dict[str, Any]:
        return {"values": self.values, "presence": self.presence, "groups": self.groups}

    @classmethod
    def load(cls, state: State, factors: tuple[Factor, ...]) -> Rows:
        presence = state.array("presence", np.bool_, (None,)).view(np.uint8) > 0
        expect(presence.any() and presence.size <= limits.SAMPLES, "presence")
        values = state.array("values", np.float32, (len(factors), presence.size), -1e30, 1e30)
        for factor, codes in zip(factors, values):
            expect(not factor.discrete or (np.abs(codes).max() <= UNSEEN and (codes == np.rint(codes)).all()), "values")
        return cls(factors, values, presence, state.array("groups", np.int64, presence.shape, 0))


@dataclass(frozen=True)
class Samples:
    """One sample per cell, in the cells' order, so that nothing depends on the order of the features.

    `feature` is the id of the inventory feature. `values` is bands by samples, where they have been read.
    """

    label: str
    grid: Grid
    cells: np.ndarray
    presence: np.ndarray
    feature: np.ndarray
    factors: tuple[Factor, ...] = ()
    values: np.ndarray | None = None
    role: str = ""

    def __len__(self) -> int:
        return self.cells.size

    def take(self, rows: np.ndarray) -> Samples:
        values = None if self.values is None else self.values[:, rows]
        return replace(
            self, cells=self.cells[rows], presence=self.presence[rows], feature=self.feature[rows], values=values
        )

    def read(self, stack: Stack, progress: Progress) -> Samples:
        """These samples with the values of `stack`, which is valid at all of them."""
        return replace(self, factors=tuple(stack.factors), values=stack.sample(self.cells, progress))

    def joined(self, drawn: np.ndarray) -> Samples:
        """These samples, and absences at the cells `drawn`. No values are kept."""
        cells = np.append(self.cells, drawn)
        presence = np.append(self.presence, np.zeros(drawn.size, bool))
        feature = np.append(self.feature, np.full(drawn.size, DRAWN))
        return replace(self, cells=cells, presence=presence, feature=feature, values=None).take(np.argsort(cells))

    @property
    def has_drawn(self) -> bool:
        return bool((self.feature == DRAWN).any())

    @property
    def groups(self) -> np.ndarray:
        """The unit of evidence of each sample, numbered from 0 in order of appearance."""
        _, member = np.unique(self.feature, return_inverse=True)
        keys = np.where(self.feature == DRAWN, -1 - np.arange(len(self)), 2 * member + self.presence)
        _, first, member = np.unique(keys, return_index=True, return_inverse=True)
        return np.argsort(np.argsort(first))[member].astype(np.int64)

    @property
    def rows(self) -> Rows:
        return Rows(self.factors, np.asarray(self.values, np.float32), self.presence, self.groups)

    def metres(self) -> np.ndarray:
        """Samples by east and north, on a plane that keeps distances."""
        return np.column_stack(Ground(self.grid).to_metres(*self.grid.centres(self.cells)))

    def describe(self) -> str:
        return tr("{occurrences} occurrence cells from {features} features, and {absences} absence cells").format(
            occurrences=self.presence.sum(),
            features=np.unique(self.feature[self.presence]).size,
            absences=(~self.presence).sum(),
        )


def require_few_samples(count: int, factors: int, label: str) -> None:
    limit = min(limits.SAMPLES, limits.SAMPLE_VALUES // max(factors, 1))
    if count > limit:
        message = tr(
            "{layer} gives more than {limit} sample cells. Set MAX_CELLS or lower RATIO in Prepare samples, or use "
            "larger cells."
        )
        raise UserError(message.format(layer=label, limit=limit))
