"""The make-up of a random forest."""

from __future__ import annotations

from ....core.i18n import tr
from ....core.learners.design import Column
from ....core.learners.rf.fit import Forest
from ...report import Report


def describe(report: Report, fit: Forest, columns: tuple[Column, ...]) -> None:
    report.heading(tr("The forest"))
    tried = tr("{count} of {total}").format(count=fit.candidates, total=len(columns))
    report.facts(
        {
            tr("Trees"): len(fit.trees),
            tr("Leaves in an average tree"): round((fit.trees.sizes.mean() + 1) / 2),
            tr("Predictors tried at each split"): tried,
        }
    )
    text = tr(
        "Gini importance is measured on the training samples, and favours factors with many distinct values, even "
        "useless ones. Where the two measures of importance disagree, trust shuffling."
    )
    report.paragraph(text, "note")
