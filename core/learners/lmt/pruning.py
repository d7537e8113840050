"""Cost-complexity pruning, as in CART: a split stays while it saves more error than `alpha` for each leaf it adds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .tree import Node


def strengths(nodes: Sequence[Node], errors: np.ndarray) -> np.ndarray:
    """The alpha at which each node's split goes, given each node's error as a leaf. It is 0 for a leaf.

    This equals cutting the weakest link again and again, in one pass from the leaves. A split is judged together with
    the groups of splits below it that outlast it; those that go earlier are passed up as groups of their own.
    """
    alpha, saved = np.zeros(len(nodes)), savings(nodes, errors)
    groups: dict[int, list[tuple[float, float, int]]] = {}
    for index in reversed(range(len(nodes))):
        if children := nodes[index].children:
            below = sorted(group for child in children for group in groups.pop(child, ()))
            gain, leaves = saved[index], len(children) - 1
            while below and below[-1][0] > gain / leaves:
                _, more_gain, more_leaves = below.pop()
                gain, leaves = gain + more_gain, leaves + more_leaves
            alpha[index] = max(round(gain / leaves, 14), 0)
            groups[index] = [*below, (gain / leaves, gain, leaves)]
    for index, node in enumerate(nodes):
        alpha[node.children] = np.minimum(alpha[node.children], alpha[index])
    return alpha


def savings(nodes: Sequence[Node], errors: np.ndarray) -> np.ndarray:
    """How much less error each node's children make than the node itself."""
    return np.array([error - errors[n.children].sum() if n.split else 0 for n, error in zip(nodes, errors)], float)


def surviving(alpha: np.ndarray, values: np.ndarray, candidates: np.ndarray) -> np.ndarray:
    """For each candidate alpha, the sum of `values` over the splits that survive it."""
    order = np.argsort(-alpha, kind="stable")
    return np.append(0, values[order].cumsum())[np.searchsorted(-alpha[order], -candidates)]


def candidates(alpha: np.ndarray) -> np.ndarray:
    """One alpha for each distinct subtree, from the root alone to the largest: the geometric mean of its range."""
    steps = np.unique(np.append(alpha, 0))[::-1]
    return np.append(1, np.sqrt(steps[:-1] * steps[1:]))


def prune(nodes: Sequence[Node], keep: np.ndarray) -> list[Node]:
    """The tree with only the splits of the nodes marked in `keep`."""
    order, pruned = [0], []
    for index in order:
        node = nodes[index]
        if keep[index]:
            pruned.append(replace(node, children=range(len(order), len(order) + len(node.children))))
            order.extend(node.children)
        else:
            pruned.append(replace(node, split=None, children=range(0)))
    return pruned
