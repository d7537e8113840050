"""Stack factors."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.errors import UserError
from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class StackFactors(Algorithm):
    ID = "stackfactors"
    RASTER_FORMATS = (".tif", ".tiff", ".vrt")

    def displayName(self) -> str:
        return tr("Stack factors")

    def paragraphs(self) -> list[str]:
        return [
            tr("Aligns rasters to one grid, as a stack with a named band for each factor."),
            tr(
                "A layer that is already on the grid passes through untouched. Otherwise measurements are "
                "interpolated, or averaged if the new cells are larger; categories and directions are never blended. A "
                "band named like aspect is recognised as a direction, and one with category names as categories."
            ),
            tr(
                "Later steps use the cells that have every factor, and the log says how much area each factor costs. "
                "Save as .vrt to point to the layers instead of copying them."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(*common.stack_layers())
        self.add(
            common.names(),
            parameters.raster(
                "REFERENCE",
                tr("Reference raster"),
                tr("The stack takes this raster's grid and CRS; by default the first layer's."),
                optional=True,
            ),
            common.mask(tr("Polygons outside which every band is no-data. Give the area that was surveyed.")),
            parameters.advanced(
                parameters.string(
                    "CIRCULAR",
                    tr("Directions"),
                    tr("The names of other bands that hold directions in degrees, with -1 for flat ground."),
                )
            ),
            common.nodata(),
            common.threads(),
            parameters.raster_output("OUTPUT", tr("Factor stack"), tr("A GeoTIFF or a virtual raster.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.raster.stacking import common_grid, describe_layers, stack_factors
        from ...core.vector.burn import area_mask
        from ...ui import styles

        inputs, path = job.inputs, job.outputs.path("OUTPUT")
        names, circular = inputs.names("NAMES"), inputs.names("CIRCULAR")
        stacks = describe_layers(inputs.rasters("LAYERS"), inputs.rasters("CATEGORICAL"), names, circular, job.progress)
        if not stacks:
            raise UserError(tr("There is nothing to stack. Give at least one raster under LAYERS or CATEGORICAL."))
        reference = inputs.raster("REFERENCE") if inputs.given("REFERENCE") else stacks[0]
        grid = common_grid(reference, stacks)
        mask = area_mask(inputs.optional_features("MASK", grid.crs), grid, reference.label)
        stack_factors(stacks, grid, mask, path, job.progress, job.outputs.target("OUTPUT").parent)
        virtual = path.suffix.lower() == ".vrt"  # its relative paths lead nowhere until it is in place
        job.outputs.style(
            "OUTPUT", tr("Factor stack"), styles.of_raster(stacks[0]) if virtual else styles.automatic(path)
        )
