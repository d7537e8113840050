"""The tree itself: a list of nodes in which the root comes first, and children come after their parent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np


@dataclass(frozen=True)
class Split:
    """Values up to `threshold` take branch 0 and the others branch 1; or a nominal level takes `branches[level]`.

    Only the last branch may take several levels.
    """

    column: int
    threshold: float = 0.0
    branches: np.ndarray | None = None

    @property
    def width(self) -> int:
        return 2 if self.branches is None else int(self.branches.max()) + 1

    def divide(self, values: np.ndarray, present: np.ndarray) -> list[np.ndarray]:
        """A mask for each branch, of those among the `present` values of the column that take it."""
        if self.branches is None:
            low = present & (values <= np.float32(self.threshold))
            return [low, present ^ low]
        _, levels = np.unique(self.branches, return_index=True)
        masks = [present & (values == np.float32(level)) for level in levels[:-1]]
        return [*masks, reduce(np.not_equal, masks, present)]


@dataclass
class Node:
    """`coefficients` give the log-odds: the intercept, then one for each column of `indicators`."""

    coefficients: np.ndarray
    cells: int
    occurrences: int
    split: Split | None = None
    children: range = range(0)


def walk(nodes: Sequence[Node], x: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    """Each node that any row reaches, with the mask of those rows. Columns of `x` should be contiguous.

    Gain ratio favours peeling off a few rows at a time, so trees are deep. Comparing a whole column is some thirty
    times cheaper per row than picking out a node's rows.
    """
    waiting = [(0, np.ones(len(x), bool))]
    while waiting:
        index, present = waiting.pop()
        if present.any():
            yield index, present
            node = nodes[index]
            if node.split:
                waiting.extend(zip(node.children, node.split.divide(x[:, node.split.column], present)))
