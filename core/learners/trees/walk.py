"""Walk trees with scikit-learn's compiled code, which needs no compiler."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from .ensemble import LEAF, Ensemble


@cache
def _stump(width: int) -> tuple[Any, ...]:
    """A split and its leaves as this scikit-learn stores them. Its trees' arguments and fields change with versions."""
    return DecisionTreeRegressor(random_state=0).fit(np.eye(2, width), [0, 1]).tree_.__reduce__()


class Walker:
    """Finds the leaves that rows end in. The orders of the tree in hand go in spare columns beside the rows' own."""

    def __init__(self, trees: Ensemble) -> None:
        self._trees = trees
        width, child = trees.levels.size, trees.first_child
        self._compiled, self._orders = [], []
        for start, stop in zip(trees.starts, trees.starts[1:]):
            source = trees.source[start:stop]
            orders = np.unique(source[source >= width])
            kind, arguments, stump = _stump(width + orders.size)
            nodes = stump["nodes"].take(source == LEAF)
            nodes["left_child"] = np.where(source == LEAF, -1, child[start:stop] - start)
            nodes["right_child"] = np.where(source == LEAF, -1, child[start:stop] - start + 1)
            nodes["feature"] = np.where(source < width, source, width + np.searchsorted(orders, source))
            nodes["threshold"] = trees.number[start:stop]
            tree = kind(*arguments)
            tree.__setstate__(
                {**stump, "node_count": nodes.size, "nodes": nodes, "values": np.zeros((nodes.size, 1, 1))}
            )
            self._compiled.append(tree)
            self._orders.append(orders - width)
        self._ranks = np.split(trees.ranks.astype(np.float32), trees.rank_starts[1:-1])
        self._spare = max(orders.size for orders in self._orders)

    def table(self, x: np.ndarray) -> np.ndarray:
        """Rows as `leaves` takes them. Columns a power of two apart would compete for the same cache lines."""
        table = np.empty(((len(x) | 31) + 17, x.shape[1] + self._spare), np.float32, order="F")[: len(x)]
        table[:, : x.shape[1]] = x
        return table

    def leaves(self, tree: int, table: np.ndarray) -> np.ndarray:
        """The node, within this tree, that each row ends in."""
        for spare, order in enumerate(self._orders[tree], self._trees.levels.size):
            level = table[:, self._trees.ordered[order]].astype(np.intp)
            self._ranks[order].take(level, out=table[:, spare], mode="clip")
        return self._compiled[tree].apply(table)

    def total(self, values: np.ndarray, x: np.ndarray) -> np.ndarray:
        """Each row's sum, over the trees, of the `values` of its leaves."""
        table = self.table(x)
        # Rows that are alike go together, so that the processor foresees more of each one's path.
        order = np.lexsort([self.leaves(tree, table) for tree in range(min(3, len(self._trees)))])
        table, total = self.table(x[order]), np.zeros(len(x), values.dtype)
        for tree, start in enumerate(self._trees.starts[:-1]):
            total += values[start:].take(self.leaves(tree, table), mode="clip")
        total[order] = total.copy()
        return total
