"""Tolerance, VIF and correlations."""

from __future__ import annotations

from ...core.collinearity import Collinearity
from ...core.i18n import tr
from ...core.progress import Progress
from ..plots.matrix import correlation_matrix
from ..report import Report


def collinearity_report(found: Collinearity, progress: Progress) -> Report:
    report = Report(tr("Multicollinearity"), progress)
    report.paragraph(found.verdict(), "lead")
    add_inflation(report, found)
    names = [factor.name for factor in found.factors]
    caption = tr("Pearson's correlation; for categories and directions, the canonical correlation, which has no sign.")
    report.figure(lambda: correlation_matrix(names, found.correlations()), caption)
    return report


def add_inflation(report: Report, found: Collinearity) -> None:
    headings = {"factor": tr("Factor"), "tolerance": tr("Tolerance"), "vif": "VIF", "df": tr("Degrees of freedom")}
    report.table(found.table(), headings, bar="vif")
    note = tr(
        "From {count} cells. With several degrees of freedom, the VIF is the generalised one to the power of one over "
        "their number. A constant factor has none."
    )
    report.paragraph(note.format(count=found.count), "note")
