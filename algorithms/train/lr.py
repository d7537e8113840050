"""Train logistic regression."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ...core.learners.lr import LEARNER
from ..framework.algorithm import Algorithm
from . import training

if TYPE_CHECKING:
    from ..framework.job import Job


class TrainLogisticRegression(Algorithm):
    ID = "trainlr"

    def displayName(self) -> str:
        return tr("Logistic regression (LR)")

    def paragraphs(self) -> list[str]:
        return [
            tr("Trains a logistic regression, the simple baseline that other learners should beat."),
            tr(
                "The report gives each coefficient with its standard error, p-value and odds ratio. The cells of one "
                "polygon count as one piece of evidence in the errors. Each category is compared with the commonest."
            ),
            tr(
                "A factor that follows exactly from others is left out. If a category has only occurrences or only "
                "absences, a weak prior keeps the coefficients finite. The log tells of both."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(*training.inputs(), *training.outputs())

    def run_job(self, job: Job) -> None:
        training.train(job, LEARNER)
