"""Binary trees as plain arrays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...state import State, expect
from ..design import Column

LEAF = -1
ROUGH_TREES = 100


@dataclass(frozen=True)
class Ensemble:
    """Trees of `sizes` nodes, one after another, for rows whose columns have `levels` levels (0 for numbers).

    A tree's nodes are in breadth-first order, so the children of its k-th split are its nodes 2k + 1 and 2k + 2. A row
    goes to the first if its value of `source` is at most `number`. A `LEAF` has its value in `number`.

    The sources are the columns, and after them the orders. An order ranks the levels of the nominal column `ordered`,
    so that one threshold parts any set of levels from the rest. `ranks` holds each order's ranks in turn.
    """

    levels: np.ndarray
    sizes: np.ndarray
    source: np.ndarray
    number: np.ndarray
    ordered: np.ndarray
    ranks: np.ndarray

    @classmethod
    def of(
        cls,
        columns: Sequence[Column],
        sizes: np.ndarray,
        children: np.ndarray,
        source: np.ndarray,
        number: np.ndarray,
        orders: Sequence[tuple[int, np.ndarray]],
    ) -> Ensemble:
        """Arrange trees of `sizes` nodes in any order, root first, dropping the nodes that no split leads to.

        `children` has two indices, within its tree, for each node. An order is a column and the ranks of its levels.
        """
        starts, tree = np.cumsum(sizes) - sizes, np.repeat(np.arange(sizes.size), sizes)
        layers = [starts]
        while layers[-1].size:
            splits = layers[-1][source[layers[-1]] != LEAF]
            layers.append((children[splits] + starts[tree[splits], None]).ravel())
        nodes = np.concatenate(layers)
        nodes = nodes[np.argsort(tree[nodes], kind="stable")]
        return cls(
            levels_of(columns),
            np.bincount(tree[nodes]).astype(np.int32),
            source[nodes].astype(np.int32),
            number[nodes].astype(np.float32),
            np.array([column for column, _ in orders], np.int32),
            np.concatenate([[], *(ranks for _, ranks in orders)]).astype(np.int32),
        )

    @classmethod
    def join(cls, parts: Sequence[Ensemble]) -> Ensemble:
        earlier = np.cumsum([0] + [part.ordered.size for part in parts])
        parts = [
            replace(part, source=np.where(part.source < part.levels.size, part.source, part.source + int(shift)))
            for part, shift in zip(parts, earlier)
        ]
        return cls(parts[0].levels, *(np.concatenate([getattr(part, name) for part in parts]) for name in _SAVED))

    @classmethod
    def load(cls, state: State, columns: Sequence[Column]) -> Ensemble:
        """Compiled code trusts what passes here: every walk ends in a leaf of its own tree, and reads real columns."""
        levels = levels_of(columns)
        ordered = state.array("ordered", np.int32, (None,), 0, levels.size - 1)
        expect(levels[ordered].all(), "ordered")
        ranks = state.array("ranks", np.int32, (int(levels[ordered].sum()),), 0, levels.max())
        sizes = state.array("sizes", np.int32, (None,), 1)
        source = state.array(
            "source", np.int32, (int(sizes.sum(dtype=np.int64)),), LEAF, levels.size + ordered.size - 1
        )
        trees = cls(levels, sizes, source, state.array("number", np.float32, source.shape, -4e38, 4e38), ordered, ranks)
        expect(sizes.size, "sizes")
        splits = source != LEAF
        expect(np.array_equal(2 * np.add.reduceat(splits, trees.starts[:-1], dtype=np.int64) + 1, sizes), "source")
        expect((trees.first_child[splits] > np.flatnonzero(splits)).all(), "source")
        expect(not np.isin(source, np.flatnonzero(levels)).any(), "source")
        return trees

    def state(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _SAVED}

    def __len__(self) -> int:
        return self.sizes.size

    @cached_property
    def starts(self) -> np.ndarray:
        """Each tree's first node, and lastly the number of nodes."""
        return np.append(0, np.cumsum(self.sizes, dtype=np.int64))

    @cached_property
    def rank_starts(self) -> np.ndarray:
        """Where each order begins in `ranks`."""
        return np.append(0, np.cumsum(self.levels[self.ordered]))

    @property
    def first_child(self) -> np.ndarray:
        """For each split, counting through all the trees. The second child follows it."""
        return 2 * np.cumsum(self.source != LEAF) - 1 + np.repeat(np.arange(len(self)), self.sizes)

    @property
    def values(self) -> np.ndarray:
        """Each leaf's value, and 0 for splits."""
        return np.where(self.source == LEAF, self.number, 0).astype(float)


_SAVED = ("sizes", "source", "number", "ordered", "ranks")


def levels_of(columns: Sequence[Column]) -> np.ndarray:
    return np.array([len(column.levels) for column in columns], np.int64)
