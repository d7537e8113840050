"""Ranked horizontal bars."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from .. import colours
from .canvas import figure, plain

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def bars(names: Sequence[str], panels: Mapping[str, Sequence[float]], errors: Sequence[float] | None = None) -> Figure:
    """A panel of bars for each axis title, the first name on top. `errors` go with the first panel."""
    drawn, axes = figure(7, 0.9 + 0.24 * len(names), 1, len(panels), sharey=True, squeeze=False)
    for index, (axis, (title, values)) in enumerate(zip(axes[0], panels.items())):
        whiskers = {"xerr": errors, "error_kw": {"linewidth": 0.8}} if errors is not None and not index else {}
        axis.barh(range(len(names)), values, color=colours.BLUE, height=0.65, **whiskers)
        axis.axvline(0, color=colours.INK, linewidth=0.8)
        axis.set_xlabel(plain(title, 60))
        axis.grid(axis="x")
    axes[0, 0].set_yticks(range(len(names)))
    axes[0, 0].set_yticklabels([plain(name) for name in names])
    axes[0, 0].set_ylim(len(names) - 0.4, -0.6)
    return drawn
