"""Growing a tree in full, and choosing the number of boosting rounds for its nodes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...progress import Progress
from ..columns import origins
from ..design import Design, Fold
from ..logit import linear_score
from .boosting import Booster
from .splits import FEWEST_TO_BOOST, Splitter
from .tree import Node, walk

MOST_ROUNDS = 200
PATIENCE = 50


@dataclass(frozen=True)
class Errors:
    """Misclassification with both outcomes counting equally, given the `share` of occurrences among all `rows`.

    With balanced samples this is the plain error rate. Otherwise the plain rate would be least for a model that always
    predicts the commoner outcome, and that has nothing to map.
    """

    share: float
    rows: int

    def of(self, y: np.ndarray, log_odds: np.ndarray) -> float:
        """These rows' part of the rate."""
        wrong = (log_odds > np.log(self.share / (1 - self.share))) != y
        missed = np.count_nonzero(wrong & y)
        return (missed / self.share + (np.count_nonzero(wrong) - missed) / (1 - self.share)) / (2 * self.rows)


def error_by_rounds(folds: Sequence[Fold], errors: Errors, progress: Progress) -> np.ndarray:
    """The held-out error of the root's model after 1, 2, 3... rounds, until it has long stopped improving."""
    boosters = [Booster(f.train, [np.arange(f.train.y.size)], np.zeros(f.train.y.size)) for f in folds]
    curve: list[float] = []
    while len(curve) < MOST_ROUNDS and (not curve or len(curve) - np.argmin(curve) <= PATIENCE):
        progress.update(len(curve) / MOST_ROUNDS)
        total = 0.0
        for fold, booster in zip(folds, boosters):
            booster.advance()
            total += errors.of(fold.y, linear_score(fold.x, fold.train.columns, booster.coefficients()[0]))
        curve.append(round(total, 12))
    return np.array(curve)


def grow(
    design: Design, rounds: int, min_split: int, share: float, progress: Progress
) -> tuple[list[Node], np.ndarray]:
    """The nodes, and each one's training error as a leaf. A node without errors is not split: pruning would undo it."""
    y, splitter, errors = design.y, Splitter(design), Errors(share, design.y.size)
    nodes = [Node(np.zeros(len(origins(design.columns)) + 1), y.size, int(y.sum()))]
    log_odds, own_errors = np.zeros(y.size), []
    level = [(nodes[0], np.arange(y.size))]
    while level:
        progress.update(1 - sum(rows.size for _, rows in level) / y.size)
        if boosted := [(node, rows) for node, rows in level if rows.size >= FEWEST_TO_BOOST or node is nodes[0]]:
            booster = Booster(design, [rows for _, rows in boosted], log_odds)
            for _ in range(rounds):
                progress.check()
                booster.advance()
            booster.store(log_odds)
            for (node, _), added in zip(boosted, booster.coefficients()):
                node.coefficients = node.coefficients + added
        below = []
        for node, rows in level:
            progress.check()
            own_errors.append(errors.of(y[rows], log_odds[rows]))
            node.split = splitter.best(rows) if rows.size > min_split and own_errors[-1] else None
            if node.split:
                node.children = range(len(nodes), len(nodes) + node.split.width)
                for taken in node.split.divide(design.x[rows, node.split.column], np.ones(rows.size, bool)):
                    part = rows.compress(taken)
                    nodes.append(Node(node.coefficients, part.size, int(np.count_nonzero(y[part]))))
                    below.append((nodes[-1], part))
        level = below
    return nodes, np.array(own_errors)


def held_out_errors(nodes: Sequence[Node], fold: Fold, errors: Errors, progress: Progress) -> np.ndarray:
    """Each node's error as a leaf, on the held-out rows that reach it."""
    found = np.zeros(len(nodes))
    for index, present in walk(nodes, np.asfortranarray(fold.x)):
        progress.check()
        rows = np.flatnonzero(present)
        found[index] = errors.of(
            fold.y[rows], linear_score(fold.x[rows], fold.train.columns, nodes[index].coefficients)
        )
    return found
