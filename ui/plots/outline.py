"""A decision tree with a line for each node, which stays readable however deep the tree is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...core.i18n import tr
from .. import colours
from .canvas import figure, plain

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Entry(NamedTuple):
    """A node. Only a leaf has a `title`."""

    depth: int
    condition: str
    title: str
    cells: int
    occurrences: int


def outline(entries: Sequence[Entry]) -> Figure:
    """The entries are in reading order: each is followed by its descendants."""
    height = 0.75 + 0.23 * len(entries)
    drawn, (tree, shares) = figure(8, height, 1, 2, sharey=True, gridspec_kw={"width_ratios": (4, 1)})
    step, last_at_depth = min(0.04, 0.4 / (1 + max(entry.depth for entry in entries))), {}
    for line, entry in enumerate(entries):
        left, colour = step * entry.depth, colours.BLUE if entry.title else colours.GREY
        last_at_depth[entry.depth] = line
        if entry.depth:
            elbow = (left - step, left - step, left), (last_at_depth[entry.depth - 1], line, line)
            tree.plot(*elbow, color=colours.GREY, linewidth=0.9, zorder=1)
        tree.plot(left, line, "s" if entry.title else "o", color=colour, markersize=5)
        tree.text(left + 0.015, line, plain(entry.condition, int(65 - 85 * left)), va="center")
        tree.text(0.8, line, entry.title, va="center", color=colours.BLUE)
        tree.text(1, line, str(entry.cells), va="center", ha="right")
        shares.barh(line, 100 * entry.occurrences / max(entry.cells, 1), height=0.6, color=colour)
    tree.set(xlim=(-0.01, 1.02), ylim=(len(entries) - 0.4, -0.6))
    tree.set_title(tr("Cells"), loc="right", fontsize=9)
    tree.axis("off")
    shares.set(xlim=(0, 100), xticks=(0, 50, 100), yticks=())
    shares.set_title(tr("Occurrences (%)"), fontsize=9)
    shares.grid(axis="x")
    return drawn
