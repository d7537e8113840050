"""Predictors as plain numbers: an indicator for each nominal level, and a common scale."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .design import Column


def origins(columns: Sequence[Column]) -> list[tuple[int, int | None]]:
    """For each column of `indicators`: the column that it comes from, and its level if that is nominal."""
    return [
        (index, level if column.levels else None)
        for index, column in enumerate(columns)
        for level in range(len(column.levels) or 1)
    ]


def indicators(x: np.ndarray, columns: Sequence[Column]) -> np.ndarray:
    """Replace each nominal column by one of 0 and 1 for each of its levels."""
    if not any(column.levels for column in columns):
        return x
    sources = origins(columns)
    wide = np.empty((len(x), len(sources)), x.dtype, order="F")
    for target, (index, level) in enumerate(sources):
        wide[:, target] = x[:, index] if level is None else x[:, index] == level
    return wide


def scaling(wide: np.ndarray, columns: Sequence[Column]) -> tuple[np.ndarray, np.ndarray]:
    """The centre and multiplier of each column of `indicators`.

    A numeric column gets a standard deviation equal to its emphasis. Indicators are only centred, since a rare level
    would otherwise lie far from everything.
    """
    centre, spread = wide.mean(axis=0, dtype=float), wide.std(axis=0, dtype=float)
    sources = origins(columns)
    spread[(np.ptp(wide, axis=0) == 0) | [level is not None for _, level in sources]] = 1
    return centre, np.array([columns[index].emphasis for index, _ in sources]) / spread
