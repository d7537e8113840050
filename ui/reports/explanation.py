"""Importance and response curves."""

from __future__ import annotations

from ...core.i18n import tr
from ...core.progress import Progress
from ...core.validation.explanation import Explanation
from ..plots.bars import bars
from ..plots.responses import responses
from ..report import Report

_MOST_CURVES = 24


def explanation_report(method: str, found: Explanation, progress: Progress) -> Report:
    report = Report(f"{tr('Explain a model')} ({method})", progress)
    add_explanation(report, found)
    return report


def add_explanation(report: Report, found: Explanation) -> None:
    importance, lost = found.importance, tr("AUC lost by shuffling")
    report.heading(tr("Importance of the factors"))
    caption = tr(
        "Measured on held-out features; the whiskers are one standard error across folds. Factors that are correlated "
        "share their importance, so each looks weaker than it is."
    )
    report.figure(
        lambda: bars(importance["factor"], {lost: importance["importance"]}, importance["se"]), caption, "importance"
    )
    report.table(importance, {"factor": tr("Factor"), "importance": lost, "se": tr("Standard error")})
    report.heading(tr("Response curves"))
    caption = tr(
        "The samples' mean score, and the middle half of their scores, when one factor is set to each value. The ticks "
        "are the deciles of the samples: away from them, a curve rests on little."
    )
    report.figure(lambda: responses(found.responses[:_MOST_CURVES]), caption, "responses")
