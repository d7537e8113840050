"""Frequency ratio."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework.algorithm import Algorithm
from . import tabulating

if TYPE_CHECKING:
    from ..framework.job import Job


class FrequencyRatio(Algorithm):
    ID = "frequencyratio"

    def displayName(self) -> str:
        return tr("Frequency ratio")

    def paragraphs(self) -> list[str]:
        return [
            tr("Divides each class's share of the occurrences by its share of the area."),
            tr("Above 1, a class is favourable. The map is the sum of the ratios."),
            tabulating.usage(),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(*tabulating.form())

    def run_job(self, job: Job) -> dict[str, Any]:
        return tabulating.tabulate(job, "fr")
