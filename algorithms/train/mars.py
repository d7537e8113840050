"""Train multivariate adaptive regression splines."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ...core.learners.mars import LEARNER
from ..framework.algorithm import Algorithm
from ..framework.parameters import advanced
from . import training

if TYPE_CHECKING:
    from ..framework.job import Job


class TrainMars(Algorithm):
    ID = "trainmars"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Adaptive regression splines (MARS)")

    def paragraphs(self) -> list[str]:
        return [
            tr("Trains MARS, which finds where each factor's effect bends, and gives an equation that you can print."),
            tr(
                "It adds terms that are straight on one side of a knot and zero on the other, and products of them. "
                "It then removes terms by generalised cross-validation (GCV). A logistic fit to the remaining terms "
                "gives scores from 0 to 1. The report has the equation, GCV and the factors left out."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        degree = tr("How many factors one term may combine. With 1, the factors' effects simply add up.")
        terms = tr("The most terms before pruning. If empty: twice the predictors, within 20 to 200, plus 1.")
        penalty = tr(
            "What GCV charges for a knot; more gives fewer terms. If empty: 2 for degree 1 and 3 otherwise, as in R's "
            "earth, but more where features have several cells each, since those are not independent evidence."
        )
        threshold = tr("Terms are no longer added once the next would raise R² by less than this.")
        self.add(
            *training.inputs(),
            training.setting(LEARNER, "degree", tr("Degree of interaction"), degree),
            advanced(training.setting(LEARNER, "max_terms", tr("Most terms"), terms)),
            advanced(training.setting(LEARNER, "penalty", tr("Penalty for a knot"), penalty)),
            advanced(training.setting(LEARNER, "threshold", tr("Least gain in R²"), threshold)),
            *training.outputs(),
        )

    def run_job(self, job: Job) -> None:
        training.train(job, LEARNER)
