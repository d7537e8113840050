"""Train a support vector machine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ...core.learners.svm import LEARNER
from ..framework.algorithm import Algorithm
from ..framework.parameters import advanced
from . import training

if TYPE_CHECKING:
    from ..framework.job import Job


class TrainSupportVectorMachine(Algorithm):
    ID = "trainsvm"
    NEEDS = training.NEEDS

    def displayName(self) -> str:
        return tr("Support vector machine (SVM)")

    def paragraphs(self) -> list[str]:
        return [
            tr(
                "Trains a support vector machine, which looks for the widest margin between occurrences and absences. "
                "The factors are put on a common scale first."
            ),
            tr(
                "Cost and gamma are chosen by a grid search in folds of whole features, unless you give them. The "
                "report shows the search. Scores are calibrated on held-out samples to run from 0 to 1."
            ),
            tr("Of more than 10,000 training cells, 10,000 are used. Large features give up cells first."),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        kernel = tr(
            "The shape of the boundary. rbf (radial basis function) can follow any smooth shape, and usually does "
            "best. linear is a flat plane. sigmoid and polynomial lie in between."
        )
        cost = tr(
            "How dearly a misplaced sample counts. A higher cost follows the samples more closely. If empty, it is "
            "searched for."
        )
        gamma = tr(
            "A higher gamma lets the boundary bend more sharply. The linear kernel has none. If empty, it is "
            "searched for."
        )
        degree = tr("The power of the polynomial kernel. The other kernels ignore it.")
        offset = tr(
            "The constant in the sigmoid and polynomial kernels, which libsvm calls coef0. If empty: −1 for "
            "sigmoid, and 1 for polynomial."
        )
        self.add(
            *training.inputs(),
            training.setting(LEARNER, "kernel", tr("Kernel"), kernel),
            training.setting(LEARNER, "cost", tr("Cost (C)"), cost),
            training.setting(LEARNER, "gamma", tr("Gamma"), gamma),
            advanced(training.setting(LEARNER, "degree", tr("Degree of the polynomial"), degree)),
            advanced(training.setting(LEARNER, "offset", tr("Offset of the kernel"), offset)),
            *training.outputs(),
        )

    def run_job(self, job: Job) -> None:
        training.train(job, LEARNER)
