"""Train a random forest."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ...core.learners.rf import LEARNER
from ..framework.algorithm import Algorithm
from ..framework.parameters import advanced
from . import training

if TYPE_CHECKING:
    from ..framework.job import Job


class TrainRandomForest(Algorithm):
    ID = "trainrf"
    NEEDS = training.NEEDS

    def displayName(self) -> str:
        return tr("Random forest (RF)")

    def paragraphs(self) -> list[str]:
        return [
            tr(
                "Trains a random forest: many decision trees, each grown on its own random draw of the samples. It "
                "needs no tuning, and is a sound first choice."
            ),
            tr(
                "A cell's score is the mean over the trees. The report has the error, the confusion matrix, and each "
                "factor's importance by shuffling and by Gini impurity."
            ),
            tr(
                "These figures are out of bag for a plain forest on points. For polygons and hybrids that would "
                "flatter the model, so they then come from folds of whole features."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        trees = tr("More trees give a steadier map and never overfit, but mapping takes longer.")
        candidates = tr("R calls this mtry. If empty: the square root of the number of predictors, rounded down.")
        leaf_size = tr("Larger leaves give a smoother map and a smaller model.")
        self.add(
            *training.inputs(),
            training.setting(LEARNER, "trees", tr("Number of trees"), trees),
            advanced(training.setting(LEARNER, "candidates", tr("Factors tried at each split"), candidates)),
            advanced(training.setting(LEARNER, "leaf_size", tr("Fewest samples in a leaf"), leaf_size)),
            *training.outputs(),
        )

    def run_job(self, job: Job) -> None:
        training.train(job, LEARNER)
