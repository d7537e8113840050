"""The tree itself: a list of nodes in which the root comes first, and children come after their parent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..design import Column
from ..logit import linear_score


@dataclass(frozen=True)
class Split:
    """Values up to `threshold` take branch 0 and the others branch 1; or a nominal level takes `branches[level]`."""

    column: int
    threshold: float = 0.0
    branches: np.ndarray | None = None

    @property
    def width(self) -> int:
        return 2 if self.branches is None else int(self.branches.max()) + 1

    def divide(self, x: np.ndarray, rows: np.ndarray) -> list[np.ndarray]:
        """The rows that take each branch."""
        values = x[:, self.column][rows]
        if self.branches is None:
            above = values > np.float32(self.threshold)
            return [rows.compress(~above), rows.compress(above)]
        branch = self.branches.take(values.astype(np.intp))
        ends = np.bincount(branch, minlength=self.width).cumsum()
        return np.split(rows.take(np.argsort(branch, kind="stable")), ends[:-1])


@dataclass
class Node:
    """`coefficients` give the log-odds: the intercept, then one for each column of `indicators`."""

    coefficients: np.ndarray
    cells: int
    occurrences: int
    split: Split | None = None
    children: range = range(0)


def walk(nodes: Sequence[Node], x: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    """Each node that any row reaches, with those rows."""
    waiting = [(0, np.arange(len(x)))]
    while waiting:
        index, rows = waiting.pop()
        if rows.size:
            yield index, rows
            node = nodes[index]
            if node.split:
                waiting.extend(zip(node.children, node.split.divide(x, rows)))


def node_score(node: Node, x: np.ndarray, rows: np.ndarray, columns: Sequence[Column]) -> np.ndarray:
    """The log-odds of some rows by one node's model. It is quickest where `x` is stored column by column."""
    return linear_score(x if rows.size == len(x) else x.T.take(rows, axis=1).T, columns, node.coefficients)
