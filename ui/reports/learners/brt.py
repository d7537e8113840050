"""The number of boosted trees, and how it was chosen."""

from __future__ import annotations

from ....core.i18n import tr
from ....core.learners.brt.fit import BoostedTrees
from ....core.learners.design import Column
from ...plots.deviance import deviance_curve
from ...report import Report


def describe(report: Report, fit: BoostedTrees, columns: tuple[Column, ...]) -> None:
    report.heading(tr("The trees"))
    facts = {
        tr("Trees"): len(fit.trees),
        tr("Splits in a tree"): fit.recipe.complexity,
        tr("Learning rate"): f"{fit.recipe.learning_rate:g}",
    }
    if curve := fit.curve:
        least = float(curve.held_out.min())
        facts[tr("Deviance without factors")] = curve.null
        facts[tr("Held-out deviance")] = least
        facts[tr("Held-out deviance explained")] = f"{100 * (1 - least / curve.null):.1f}%"
        caption = tr(
            "Mean deviance in {folds} folds of whole features, with a band of one standard error. Lower is better. "
            "Past the dashed line, more trees only fit the noise in the training samples."
        )
        report.figure(lambda: deviance_curve(curve), caption.format(folds=curve.folds))
        if least > 0.99 * curve.null:
            text = tr("The trees predict held-out samples no better than a constant does. Do not rely on this model.")
            report.paragraph(text, "warning")
    report.facts(facts)
