"""The kernel of a support vector machine, and the search for its cost and gamma."""

from __future__ import annotations

from typing import Any

from ....core.i18n import tr
from ....core.learners.design import Column
from ....core.learners.svm.fit import Machine
from ....core.table import table
from ...plots.search import search_grid
from ...report import Report

_FORMULAS = {
    "rbf": "exp(−{gamma:g} ‖x − y‖²)",
    "linear": "x·y",
    "sigmoid": "tanh({gamma:g} x·y {sign} {size:g})",
    "polynomial": "({gamma:g} x·y {sign} {size:g})^{degree}",
}


def describe(report: Report, fit: Machine, columns: tuple[Column, ...]) -> None:
    kernel = fit.decision.kernel
    report.heading(tr("The machine"))
    formula = _FORMULAS[kernel.name].format(
        gamma=kernel.gamma, sign="−" if kernel.offset < 0 else "+", size=abs(kernel.offset), degree=kernel.degree
    )
    facts: dict[str, Any] = {
        tr("Kernel"): formula,
        tr("Cost (C)"): f"{fit.cost:g}",
        tr("Support vectors"): tr("{count} of {total}").format(count=fit.support, total=fit.rows),
        tr("Calibration: log-odds at the boundary"): fit.calibration.intercept,
        tr("Calibration: slope"): fit.calibration.slope,
    }
    report.facts(facts)
    if not (search := fit.search):
        return
    report.heading(tr("Grid search"))
    text = tr(
        "Each setting was scored by its mean AUC in {folds} folds of whole features, on {rows} cells. Small "
        "differences are chance, so the usual values are kept unless others do clearly better."
    )
    report.paragraph(text.format(folds=search.folds, rows=search.rows))
    gamma = None if kernel.name == "linear" else kernel.gamma
    report.figure(lambda: search_grid(search, fit.cost, gamma), tr("Held-out AUC. The chosen setting has a frame."))
    best = search.auc.argmax(axis=1)
    content = table(
        cost=[f"{cost:g}" for cost in search.costs],
        gamma=[f"{search.gammas[index]:g}" for index in best],
        auc=search.auc.max(axis=1),
    )
    report.table(content, {"cost": tr("Cost (C)"), **({"gamma": tr("Best gamma")} if gamma else {}), "auc": "AUC"})
