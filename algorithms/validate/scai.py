"""Seed cell area index."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class Scai(Algorithm):
    ID = "scai"

    def displayName(self) -> str:
        return tr("Seed cell area index (SCAI)")

    def paragraphs(self) -> list[str]:
        return [
            tr("Divides each zone's share of the area by its share of the validation occurrences."),
            tr(
                "On a good map the index falls from the lowest zone to the highest. It is infinite for a zone with no "
                "occurrence."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            parameters.layers("ZONES", tr("Zones"), tr("One or more rasters from Classify map.")),
            common.validation(),
            common.threads(),
            parameters.table_output("TABLE", "SCAI", tr("A row for each zone of each map.")),
            parameters.report_output(tr("The shares of area and of occurrences in each zone, drawn.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.classes.zones import as_zones
        from ...core.samples.layer import VALIDATION
        from ...core.table import concatenate
        from ...core.validation.roc import map_names
        from ...core.validation.scai import scai_table
        from ...ui.reports.scai import scai_report

        zonings, tables = job.inputs.rasters("ZONES"), []
        for (name, zones), part in job.progress.each(list(zip(map_names(zonings), zonings))):
            zones = as_zones(zones, part).cached()
            samples = job.inputs.samples("SAMPLES", zones, VALIDATION, part.part(0, 0.5))
            tables.append(scai_table(name, zones, samples, part.part(0.5, 1)))
        job.outputs.table("TABLE", concatenate(tables))
        if job.outputs.wants("REPORT"):
            job.outputs.report(scai_report(tables, job.progress))
