"""Equations in the factors' own names, with enough digits to reproduce the map."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.i18n import tr
from ....core.learners.columns import origins
from ....core.learners.design import Column


def number(value: float, digits: int = 7) -> str:
    return f"{value:.{digits}g}".replace("-", "−")


def signed(value: float) -> str:
    return f"{'−' if value < 0 else '+'} {number(abs(value))}"


def term_names(columns: Sequence[Column]) -> list[str]:
    """A name for each column of `indicators`."""
    return [
        columns[index].name if level is None else f"[{columns[index].name} = {columns[index].levels[level]}]"
        for index, level in origins(columns)
    ]


def equation(coefficients: Sequence[float], names: Sequence[str]) -> str:
    """The intercept, which has no name, then a line for each term whose coefficient is not 0."""
    lines = (f"\n  {signed(value)} × {name}" for value, name in zip(coefficients[1:], names) if value)
    return f"z = {number(coefficients[0])}{''.join(lines)}"


def reading(columns: Sequence[Column]) -> str:
    """How to get from an equation to the map."""
    text = tr("The score is 1 / (1 + exp(−z)).")
    if any(column.levels for column in columns):
        text += " " + tr("A category in square brackets counts as 1 where it is found, and as 0 elsewhere.")
    return text
