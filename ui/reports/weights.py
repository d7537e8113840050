"""The weights tables."""

from __future__ import annotations

from ...core.i18n import tr
from ...core.models.bivariate import BivariateModel
from ...core.progress import Progress
from ...core.samples.samples import Samples
from ...core.table import Table, from_rows, rows, where
from ...core.weights.independence import Independence
from ..report import Report

_SYMBOLS = {
    **{"fr": "FR", "pd": "PD", "cf": "CF", "bel": "Bel", "dis": "Dis", "unc": "Unc", "pls": "Pls"},
    **{"w_plus": "W+", "w_minus": "W−", "contrast": "C", "s_contrast": "s(C)", "studentised": "C/s"},
}
_PER_FACTOR = {"h": "H", "h_max": "Hmax", "i": "I", "v": "V", "w": "W"}


def weights_report(model: BivariateModel, samples: Samples, test: Independence | None, progress: Progress) -> Report:
    report = Report(tr(model.recipe.rule.title), progress)
    text = tr("Counted from {occurrences} occurrence cells of {layer}, among {cells} valid cells.")
    counts = model.counts[0]
    report.paragraph(
        text.format(occurrences=counts.occurrences.sum(), layer=samples.label, cells=counts.cells.sum()), "lead"
    )
    if test:
        report.paragraph(test.verdict(), "warning" if test.rejected else "")
    add_weights(report, [model], cumulative=True)
    report.paragraph(model.recipe.rule.citation, "note")
    return report


def add_weights(report: Report, models: list[BivariateModel], cumulative: bool = False) -> None:
    """A table for each factor, with the figures of all these models, which share their classes and samples."""
    table = {name: values for model in models for name, values in model.table().items()}
    headings = {"label": tr("Class"), "cells": tr("Cells"), "cells_percent": "%"}
    headings.update(occurrences=tr("Occurrences"), occurrences_percent="%")
    headings.update({name: symbol for name, symbol in _SYMBOLS.items() if name in table})
    if "studentised_by_feature" in table:
        headings["studentised_by_feature"] = tr("C/s by feature")
    notes = {
        "adjusted": (
            "*",
            tr("A count was 0, so a pseudo-count stands in for it. The sign is sound, but not the size."),
        ),
        "rescaled": ("†", tr("Belief and disbelief added up to more than 1, so both were scaled down.")),
    }
    for column, (mark, note) in notes.items():
        if any(table.get(column, ())):
            table["label"] = [
                f"{label} {mark}" if flag else label for label, flag in zip(table["label"], table[column])
            ]
            report.paragraph(f"{mark} {note}", "note")
    parts = {factor.name: where(table, "factor", factor.name) for factor in models[0].factors}
    if "w" in table:
        report.heading(tr("Weights of the factors"), 3)
        report.table(
            from_rows(rows(part)[0] for part in parts.values()), {"factor": tr("Factor"), **_PER_FACTOR}, bar="w"
        )
    rule = models[0].recipe.rule
    for (name, part), counts in zip(parts.items(), models[0].counts):
        report.heading(name, 3)
        report.table(part, headings, bar=rule.weight, neutral=rule.neutral(counts))
        if cumulative:
            _add_cumulative(report, part)


def _add_cumulative(report: Report, part: Table) -> None:
    classes = rows(part)
    if len(classes) < 3 or classes[0].get("asc_contrast") is None:
        return
    cuts = [
        {
            "below": row["label"],
            "above": after["label"],
            **{key: row[f"asc_{key}"] for key in ("w_plus", "w_minus", "contrast", "studentised")},
        }
        for row, after in zip(classes, classes[1:])
    ]
    headings = {"below": tr("Cut-off after"), **{key: _SYMBOLS[key] for key in list(cuts[0])[2:]}}
    report.table(from_rows(cuts), headings, bar="contrast")
    text = tr("Cumulative weights of the classes up to each cut-off. The contrast is greatest in size after {label}.")
    report.paragraph(text.format(label=max(cuts, key=lambda cut: abs(cut["contrast"]))["below"]), "note")
