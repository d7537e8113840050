"""The equation of a MARS model, and how its size was chosen."""

from __future__ import annotations

from ....core.i18n import tr
from ....core.learners.columns import origins
from ....core.learners.design import Column
from ....core.learners.mars.fit import Splines
from ....core.learners.mars.terms import Hinge
from ...plots.choice import choice_curves
from ...report import Report
from .equation import equation, number, reading, signed, term_names


def describe(report: Report, fit: Splines, columns: tuple[Column, ...]) -> None:
    names, size = term_names(columns), len(fit.terms)
    report.heading(tr("Equation"))
    report.paragraph(reading(columns) + " " + tr("The terms are in order of importance."))
    products = [" × ".join(_written(hinge, names[hinge.column]) for hinge in term) for term in fit.terms[1:]]
    report.code(equation(fit.coefficients.tolist(), products))
    if fit.separated:
        text = tr("Some terms cover only occurrences or only absences. A weak prior keeps the coefficients finite.")
        report.paragraph(text, "note")

    sources = origins(columns)
    used = {columns[sources[hinge.column][0]].factor for term in fit.terms for hinge in term}
    left_out = ", ".join(column.name for column in columns if column.factor not in used)
    report.paragraph(tr("Left out: {factors}.").format(factors=left_out) if left_out else tr("Every factor is used."))

    report.heading(tr("Pruning"))
    report.paragraph(tr("These figures belong to the least-squares fit of 0 and 1, by which the terms are chosen."))
    report.facts(
        {
            tr("Terms, with the intercept"): size,
            "GCV": f"{fit.gcv[size - 1]:.5g}",
            tr("Penalty for a knot"): f"{fit.penalty:.4g}",
            "R²": float(1 - fit.rss[size - 1] / fit.rss[0]),
            tr("Generalised R²"): float(1 - fit.gcv[size - 1] / fit.gcv[0]),
        }
    )
    curve = {tr("Terms"): (range(1, fit.gcv.size + 1), fit.gcv.tolist(), size)}
    report.figure(lambda: choice_curves(curve, "GCV"), tr("The model with the lowest GCV is kept."))


def _written(hinge: Hinge, name: str) -> str:
    if hinge.side > 0:
        return f"max(0, {name} {signed(-hinge.knot)})"
    return f"max(0, {number(hinge.knot)} − {name})" if hinge.side else name
