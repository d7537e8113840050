"""The grid search of a support vector machine."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...core.i18n import tr
from ...core.learners.svm.search import Search
from .. import colours
from .canvas import figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def search_grid(search: Search, cost: float, gamma: float | None) -> Figure:
    """Each pair's AUC, with a frame round the chosen pair. A linear machine has no `gamma`."""
    from matplotlib.patches import Rectangle

    scores = search.auc.T
    rows, columns = scores.shape
    drawn, axis = figure(1.2 + 0.8 * columns, 0.6 + 0.45 * rows)
    shade = 1 - np.minimum((scores.max() - scores) / 0.1, 1)
    axis.pcolormesh(shade, cmap="Blues", vmin=0, vmax=1.3, edgecolors="white", linewidth=1)
    for (row, column), score in np.ndenumerate(scores):
        ink = "white" if shade[row, column] > 0.75 else colours.INK
        axis.text(column + 0.5, row + 0.5, f"{score:.3f}", ha="center", va="center", color=ink)
    corner = float(np.searchsorted(search.costs, cost)), float(np.searchsorted(search.gammas, gamma or 0))
    axis.add_patch(Rectangle(corner, 1, 1, fill=False, edgecolor=colours.RED, linewidth=2.5, clip_on=False))
    axis.set_xticks(np.arange(columns) + 0.5, [f"{value:.3g}" for value in search.costs])
    axis.set_yticks(np.arange(rows) + 0.5, [f"{value:.3g}" if gamma else "" for value in search.gammas])
    axis.set(xlabel=tr("Cost (C)"), ylabel=tr("Gamma") if gamma else "")
    axis.tick_params(length=0)
    axis.spines[:].set_visible(False)
    return drawn
