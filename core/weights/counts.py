"""The counts that every bivariate method starts from."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..raster.factor import Factor

PSEUDO_COUNT = 0.5


@dataclass(frozen=True)
class Counts:
    """For each class of one factor: its code, its cells (never 0), and the cells with an occurrence.

    `classes` and `features` give each occurrence cell's class, by index, and its feature, where those are known.
    """

    factor: Factor
    codes: np.ndarray
    cells: np.ndarray
    occurrences: np.ndarray
    classes: np.ndarray | None = None
    features: np.ndarray | None = None

    @property
    def frequency_ratio(self) -> np.ndarray:
        return (self.occurrences / self.occurrences.sum()) / (self.cells / self.cells.sum())

    def contingency(self) -> Contingency:
        return Contingency(self.cells, self.occurrences, self.cells.sum(), self.occurrences.sum())


class Contingency:
    """The two-by-two table of each class, with no empty entry.

    A class with no occurrence is given half of one, times its share of the area. That ranks it below every class that
    has one, however small it is; a flat half would make a small barren class favourable. Likewise for the area
    outside a class that has them all. `adjusted` marks the classes that needed any of this.
    """

    def __init__(self, cells: np.ndarray, occurrences: np.ndarray, total: float, found: float) -> None:
        share = cells / total
        counts = [occurrences, cells - occurrences, found - occurrences, total - found - cells + occurrences]
        self.adjusted = np.min(counts, axis=0) <= 0
        self._whole = share >= 1
        stand_ins = [share, 1 - found / total, np.maximum(1 - share, 1e-300), 1 - found / total]
        self.inside, self.inside_without, self.outside, self.outside_without = (
            np.where(count > 0, count, PSEUDO_COUNT * stand_in) for count, stand_in in zip(counts, stand_ins)
        )
        self._odds = found / (total - found)

    @property
    def ratio_inside(self) -> np.ndarray:
        """The likelihood ratio of being in the class."""
        return self.inside / self.inside_without / self._odds

    @property
    def ratio_outside(self) -> np.ndarray:
        """The likelihood ratio of not being in it; 1 for a class that is the whole area."""
        return np.where(self._whole, 1, self.outside / self.outside_without / self._odds)

    @property
    def variance_inside(self) -> np.ndarray:
        return 1 / self.inside + 1 / self.inside_without

    @property
    def variance_outside(self) -> np.ndarray:
        return np.where(self._whole, 0, 1 / self.outside + 1 / self.outside_without)
