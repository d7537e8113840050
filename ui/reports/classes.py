"""Each classed factor as a map."""

from __future__ import annotations

from html import escape
from pathlib import Path

from ...core.i18n import tr
from ...core.progress import Progress
from ...core.raster.stack import Stack
from ...core.table import Table, where
from .. import colours
from ..plots.thumbnail import thumbnail
from ..report import Report

_LEGEND_ROWS = 16


def classes_report(path: Path, table: Table, progress: Progress) -> Report:
    report = Report(tr("Classed factors"), progress)
    report.paragraph(tr("A class holds its lower bound. The shares are of the cells that have every factor."))
    add_class_maps(report, Stack.open(str(path)), table, progress)
    return report


def add_class_maps(report: Report, stack: Stack, table: Table, progress: Progress) -> None:
    figures = []
    for index, factor in enumerate(stack.factors):
        progress.check()
        own = where(table, "factor", factor.name)
        palette = colours.of_classes(factor, len(own["class"]))
        key = [
            f'<li><i style="background:{colour}"></i><bdi>{escape(label)}</bdi> '
            f'<bdi class="note">{share:.1f}%</bdi></li>'
            for colour, label, share in zip(palette, own["label"], own["cells_percent"])
        ]
        more = "<li>…</li>" * (len(key) > _LEGEND_ROWS)
        figures.append(
            f"<figure><h3><bdi>{escape(factor.name)}</bdi></h3>{thumbnail(stack, index, own['class'], palette)}"
            f'<ul class="key">{"".join(key[:_LEGEND_ROWS])}{more}</ul></figure>'
        )
    report.markup(f'<div class="gallery">{"".join(figures)}</div>')
