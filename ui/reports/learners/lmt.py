"""The tree of a logistic model tree, and the equations of its leaves."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ....core.i18n import tr
from ....core.learners.design import Column
from ....core.learners.lmt.fit import ModelTree
from ....core.learners.lmt.tree import Split
from ...plots.choice import Curve, choice_curves
from ...plots.outline import Entry, outline
from ...report import Report
from .equation import equation, number, reading, term_names

MOST_DRAWN = 80


def describe(report: Report, fit: ModelTree, columns: tuple[Column, ...]) -> None:
    paths = dict(_paths(fit, columns))
    leaves = [index for index in paths if not fit.nodes[index].split]
    titles = {index: tr("Leaf {number}").format(number=place) for place, index in enumerate(leaves, 1)}
    report.heading(tr("The tree"))
    if len(leaves) == 1:
        report.paragraph(tr("No split survived pruning, so the tree is one leaf: one regression for the whole area."))
    else:
        report.paragraph(tr("The tree has {leaves} leaves.").format(leaves=len(leaves)))
    entries = [
        Entry(len(path), path[-1] if path else tr("All samples"), titles.get(index, ""), node.cells, node.occurrences)
        for index, path in paths.items()
        if (node := fit.nodes[index]) and index < MOST_DRAWN
    ]
    caption = tr("Each line is a node, with its training cells. A leaf's equation is below.")
    if len(entries) < len(paths):
        caption += " " + tr("Only the {count} nodes nearest the root are drawn.").format(count=len(entries))
    report.figure(lambda: outline(entries), caption)

    report.heading(tr("Equations of the leaves"))
    report.paragraph(reading(columns))
    names = term_names(columns)
    for index in leaves:
        report.heading(titles[index], 3)
        if paths[index]:
            report.paragraph("; ".join(paths[index]))
        report.code(equation(fit.nodes[index].coefficients.tolist(), names))

    curves: dict[str, Curve] = {}
    if fit.round_errors.size:
        curves[tr("Boosting rounds")] = range(1, fit.round_errors.size + 1), fit.round_errors.tolist(), fit.rounds
    if fit.subtrees.size:
        curves[tr("Leaves")] = fit.subtrees[:, 0].tolist(), fit.subtrees[:, 1].tolist(), len(leaves)
    if curves:
        report.heading(tr("Tuning"))
        caption = tr("Errors on held-out features, with occurrences and absences counting equally. The lowest is kept.")
        report.figure(lambda: choice_curves(curves, tr("Error")), caption)


def _paths(fit: ModelTree, columns: tuple[Column, ...]) -> Iterator[tuple[int, list[str]]]:
    """Each node with the conditions that lead to it, in reading order."""
    waiting: list[tuple[int, list[str]]] = [(0, [])]
    while waiting:
        index, path = waiting.pop()
        yield index, path
        node = fit.nodes[index]
        if node.split:
            conditions = _conditions(node.split, columns[node.split.column])
            waiting.extend(reversed([(child, [*path, text]) for child, text in zip(node.children, conditions)]))


def _conditions(split: Split, column: Column) -> list[str]:
    if split.branches is None:
        return [f"{column.name} {sign} {number(split.threshold)}" for sign in "≤>"]
    levels = (np.flatnonzero(split.branches == branch) for branch in range(split.width))
    return [f"{column.name} = {' | '.join(column.levels[level] for level in taken)}" for taken in levels]
