"""Classify map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class ClassifyMap(Algorithm):
    ID = "classifymap"

    def displayName(self) -> str:
        return tr("Classify map")

    def paragraphs(self) -> list[str]:
        return [
            tr("Cuts a map into zones from very low to very high, and measures their areas."),
            tr(
                "A zone holds its lower bound. A posterior from weights of evidence is cut on its log-odds, since "
                "nearly all of its values lie close to 0."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            parameters.raster("MAP", tr("Susceptibility map"), tr("A map from Generate map, or any raster of scores.")),
            *common.classing(),
            parameters.string(
                "BREAKS",
                tr("Manual breaks"),
                tr("The scores at which zones begin, such as 0.2; 0.4; 0.6; 0.8. They override the method."),
            ),
            common.threads(),
            parameters.raster_output("OUTPUT", tr("Zones"), tr("Classes from 1, the least prone.")),
            parameters.table_output("TABLE", tr("Zone table"), tr("Each zone's bounds and area.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.classes.rules import map_breaks
        from ...core.classes.zones import classify_map
        from ...ui import styles

        inputs, path = job.inputs, job.outputs.path("OUTPUT")
        stack, method = inputs.raster("MAP", precise=True), inputs.choice("METHOD")
        breaks = map_breaks(inputs.text("BREAKS"), method)
        table = classify_map(stack, method, inputs.integer("CLASSES"), breaks, path, job.progress)
        job.outputs.style("OUTPUT", f"{tr('Zones')} ({stack.factors[0].name})", styles.zones(table))
        job.outputs.table("TABLE", table)
