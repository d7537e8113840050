from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingOutputString

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class Kriging(Algorithm):
    ID = "kriging"

    def displayName(self) -> str:
        return tr("Kriging")

    def paragraphs(self) -> list[str]:
        return [
            tr("Spreads values measured at stations, such as rainfall, over the grid by ordinary kriging."),
            tr(
                "Spherical, exponential and linear variograms are fitted, and the one that best predicts each station "
                "from the others is used. The log gives it and that leave-one-out error, in the field's unit."
            ),
            tr(
                "Fewer than 15 stations are too few to fit a variogram, so a linear one is used and the log says so. "
                "Stations outside the reference raster count too. Stations at one place are averaged."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            parameters.vector("INPUT", tr("Stations"), tr("From 2 to 3000 points."), [parameters.POINT]),
            parameters.field("FIELD", tr("Value field"), tr("Stations with no value are left out."), "INPUT"),
            common.reference(),
            common.band_name(tr("The factor's name. By default, the field's.")),
            common.threads(),
            parameters.raster_output("OUTPUT", tr("Kriged surface"), tr("The estimate at each cell's centre.")),
            parameters.report_output(tr("The variogram, and each station against its estimate from the others.")),
            QgsProcessingOutputNumber("RMSE", tr("Leave-one-out error")),
            QgsProcessingOutputString("VARIOGRAM", tr("Shape of the variogram")),
        )

    def run_job(self, job: Job) -> dict[str, Any]:
        from ...core.derive.kriging import write_kriging
        from ...ui import styles

        reference, field, path = job.inputs.raster("REFERENCE"), job.inputs.text("FIELD"), job.outputs.path("OUTPUT")
        name = job.inputs.text("NAME") or field
        features = job.inputs.features("INPUT", reference.grid.crs, [field])
        fit = write_kriging(features, field, reference, name, path, job.progress)
        job.outputs.style("OUTPUT", name, styles.automatic(path))
        if job.outputs.wants("REPORT"):
            from ...ui.reports.kriging import kriging_report

            job.outputs.report(kriging_report(fit, name, job.progress))
        return {"RMSE": fit.rmse, "VARIOGRAM": fit.variogram.shape}
