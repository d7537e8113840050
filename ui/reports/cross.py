"""Random and spatial cross-validation, side by side."""

from __future__ import annotations

from ...core.i18n import tr
from ...core.progress import Progress
from ...core.table import table
from ...core.validation.cross import SCHEMES, CrossValidation
from ..plots.folds import folds
from ..report import Report


def cross_report(method: str, found: CrossValidation, progress: Progress) -> Report:
    report = Report(f"{tr('Cross-validation')} ({method})", progress)
    report.paragraph(found.verdict(0), "lead")
    add_cross_validation(report, found, 0)
    return report


def add_cross_validation(report: Report, found: CrossValidation, recipe: int) -> None:
    aucs = [found.aucs(recipe, scheme) for scheme in SCHEMES]
    summary = table(
        scheme=[tr("Random folds"), tr("Spatial folds")],
        question=[tr("How well does the map fill gaps in this area?"), tr("How well would it do in the next valley?")],
        mean=[float(each.mean()) for each in aucs],
        low=[float(each.min()) for each in aucs],
        high=[float(each.max()) for each in aucs],
        count=[each.size for each in aucs],
    )
    headings = {
        "scheme": "",
        "question": tr("Question"),
        "mean": tr("Mean AUC"),
        "low": tr("Lowest"),
        "high": tr("Highest"),
    }
    report.table(summary, {**headings, "count": tr("Folds")})
    caption = tr(
        "The AUC of each fold, with the mean in red; and one draw of the spatial folds, a colour each, with "
        "occurrences as dots and absences as crosses."
    )
    report.figure(lambda: folds(found, recipe), caption, "folds")
