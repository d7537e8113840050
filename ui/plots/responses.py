"""Response curves, in the factors' own units and labels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...core.i18n import tr
from ...core.raster.factor import CIRCULAR
from ...core.validation.explanation import Response
from .. import colours
from .canvas import panels, plain

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def responses(found: Sequence[Response]) -> Figure:
    drawn, axes = panels(len(found), 3, 2.9, 2.35, sharey=True)
    for index, (axis, (factor, values, mean, lower, upper, deciles)) in enumerate(zip(axes, found)):
        if factor.discrete:
            places = range(values.size)
            axis.vlines(places, lower, upper, color=colours.BLUE, alpha=0.2, linewidth=6)
            axis.plot(places, mean, "o" if factor.nominal else "o-", color=colours.BLUE, markersize=4)
            axis.set(xticks=places, xlim=(-0.5, values.size - 0.5))
            labels = [plain(factor.label(code), 18) for code in values]
            axis.set_xticklabels(
                labels, rotation=40, ha="right", rotation_mode="anchor", size=8 if len(labels) < 11 else 6
            )
        else:
            axis.fill_between(values, lower, upper, color=colours.BLUE, alpha=0.15, linewidth=0)
            axis.plot(values, mean, color=colours.BLUE, marker="o" if values.size == 1 else "")
            axis.plot(deciles, [0.02] * deciles.size, "|", color=colours.INK, transform=axis.get_xaxis_transform())
            if factor.kind == CIRCULAR:
                axis.set_xticks([0, 90, 180, 270, 360])
            else:
                axis.locator_params("x", nbins=4)
        axis.set(title=plain(factor.name, 30), ylabel="" if index % 3 else tr("Score"))
        axis.grid(axis="y")
    return drawn
