"""Evidential belief."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework.algorithm import Algorithm
from . import tabulating

if TYPE_CHECKING:
    from ..framework.job import Job


class EvidentialBelief(Algorithm):
    ID = "evidentialbelief"

    def displayName(self) -> str:
        return tr("Evidential belief")

    def paragraphs(self) -> list[str]:
        return [
            tr("Gives each class's belief, disbelief, uncertainty and plausibility."),
            tr(
                "The map is the belief after Dempster's rule has combined the factors. Generate map can also write the "
                "other three."
            ),
            tabulating.usage(),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(*tabulating.form())

    def run_job(self, job: Job) -> dict[str, Any]:
        return tabulating.tabulate(job, "ebf")
