"""Certainty factor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework.algorithm import Algorithm
from . import tabulating

if TYPE_CHECKING:
    from ..framework.job import Job


class CertaintyFactor(Algorithm):
    ID = "certaintyfactor"

    def displayName(self) -> str:
        return tr("Certainty factor")

    def paragraphs(self) -> list[str]:
        return [
            tr("Rates each class from -1 (no occurrences) to 1 (nothing but occurrences)."),
            tr(
                "The map combines the factors by the certainty factor rule. There each value is held a little short of "
                "±1, so that one class cannot overrule all the other factors."
            ),
            tabulating.usage(),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(*tabulating.form())

    def run_job(self, job: Job) -> dict[str, Any]:
        return tabulating.tabulate(job, "cf")
