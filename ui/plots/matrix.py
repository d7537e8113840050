"""A correlation matrix."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from .canvas import figure, plain

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def correlation_matrix(names: Sequence[str], values: np.ndarray) -> Figure:
    side = min(2.6 + 0.36 * len(names), 10)
    drawn, axis = figure(side + 0.8, side)
    lower = np.where(np.tri(len(names), dtype=bool), values, np.nan)
    drawn.colorbar(axis.imshow(lower, cmap="RdBu_r", vmin=-1, vmax=1, interpolation="none"), shrink=0.6)
    labels, size = [plain(name, 24) for name in names], min(9, 300 / len(names))
    axis.set(xticks=range(len(names)), yticks=range(len(names)))
    axis.set_xticklabels(labels, rotation=45, ha="right", rotation_mode="anchor", size=size)
    axis.set_yticklabels(labels, size=size)
    for (row, col), value in np.ndenumerate(lower):
        if len(names) <= 24 and col < row and not np.isnan(value):
            colour = "white" if abs(value) > 0.6 else "black"
            axis.text(
                col, row, f"{round(value, 2) + 0:.2f}", ha="center", va="center", size=7, color=colour, in_layout=False
            )
    return drawn
