"""The accuracy of maps."""

from __future__ import annotations

import math

from ...core.i18n import tr
from ...core.progress import Progress
from ...core.table import from_rows
from ...core.validation.roc import Scoring
from ..plots.curves import curves
from ..report import Report


def roc_report(scoring: Scoring, progress: Progress) -> Report:
    report = Report(tr("ROC and AUC"), progress)
    for warning in scoring.warnings:
        report.paragraph(warning, "warning")
    best = max(scoring.main_rows(), key=lambda row: row["auc"])
    text = tr(
        "{map} has an AUC of {auc:.3f} on {features} occurrence features (95% interval {ci_low:.3f} to {ci_high:.3f})."
    )
    report.paragraph(text.format(**best), "lead")
    add_accuracy(report, scoring)
    if scoring.pairs:
        report.heading(tr("Do the maps differ?"))
        report.paragraph(tr("Where Holm's p is 0.05 or more, these samples cannot tell the two maps apart."))
        headings = {"map": tr("Map"), "other": tr("Against"), "difference": tr("Difference in AUC"), **_interval()}
        report.table(scoring.pair_table(), {**headings, "p_holm": tr("Holm's p")})
    return report


def add_accuracy(report: Report, scoring: Scoring, brief: bool = False) -> None:
    """With `brief`, the figures on the training samples are left out."""
    main = scoring.main_rows()
    role = main[0]["role"]
    figures = {"roc": "auc", "prediction": "auc_area", "success": "auc_area"}
    panels = {
        kind: {f"{row['map']} ({row[column]:.3f})": scoring.curves[row["map"], role, kind] for row in main}
        for kind, column in figures.items()
        if (main[0]["map"], role, kind) in scoring.curves
    }
    report.figure(
        lambda: curves(panels), tr("The area under each curve is in brackets. The dotted line is guessing."), "roc"
    )
    roles = {"training": tr("Training"), "validation": tr("Validation")}
    ordered = sorted(main if brief else scoring.rows, key=lambda row: row["role"] != role)
    table = from_rows({**row, "role": roles[row["role"]]} for row in ordered)
    first = {"map": tr("Map"), "role": tr("Samples")}
    hull = {} if math.isnan(main[0]["auc_hull"]) else {"auc_hull": tr("AUC inside the hull")}
    report.table(table, {**first, "auc": "AUC", **_interval(), "auc_area": tr("AUC by area"), **hull})
    if main[0]["against"] == "area":
        report.paragraph(tr("The samples have no absences, so the occurrences are judged against all cells."), "note")
    measures = {"threshold": tr("Threshold"), "sensitivity": tr("Sensitivity"), "specificity": tr("Specificity")}
    report.table(
        table, {**first, **measures, "ppv": "PPV", "npv": "NPV", "accuracy": tr("Accuracy"), "kappa": tr("Kappa")}
    )
    success = {
        f"{row['map']} ({row['auc_area']:.3f})": scoring.curves[row["map"], row["role"], "success"]
        for row in scoring.rows
        if row["role"] == "training" != role
    }
    if success and not brief:
        caption = tr("The success rate is on the training samples. It shows the fit, and says nothing of prediction.")
        report.figure(lambda: curves({"success": success}), caption, "success_rate")


def _interval() -> dict[str, str]:
    return {"se": tr("Standard error"), "ci_low": tr("95% from"), "ci_high": tr("95% to"), "p": "p"}
