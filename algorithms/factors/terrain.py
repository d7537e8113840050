from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ...core.terrain.settings import FACTORS, ROUTINGS, TerrainSettings
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class TerrainFactors(Algorithm):
    ID = "terrainfactors"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Terrain factors")

    def paragraphs(self) -> list[str]:
        return [
            tr("Derives up to sixteen factors from a DEM, as one stack with named bands."),
            tr(
                "Lengths are in metres, whatever the CRS. Every cell with a height gets every factor, even at an edge "
                "or beside a void. Sinks are filled and flats are drained before flow is routed."
            ),
            tr("elevation: metres. slope: degrees. aspect: degrees clockwise from north, and -1 on level ground."),
            tr(
                "curvature: positive where convex. plan_curvature: positive where flow spreads. profile_curvature: "
                "negative where convex, so that flow speeds up. All three are in 1/(100 m), as in ArcGIS. The first "
                "is the second less the third, so a linear model needs only two of them."
            ),
            tr("tpi (topographic position): metres above the surroundings; positive on ridges, negative in valleys."),
            tr("tri (terrain ruggedness): metres, 0 or more. vrm (vector ruggedness): from 0 on any plane to 1."),
            tr("convergence: from -100 in a pit, through 0 on a plane, to 100 on a peak."),
            tr("catchment_area: the m² that drain through the cell, its own included."),
            tr(
                "twi (wetness index): higher is wetter. ls (slope length and steepness): higher erodes more. Neither "
                "has a unit. spi (stream power): metres; higher has more power."
            ),
            tr("stream_distance: metres to the nearest stream of the DEM. drainage_density: km of stream per km²."),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        default = TerrainSettings()
        derive = tr("The last six route flow, which takes up to 60 bytes of memory for each cell.")
        routing = tr(
            "mfd shares a cell's water among all of its lower neighbours, which suits hillsides. d8 sends it all the "
            "steepest way. Streams always follow d8."
        )
        threshold = tr("The catchment at which a stream begins. By default 1 km², or less on a small DEM.")
        radius = tr("By default, a thirtieth of the DEM's shorter side.")
        tpi = tr("The circle that a cell is compared with. It always holds the eight neighbours.")
        vrm = tr("The side of the square in which ruggedness is measured. It must be odd.")
        area = tr("m in LS = (a / 22.13)^m × (sin slope / 0.0896)^n, where a is the catchment area per metre of width.")
        slope = tr("n in the formula of LS.")
        band = tr("The band that holds the heights, if the raster has several and none is called elevation.")
        z_factor = tr("0.3048 for heights in feet. By default, heights are in metres unless the DEM says feet.")
        rare = (
            parameters.number("TPI_RADIUS", tr("Radius of TPI (m)"), tpi, default.tpi_radius, 0.0, 1e6),
            parameters.number("VRM_WINDOW", tr("Window of VRM (cells)"), vrm, default.vrm_window, 3, 101),
            parameters.number("RADIUS", tr("Radius of drainage density (m)"), radius, None, 0.0, 1e7),
            parameters.number("LS_M", tr("Area exponent of LS"), area, default.ls_area_exponent, 0.0, 2),
            parameters.number("LS_N", tr("Slope exponent of LS"), slope, default.ls_slope_exponent, 0.0, 3),
            parameters.number("BAND", tr("Band"), band, None, 1),
            parameters.number("Z_FACTOR", tr("Metres in a unit of height"), z_factor, None, 0.0, 1000),
        )
        self.add(
            parameters.raster("DEM", tr("Elevation (DEM)"), tr("It should cover the catchments above the study area.")),
            parameters.choice("DERIVE", tr("Factors"), derive, FACTORS, list(FACTORS)),
            parameters.choice("ROUTING", tr("Flow routing"), routing, ROUTINGS, default.routing),
            parameters.number("STREAM_THRESHOLD", tr("Stream threshold (km²)"), threshold, None, 0.0),
            *map(parameters.advanced, rare),
            common.nodata(),
            common.threads(),
            parameters.raster_output("OUTPUT", tr("Terrain factors"), tr("A stack with a named band for each factor.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.terrain.factors import write_terrain
        from ...ui import styles

        inputs, path = job.inputs, job.outputs.path("OUTPUT")
        settings = TerrainSettings(
            routing=inputs.choice("ROUTING"),
            z_factor=inputs.optional_number("Z_FACTOR") or None,
            tpi_radius=inputs.number("TPI_RADIUS"),
            vrm_window=inputs.integer("VRM_WINDOW"),
            ls_area_exponent=inputs.number("LS_M"),
            ls_slope_exponent=inputs.number("LS_N"),
            stream_threshold=inputs.optional_number("STREAM_THRESHOLD") or None,
            density_radius=inputs.optional_number("RADIUS") or None,
        )
        band = inputs.integer("BAND") if inputs.given("BAND") else None
        write_terrain(inputs.raster("DEM"), inputs.choices("DERIVE"), settings, path, job.progress, band)
        job.outputs.style("OUTPUT", tr("Terrain factors"), styles.automatic(path))
