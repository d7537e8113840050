"""Each zone's shares of the area and of the occurrences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...core.classes.zones import shown
from ...core.i18n import tr
from ...core.table import Table
from .. import colours
from .canvas import panels, plain

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def zone_shares(tables: Sequence[Table]) -> Figure:
    drawn, axes = panels(len(tables), 2, 4.3, 2.7, sharey=True)
    for axis, table in zip(axes, tables):
        places = np.arange(len(table["class"]))
        axis.bar(places - 0.2, table["area_percent"], 0.4, color=colours.GREY, label=tr("Area"))
        axis.bar(places + 0.2, table["occurrence_percent"], 0.4, color=colours.RED, label=tr("Occurrences"))
        axis.set(xticks=places, xticklabels=[plain(shown(label), 12) for label in table["label"]], ylabel="%")
        axis.set_title(plain(table["map"][0]))
        axis.grid(axis="y")
    axes[0].legend(loc="upper center")
    return drawn
