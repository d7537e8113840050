"""A trained logistic model tree."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...errors import UserError
from ...i18n import tr
from ...metrics import logistic
from ...parallel import imap, thread_count, threads
from ...progress import Progress
from ...state import State, expect
from ..columns import origins
from ..design import Column, Design, Fold
from ..fit import Fit
from ..logit import linear_score
from .growing import Errors, error_by_rounds, grow, held_out_errors
from .pruning import candidates, prune, savings, strengths, surviving
from .tree import Node, Split, walk

FOLDS = 5
UNTUNED_ROUNDS = 5
THREADED_ROWS = 30_000  # Smaller trees are mostly Python's work, where threads only wait for each other.


@dataclass(frozen=True)
class ModelTree(Fit):
    """The pruned tree, with the number of `rounds` at each node and the cost of a leaf, `alpha`, that gave it.

    `round_errors` is the cross-validated error of the root after 1, 2, 3... rounds. `subtrees` has a row for each
    size that pruning considered: its leaves and its cross-validated error. Each is empty if there was no such search.
    """

    columns: tuple[Column, ...]
    nodes: list[Node]
    rounds: int
    alpha: float
    round_errors: np.ndarray
    subtrees: np.ndarray

    chunk = 65536

    @classmethod
    def train(cls, design: Design, settings: Mapping[str, Any], seed: int, progress: Progress) -> ModelTree:
        rounds, alpha = settings["rounds"], settings["pruning"]
        design, folds = replace(design, x=np.asfortranarray(design.x)), []
        if rounds is None or alpha is None:
            try:
                folds = list(design.folds(FOLDS, seed))
            except UserError:
                progress.warn(tr("There are too few features to tune the tree, so it keeps to simple defaults."))
                rounds, alpha = rounds or UNTUNED_ROUNDS, 1.0 if alpha is None else alpha
        errors, round_errors, subtrees = Errors(float(design.y.mean()), design.y.size), np.empty(0), np.empty((0, 2))
        if rounds is None:
            round_errors = error_by_rounds(folds, errors, progress.part(0, 0.1))
            rounds = int(np.argmin(round_errors)) + 1

        def grown(fold: Fold | None) -> tuple[list[Node], np.ndarray, np.ndarray]:
            """A tree, with each node's alpha and, for a fold's tree, its held-out error."""
            quiet = progress.quiet()
            nodes, own = grow(fold.train if fold else design, rounds, settings["min_split"], errors.share, quiet)
            return nodes, strengths(nodes, own), held_out_errors(nodes, fold, errors, quiet) if fold else np.empty(0)

        wanted = [None, *(folds if alpha is None else ())]
        with threads(thread_count() if design.y.size >= THREADED_ROWS else 1):
            (nodes, strength, _), *tested = imap(grown, wanted, progress.part(0.1, 1))
        if alpha is None:
            tried = candidates(strength)
            error = sum(held[0] - surviving(alphas, savings(tree, held), tried) for tree, alphas, held in tested)
            leaves = 1 + surviving(strength, np.array([len(node.children) - 1 for node in nodes]), tried)
            subtrees = np.column_stack([leaves, error]).round(12).clip(0)
            alpha = float(tried[np.argmin(subtrees[:, 1])])
        return cls(design.columns, prune(nodes, strength > alpha), rounds, alpha, round_errors, subtrees)

    @classmethod
    def load(cls, state: State, columns: tuple[Column, ...]) -> ModelTree:
        saved = state.children("nodes")
        coefficients = state.array("coefficients", np.float64, (len(saved), len(origins(columns)) + 1), -1e100, 1e100)
        nodes, reached = [], 1
        for index, node in enumerate(saved):
            expect(index < reached, "nodes")
            split = _load_split(node.child("split"), columns) if "split" in node else None
            children = range(reached, reached + (split.width if split else 0))
            cells = node.integer("cells")
            nodes.append(Node(coefficients[index], cells, node.integer("occurrences", 0, cells), split, children))
            reached += len(children)
        expect(reached == len(nodes), "nodes")
        return cls(
            columns,
            nodes,
            state.integer("rounds", 1),
            state.number("alpha", 0, 1),
            state.array("round_errors", np.float64, (None,), 0),
            state.array("subtrees", np.float64, (None, 2), 0),
        )

    def state(self) -> dict[str, Any]:
        return {
            "nodes": [
                {"cells": node.cells, "occurrences": node.occurrences, "split": node.split and vars(node.split)}
                for node in self.nodes
            ],
            "coefficients": self._coefficients,
            "rounds": self.rounds,
            "alpha": self.alpha,
            "round_errors": self.round_errors,
            "subtrees": self.subtrees,
        }

    def predict(self, x: np.ndarray) -> np.ndarray:
        leaf = np.empty(len(x), np.intp)
        for index, present in walk(self.nodes, np.asfortranarray(x)):
            if not self.nodes[index].split:
                leaf[np.flatnonzero(present)] = index
        return logistic(linear_score(x, self.columns, self._coefficients, leaf))

    def tuned(self) -> dict[str, Any]:
        return {"rounds": self.rounds, "pruning": self.alpha}

    @cached_property
    def _coefficients(self) -> np.ndarray:
        return np.array([node.coefficients for node in self.nodes])


def _load_split(state: State, columns: tuple[Column, ...]) -> Split:
    column = state.integer("column", 0, len(columns) - 1)
    if levels := len(columns[column].levels):
        branches = state.array("branches", np.uint16, (levels,), 0, levels - 1)
        expect((np.bincount(branches)[:-1] == 1).all(), "branches")
        return Split(column, branches=branches)
    return Split(column, state.number("threshold", -float(np.finfo("f4").max), float(np.finfo("f4").max)))
