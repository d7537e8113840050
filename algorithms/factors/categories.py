from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class Categories(Algorithm):
    ID = "categories"

    def displayName(self) -> str:
        return tr("Categories from polygons")

    def paragraphs(self) -> list[str]:
        return [
            tr("Turns a map of polygons, such as geology, soils or land use, into a categorical factor."),
            tr(
                "Each cell takes the class of the polygon that holds its centre. Where polygons overlap, the smaller "
                "one wins. The field's values become the labels, and whole numbers are kept as the codes."
            ),
            tr(
                "Cells in no polygon, or in one with an empty field, form the class (unmapped), so the study area "
                "does not shrink. The log counts them. Cells with no data in the reference raster stay so."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        gaps = tr("Switch this off to make cells with no class no-data. They are then left out of every later step.")
        self.add(
            parameters.vector("INPUT", tr("Polygons"), tr("The map of units."), [parameters.POLYGON]),
            parameters.field("FIELD", tr("Class field"), tr("The text or number that names each class."), "INPUT"),
            common.reference(),
            common.band_name(tr("The factor's name. By default, the field's.")),
            parameters.advanced(parameters.boolean("KEEP_GAPS", tr("Keep gaps as a class"), gaps, True)),
            common.nodata(),
            common.threads(),
            parameters.raster_output("OUTPUT", tr("Categories"), tr("A categorical raster with labels.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.derive.categories import write_categories
        from ...ui import styles

        reference, field, path = job.inputs.raster("REFERENCE"), job.inputs.text("FIELD"), job.outputs.path("OUTPUT")
        name = job.inputs.text("NAME") or field
        features = job.inputs.features("INPUT", reference.grid.crs, [field])
        write_categories(features, field, reference, name, path, job.progress, job.inputs.boolean("KEEP_GAPS"))
        job.outputs.style("OUTPUT", name, styles.automatic(path))
