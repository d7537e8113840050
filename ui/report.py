"""A self-contained HTML report. All text is escaped here, so callers pass plain text."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

from ..core import packages
from ..core.about import version
from ..core.errors import UserError
from ..core.i18n import RIGHT_TO_LEFT, language, tr
from ..core.progress import SILENT, Progress
from ..core.table import Table
from . import colours
from .plots.canvas import Drawing, render

MOST_ROWS = 300


def figure_text(value: Any) -> str:
    """A table's value as people read it: three decimals, or three digits for the very small."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return "–"
    if not isinstance(value, float):
        return str(value)
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    size = abs(value)
    return format(value, ".0f" if size >= 1e4 else ".2g" if 0 < size < 1e-3 else ".3f").replace("-", "−")


class Report:
    """Parts appear in the order in which they are added. With `figures`, named figures are also saved there."""

    def __init__(self, title: str, progress: Progress = SILENT, figures: Path | None = None) -> None:
        self._title, self._progress, self._figures = title, progress, figures
        self._parts = [f"<h1>{escape(title)}</h1>"]
        self._can_draw: bool | None = None

    def heading(self, text: str, level: int = 2) -> None:
        self._parts.append(f"<h{level}>{escape(text)}</h{level}>")

    def paragraph(self, text: str, style: str = "") -> None:
        """`style` is `lead`, `warning`, `note` or nothing."""
        self._parts.append(f'<p class="{style}">{escape(text)}</p>')

    def items(self, texts: Sequence[str]) -> None:
        self._parts.append("<ul>" + "".join(f'<li dir="auto">{escape(text)}</li>' for text in texts) + "</ul>")

    def code(self, text: str) -> None:
        self._parts.append(f"<pre>{escape(text)}</pre>")

    def markup(self, html: str) -> None:
        """Add HTML whose text the caller has escaped."""
        self._parts.append(html)

    def facts(self, facts: Mapping[str, Any]) -> None:
        rows = (
            f"<tr><th>{escape(name)}</th><td><bdi>{escape(figure_text(value))}</bdi></td></tr>"
            for name, value in facts.items()
        )
        self._parts.append(f'<div class="scroll"><table>{"".join(rows)}</table></div>')

    def table(self, content: Table, headings: Mapping[str, str], bar: str = "", neutral: float = 0.0) -> None:
        """Show the columns that have headings. The column `bar` is also drawn, as bars that start at `neutral`."""
        numeric = {name: not any(isinstance(value, str) for value in content[name]) for name in headings}
        head = "".join(f'<th class="{"number" * numeric[name]}">{escape(text)}</th>' for name, text in headings.items())
        columns = [[_cell(name, value, numeric[name]) for value in content[name]] for name in headings]
        if bar:
            head += "<th></th>"
            columns.append(_bars(content[bar], neutral))
        rows = ["<tr>" + "".join(cells) + "</tr>" for cells in zip(*columns)]
        body = "\n".join(rows[:MOST_ROWS])
        self._parts.append(f'<div class="scroll"><table><thead><tr>{head}</tr></thead>\n{body}</table></div>')
        if len(rows) > MOST_ROWS:
            self.paragraph(tr("The first {shown} of {count} rows.").format(shown=MOST_ROWS, count=len(rows)), "note")

    def figure(self, draw: Drawing, caption: str, name: str = "") -> None:
        """Add the figure that `draw` returns. Without matplotlib, say once what is missing."""
        self._progress.check()
        if self._can_draw is None:
            try:
                packages.require("matplotlib")
                self._can_draw = True
            except UserError as error:
                self._can_draw = False
                self.paragraph(tr("The plots are left out.") + " " + str(error), "warning")
        if not self._can_draw:
            return
        formats = ("svg", "png") if self._figures and name else ("svg",)
        files = render(draw, formats)
        if self._figures and name:
            self._figures.mkdir(exist_ok=True)
            for extension, content in zip(formats, files):
                (self._figures / f"{name}.{extension}").write_bytes(content)
        svg = files[0].decode()
        self._parts.append(f"<figure>{svg[svg.index('<svg') :]}<figcaption>{escape(caption)}</figcaption></figure>")

    def save(self, path: Path) -> None:
        style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
        direction = "rtl" if language() in RIGHT_TO_LEFT else "ltr"
        path.write_text(
            f'<!DOCTYPE html>\n<html lang="{language().replace("_", "-")}" dir="{direction}">\n<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{escape(self._title)}</title>\n<style>\n{style}</style>\n<body>\n"
            + "\n".join(self._parts)
            + f"\n<footer>Susceptibility Mapper {version()}</footer>\n</body>\n</html>\n",
            encoding="utf-8",
        )


def _cell(column: str, value: Any, numeric: bool) -> str:
    if not numeric:
        return f"<td><bdi>{escape('' if value is None else str(value))}</bdi></td>"
    if isinstance(value, float) and math.isfinite(value):
        if column.endswith("percent"):
            return f'<td class="number">{value:.2f}</td>'
        if column == "p" and value < 0.001:
            return '<td class="number">&lt; 0.001</td>'
    return f'<td class="number">{figure_text(value)}</td>'


def _bars(values: Sequence[float | None], neutral: float) -> list[str]:
    shifted = [value - neutral if value is not None and math.isfinite(value) else 0.0 for value in values]
    low, high = min(0.0, *shifted, 0.0), max(0.0, *shifted, 0.0)
    scale = 100 / (high - low or 1)
    return [
        f'<td class="bar"><div style="margin-left:{(min(value, 0) - low) * scale:.1f}%;width:{abs(value) * scale:.1f}%;'
        f'background:{colours.RED if value > 0 else colours.BLUE}"></div></td>'
        for value in shifted
    ]
