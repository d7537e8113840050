"""The coefficients of a logistic regression."""

from __future__ import annotations

from collections import UserString

import numpy as np

from ....core.i18n import tr
from ....core.learners.design import Column
from ....core.learners.lr.fit import REDUNDANT, REFERENCE, SEPARATING, Regression
from ....core.table import table
from ...report import Report
from .equation import equation, number, reading, term_names


def describe(report: Report, fit: Regression, columns: tuple[Column, ...]) -> None:
    names = term_names(columns)
    report.heading(tr("Coefficients"))
    report.paragraph(
        tr(
            "An odds ratio says how many times the odds of an occurrence grow when the factor rises by the step "
            "shown, or in a category against the reference, with the other factors unchanged."
        )
    )
    if fit.features < fit.rows:
        text = tr("The {rows} cells come from {features} features. The standard errors are clustered by feature.")
        report.paragraph(text.format(rows=fit.rows, features=fit.features))
    if fit.weighted:
        text = tr("The weights come from these same samples, so the standard errors and p-values are too small.")
        report.paragraph(text, "warning")
    if SEPARATING in fit.status:
        text = tr(
            "The terms marked as separating tell some occurrences from the absences without error, so ordinary "
            "coefficients would be infinite. A weak prior pulls all slopes a little towards 0. Trust the signs of the "
            "marked terms, but not their sizes."
        )
        report.paragraph(text, "warning")

    notes = {SEPARATING: tr("separating"), REFERENCE: tr("reference"), REDUNDANT: tr("constant or redundant")}
    figures = {**fit.inference(), "step": np.where(fit.status <= SEPARATING, fit.steps, np.nan)}
    for name in ("step", "odds_ratio", "low", "high"):
        figures[name][0] = np.nan
    content = table(
        term=[tr("Intercept"), *names],
        note=[notes.get(status, "") for status in fit.status],
        p=figures.pop("p"),
        **{name: [_four_digits(value) for value in values] for name, values in figures.items()},
    )
    headings = {"term": tr("Term"), "coefficient": tr("Coefficient"), "se": tr("Standard error"), "p": "p"}
    headings.update(step=tr("Step"), odds_ratio=tr("Odds ratio"), low=tr("95% from"), high=tr("95% to"))
    report.table(content, {**headings, "note": ""} if fit.status.any() else headings)
    report.facts(
        {
            tr("Deviance"): fit.deviance,
            tr("Deviance without factors"): fit.null_deviance,
            tr("McFadden's R²"): 1 - fit.deviance / fit.null_deviance,
            "AIC": fit.deviance + 2 * int(np.count_nonzero(fit.status <= SEPARATING)),
        }
    )
    report.heading(tr("Equation"))
    report.paragraph(reading(columns))
    report.code(equation(fit.coefficients.tolist(), names))


def _four_digits(value: float) -> UserString | None:
    """Units differ too much for fixed decimals. A table would align a plain string as text, not as a number."""
    return None if np.isnan(value) else UserString(number(value, 4))
