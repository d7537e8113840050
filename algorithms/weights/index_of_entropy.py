"""Index of entropy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework.algorithm import Algorithm
from . import tabulating

if TYPE_CHECKING:
    from ..framework.job import Job


class IndexOfEntropy(Algorithm):
    ID = "indexofentropy"

    def displayName(self) -> str:
        return tr("Index of entropy")

    def paragraphs(self) -> list[str]:
        return [
            tr("Weights each factor by how unevenly its classes hold the occurrences."),
            tr("The map is the sum of each class's frequency ratio times its factor's weight."),
            tabulating.usage(),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(*tabulating.form())

    def run_job(self, job: Job) -> dict[str, Any]:
        return tabulating.tabulate(job, "ioe")
