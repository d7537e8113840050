"""Train boosted regression trees."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ...core.learners.brt import LEARNER
from ..framework.algorithm import Algorithm
from ..framework.parameters import advanced
from . import training

if TYPE_CHECKING:
    from ..framework.job import Job


class TrainBoostedTrees(Algorithm):
    ID = "trainbrt"
    NEEDS = training.NEEDS

    def displayName(self) -> str:
        return tr("Boosted regression trees (BRT)")

    def paragraphs(self) -> list[str]:
        return [
            tr(
                "Trains boosted regression trees: many small trees, each correcting a little of the error of those "
                "before it."
            ),
            tr(
                "As in Elith's gbm.step, the number of trees is the one with the lowest deviance in 10 folds of whole "
                "features. If the learning rate proves too fast or too slow for the samples, it is changed, and the "
                "log says so."
            ),
            tr("The report has the deviance curve and each factor's relative influence."),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        trees = tr(
            "If empty, it is chosen by cross-validation. If given, there is no search, and the learning rate is "
            "used as it is."
        )
        complexity = tr(
            "The number of splits in each tree. With 1, the factors' effects simply add up. If empty: 3 with fewer "
            "than 250 occurrences or absences, and 5 otherwise."
        )
        learning_rate = tr(
            "The share of each tree that is added to the model. A lower rate needs more trees. If empty: 0.01, or "
            "up to 0.05 with thousands of occurrences."
        )
        bag_fraction = tr("The share of the samples, drawn anew each time, that a tree is grown on.")
        self.add(
            *training.inputs(),
            training.setting(LEARNER, "trees", tr("Number of trees"), trees),
            training.setting(LEARNER, "complexity", tr("Tree complexity"), complexity),
            training.setting(LEARNER, "learning_rate", tr("Learning rate"), learning_rate),
            advanced(training.setting(LEARNER, "bag_fraction", tr("Bag fraction"), bag_fraction)),
            *training.outputs(),
        )

    def run_job(self, job: Job) -> None:
        training.train(job, LEARNER)
