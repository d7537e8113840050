"""How a model's error changes with a count, such as its number of terms, and the count that was chosen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from .. import colours
from .canvas import figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Curve = tuple[Sequence[float], Sequence[float], int]
"""The counts, their errors, and the chosen count."""


def choice_curves(curves: Mapping[str, Curve], measure: str) -> Figure:
    """A panel for each curve, by the name of what it counts."""
    drawn, axes = figure(3 + 2 * len(curves), 2.8, 1, len(curves), sharey=True, squeeze=False)
    for axis, (title, (counts, errors, chosen)) in zip(axes[0], curves.items()):
        axis.plot(counts, errors, color=colours.BLUE, marker="o", markersize=2.5, linewidth=1.2)
        axis.axvline(chosen, color=colours.RED, linestyle="--", linewidth=1)
        axis.locator_params(axis="x", integer=True, min_n_ticks=1)
        axis.set_xlabel(title)
        axis.grid(axis="y")
    axes[0, 0].set_ylabel(measure)
    return drawn
