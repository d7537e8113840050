"""The deviance of boosted trees against their number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.i18n import tr
from ...core.learners.brt.curve import Curve
from .. import colours
from .canvas import figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def deviance_curve(curve: Curve) -> Figure:
    drawn, axis = figure(6.0, 3.2)
    trees, held_out = curve.trees, curve.held_out
    axis.fill_between(trees, held_out - curve.error, held_out + curve.error, color=colours.BLUE, alpha=0.15, lw=0)
    axis.plot(trees, held_out, color=colours.BLUE, label=tr("Held out"))
    axis.plot(trees, curve.training, color=colours.GREY, label=tr("Training"))
    chosen = tr("Chosen: {trees} trees").format(trees=curve.best)
    axis.axvline(curve.best, color=colours.RED, linestyle="--", linewidth=1, label=chosen)
    axis.set(xlabel=tr("Number of trees"), ylabel=tr("Mean deviance"), xlim=(0, None))
    axis.grid(axis="y")
    axis.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncol=3)
    return drawn
