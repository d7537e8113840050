"""The terrain factors and their settings. The toolbox reads this while it loads, so it imports nothing heavy."""

from __future__ import annotations

from dataclasses import dataclass

LOCAL = (
    "elevation",
    "slope",
    "aspect",
    "curvature",
    "plan_curvature",
    "profile_curvature",
    "tpi",
    "tri",
    "vrm",
    "convergence",
)
FROM_CATCHMENT = ("catchment_area", "twi", "ls", "spi")
FROM_STREAMS = ("stream_distance", "drainage_density")
FACTORS = LOCAL + FROM_CATCHMENT + FROM_STREAMS
ROUTINGS = ("mfd", "d8")


@dataclass(frozen=True)
class TerrainSettings:
    """Radii are in metres, the window in cells and the stream threshold in km². None chooses a value for the DEM."""

    routing: str = "mfd"
    z_factor: float | None = None
    tpi_radius: float = 100.0
    vrm_window: int = 3
    ls_area_exponent: float = 0.6
    ls_slope_exponent: float = 1.3
    stream_threshold: float | None = None
    density_radius: float | None = None
