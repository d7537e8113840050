"""The report of a whole study: the result first, then the evidence, then how it was made."""

from __future__ import annotations

from collections.abc import Mapping

from ...core.classes.zones import ZoneAreas
from ...core.i18n import tr
from ...core.models.ensemble import EnsembleModel
from ...core.progress import Progress
from ...core.raster.stack import Stack
from ...core.study.study import Study
from ...core.table import rows
from ..plots.comparison import comparison, spread
from ..plots.study_map import study_map
from ..report import Report
from .classes import add_class_maps
from .collinearity import add_inflation
from .cross import add_cross_validation
from .explanation import add_explanation
from .roc import add_accuracy
from .scai import add_scai, top_zone
from .study_methods import add_methods, add_reproduction, title_of
from .weights import add_weights

_FEW_FEATURES = 30


def study_report(study: Study, command: str, versions: Mapping[str, str], progress: Progress) -> Report:
    best, factors = study.contest.best, study.factors
    report = Report(
        tr("Susceptibility study of {layer}").format(layer=study.plan.inventory.label),
        progress,
        study.folder / "figures",
    )
    _add_result(report, study, progress)
    report.heading(tr("Map"))
    zones = Stack.open(str(study.folder / "zones" / f"{study.best.method}.tif"))
    caption = tr("The zones of {method}, with their shares of the area, and the occurrences.").format(
        method=study.best.method
    )
    samples = study.training, study.validation
    report.figure(lambda: study_map(zones, study.zones[best], factors.everything, samples), caption, "map")
    _add_comparison(report, study)
    report.heading(tr("Cross-validation"))
    add_cross_validation(report, study.contest.cross, best)
    report.heading(tr("ROC and AUC"))
    add_accuracy(report, study.scoring, brief=True)
    report.heading(tr("Seed cell area index (SCAI)"))
    add_scai(report, [study.scai[best]])
    add_explanation(report, study.explanation)
    report.heading(tr("Factors"))
    report.paragraph(factors.collinearity.verdict())
    add_inflation(report, factors.collinearity)
    add_class_maps(report, factors.classed, factors.classes, progress)
    if tables := study.weights_tables():
        report.heading(tr("Weights tables"))
        add_weights(report, tables)
    add_methods(report, study)
    add_reproduction(report, command, versions)
    return report


def _add_result(report: Report, study: Study, progress: Progress) -> None:
    table = rows(study.comparison())
    chosen = next(row for row in table if row["chosen"])
    scored = study.scoring.main_rows()[study.contest.best]
    for warning in study.scoring.warnings:
        report.paragraph(warning, "warning")
    text = tr(
        "Cross-validation chose {title}. On {features} occurrences that it had never seen, its AUC is {auc:.2f} "
        "(95% interval {ci_low:.2f} to {ci_high:.2f}), where 0.5 is guessing and 1 is perfect."
    ).format(title=title_of(study.best.recipe), features=scored["features"], **chosen)
    report.paragraph(f"{text} {top_zone(study.scai[study.contest.best])}", "lead")
    if not chosen["ci_low"] > 0.5:
        report.paragraph(
            tr("These data do not show that the map is better than guessing. Do not rely on it."), "warning"
        )
    findings = [
        tr(
            "With whole regions held out, the AUC was {auc_spatial_cv:.2f}. That is the better guide to new ground."
        ).format(**chosen)
    ]
    others = [row for row in table if not row["chosen"]]
    for text, names in (
        (tr("Tied with it, as far as the validation samples can tell: {methods}."), [r for r in others if r["tied"]]),
        (
            tr("Worse on the validation samples: {methods}."),
            [r for r in others if not r["tied"] and r["auc"] < chosen["auc"]],
        ),
        (
            tr("Better on the validation samples: {methods}."),
            [r for r in others if not r["tied"] and r["auc"] > chosen["auc"]],
        ),
    ):
        if names:
            findings.append(text.format(methods=", ".join(row["method"] for row in names)))
    leading = [row["factor"] for row in rows(study.explanation.importance) if row["importance"] > 2 * row["se"]][:3]
    if leading:
        findings.append(tr("The map relies most on: {names}.").format(names=", ".join(leading)))
    applicable = ZoneAreas.of(Stack.open(str(study.folder / "applicability.tif")), progress.quiet())
    text = tr("{area_percent:.1f}% of the area is unlike any training sample, so the scores there are extrapolated.")
    findings.append(text.format(**applicable.figures(0)))
    if study.plan.splits > 1:
        text = tr(
            "Over {splits} different splits, the AUC ran from {auc_min:.2f} to {auc_max:.2f}, with a mean of "
            "{auc_mean:.2f}."
        )
        findings.append(text.format(splits=study.plan.splits, **chosen))
    elif scored["features"] < _FEW_FEATURES:
        findings.append(
            tr("With so few occurrences the AUC depends much on luck. Set SPLITS to 10 or more to see how much.")
        )
    report.items(findings)


def _add_comparison(report: Report, study: Study) -> None:
    table = study.comparison()
    report.heading(tr("Comparison of the methods"))
    caption = tr(
        "The AUC on the validation samples, with its 95% interval, and in cross-validation on the training samples. "
        "The methods are in the order of the latter, which alone decided the choice."
    )
    report.figure(lambda: comparison(table), caption, "comparison")
    verdicts = [tr("chosen") if row["chosen"] else tr("tied") if row["tied"] else "" for row in rows(table)]
    headings = {"method": tr("Method"), "auc": "AUC", "ci_low": tr("95% from"), "ci_high": tr("95% to")}
    headings.update(auc_random_cv=tr("Random folds"), auc_spatial_cv=tr("Spatial folds"), p="p", verdict="")
    report.table({**table, "verdict": verdicts}, headings)
    report.paragraph(
        tr("p is from DeLong's paired test against the chosen method. From 0.05 up, they are tied."), "note"
    )
    for model in study.contest.models:
        if isinstance(model, EnsembleModel):
            report.paragraph(tr("The ensemble's weights: {weights}.").format(weights=model.describe()), "note")
    if study.plan.splits > 1:
        caption = tr("The validation AUC of each split and draw of absences, with the mean in red.")
        report.figure(lambda: spread(table, study.spread), caption, "splits")
