"""A study's methods, side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...core.i18n import tr
from ...core.table import Table, where
from .. import colours
from .canvas import figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def comparison(table: Table) -> Figure:
    drawn, axis, places = _rows(table)
    axis.hlines(places, table["ci_low"], table["ci_high"], color=colours.INK, linewidth=1)
    axis.plot(table["auc"], places, "o", color=colours.INK, label=tr("Validation"))
    axis.plot(table["auc_random_cv"], places + 0.26, "s", color=colours.BLUE, markersize=4, label=tr("Random folds"))
    axis.plot(table["auc_spatial_cv"], places + 0.26, "^", color=colours.RED, markersize=5, label=tr("Spatial folds"))
    axis.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncol=3)
    return drawn


def spread(table: Table, splits: Table) -> Figure:
    drawn, axis, places = _rows(table)
    for place, method, mean in zip(places, table["method"], table["auc_mean"]):
        aucs = where(splits, "method", method)["auc"]
        axis.plot(aucs, place + np.linspace(-0.2, 0.2, len(aucs)), "o", color=colours.BLUE, alpha=0.5, markersize=4)
        axis.plot([mean] * 2, [place - 0.35, place + 0.35], color=colours.RED, linewidth=2)
    return drawn


def _rows(table: Table) -> tuple[Figure, Axes, np.ndarray]:
    places = np.arange(len(table["method"]))
    drawn, axis = figure(7, 1.1 + 0.36 * places.size)
    axis.set(yticks=places, yticklabels=table["method"], ylim=(places.size - 0.4, -0.6), xlabel="AUC")
    axis.get_yticklabels()[table["chosen"].index(True)].set_fontweight("bold")
    axis.grid(axis="x")
    return drawn, axis, places
