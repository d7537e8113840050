"""Weights of evidence."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputNumber

from ...core.i18n import tr
from ..framework.algorithm import Algorithm
from . import tabulating

if TYPE_CHECKING:
    from ..framework.job import Job


class WeightsOfEvidence(Algorithm):
    ID = "weightsofevidence"

    def displayName(self) -> str:
        return tr("Weights of evidence")

    def paragraphs(self) -> list[str]:
        return [
            tr("Gives each class's weights W+ and W-, their contrast, and the studentised contrast."),
            tr(
                "Ordered classes also get cumulative weights, for choosing a cut-off. For polygons, read the "
                "studentised contrast by feature: the textbook one counts every cell as separate evidence."
            ),
            tr(
                "The map is the posterior probability. With the model or the report comes the Agterberg–Cheng test of "
                "whether the factors are independent enough to take it literally."
            ),
            tabulating.usage(),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(*tabulating.form())
        self.add(
            QgsProcessingOutputNumber("INDEPENDENCE_Z", tr("Agterberg–Cheng statistic")),
            QgsProcessingOutputNumber("OBSERVED_OVER_EXPECTED", tr("Observed over predicted occurrences")),
        )

    def run_job(self, job: Job) -> dict[str, Any]:
        return tabulating.tabulate(job, "woe")
