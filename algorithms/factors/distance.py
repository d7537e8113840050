from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class Distance(Algorithm):
    ID = "distance"

    def displayName(self) -> str:
        return tr("Distance to features")

    def paragraphs(self) -> list[str]:
        return [
            tr("Gives each cell its distance to the nearest point, line or polygon."),
            tr(
                "The distance is in metres, whatever the CRS, from the cell's centre to the feature itself. Features "
                "outside the reference raster count too, so do not clip the layer to the study area."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        outlines = tr("Inside a polygon, give the distance to its edge instead of 0. Use it for geological contacts.")
        self.add(
            parameters.vector("INPUT", tr("Features"), tr("Rivers, faults, roads or any other vector layer.")),
            common.reference(),
            common.band_name(tr("The factor's name. By default, the layer's name followed by _distance.")),
            parameters.advanced(parameters.boolean("OUTLINES", tr("Measure to polygons' outlines"), outlines, False)),
            common.threads(),
            parameters.raster_output("OUTPUT", tr("Distance"), tr("Metres to the nearest feature.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.derive.distance import write_distance
        from ...ui import styles

        reference, layer, path = job.inputs.raster("REFERENCE"), job.inputs.vector("INPUT"), job.outputs.path("OUTPUT")
        name = job.inputs.text("NAME") or f"{layer.name}_distance"
        features = layer.read(reference.grid.crs)
        write_distance(features, reference, name, path, job.progress, job.inputs.boolean("OUTLINES"))
        job.outputs.style("OUTPUT", name, styles.automatic(path))
