from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputNumber

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class LineDensity(Algorithm):
    ID = "linedensity"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Line density")

    def paragraphs(self) -> list[str]:
        return [
            tr("Gives each cell the length of line per area in a circle round it."),
            tr(
                "The unit is km per km², whatever the CRS. A cell with no line in its circle gets 0. Lines outside the "
                "reference raster count too, so do not clip the layer to the study area."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        lines = tr("Faults, lineaments, rivers or roads. Polygons count by their outlines.")
        radius = tr(
            "In metres, whatever the CRS. By default, a thirtieth of the reference raster's shorter side. To apply a "
            "model to another area, use the same radius in both."
        )
        self.add(
            parameters.vector("INPUT", tr("Lines"), lines, [parameters.LINE, parameters.POLYGON]),
            common.reference(),
            parameters.number("RADIUS", tr("Radius (m)"), radius, None, 0.0, 1e7),
            common.band_name(tr("The factor's name. By default, the layer's name followed by _density.")),
            common.threads(),
            parameters.raster_output("OUTPUT", tr("Line density"), tr("Kilometres of line per km².")),
            QgsProcessingOutputNumber("RADIUS_USED", tr("Radius used (m)")),
        )

    def run_job(self, job: Job) -> dict[str, Any]:
        from ...core.derive.density import write_line_density
        from ...ui import styles

        reference, layer, path = job.inputs.raster("REFERENCE"), job.inputs.vector("INPUT"), job.outputs.path("OUTPUT")
        name = job.inputs.text("NAME") or f"{layer.name}_density"
        features, radius = layer.read(reference.grid.crs), job.inputs.optional_number("RADIUS") or None
        radius = write_line_density(features, reference, name, path, job.progress, radius)
        job.outputs.style("OUTPUT", name, styles.automatic(path))
        return {"RADIUS_USED": radius}
