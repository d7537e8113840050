"""Train a logistic model tree."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ...core.learners.lmt import LEARNER
from ..framework.algorithm import Algorithm
from ..framework.parameters import advanced
from . import training

if TYPE_CHECKING:
    from ..framework.job import Job


class TrainLogisticModelTree(Algorithm):
    ID = "trainlmt"

    def displayName(self) -> str:
        return tr("Logistic model tree (LMT)")

    def paragraphs(self) -> list[str]:
        return [
            tr("Trains a decision tree that has a logistic regression in each leaf."),
            tr(
                "Each branch refines its parent's regression by LogitBoost. Cross-validation chooses the number of "
                "boosting rounds and the size of the tree. With few samples the tree is often a single leaf, which "
                "means that one regression does as well as any split. The report draws the tree and gives each "
                "leaf's equation."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        rounds = tr("Each round adjusts one coefficient of a node. If empty, cross-validation chooses the number.")
        size = tr("Only nodes with more sample cells than this are split.")
        pruning = tr(
            "The share of errors that a split must save for each leaf that it adds, such as 0.005. A value of 1 gives "
            "a single leaf. If empty, cross-validation chooses it."
        )
        self.add(
            *training.inputs(),
            advanced(training.setting(LEARNER, "rounds", tr("Boosting rounds at each node"), rounds)),
            advanced(training.setting(LEARNER, "min_split", tr("Cells needed to split a node"), size)),
            advanced(training.setting(LEARNER, "pruning", tr("Cost of a leaf"), pruning)),
            *training.outputs(),
        )

    def run_job(self, job: Job) -> None:
        training.train(job, LEARNER)
