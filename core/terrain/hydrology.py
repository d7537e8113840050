"""The factors that need the whole DEM at once, because water can cross all of it."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np
from osgeo import gdal

from ..derive.circles import LineDensity
from ..derive.density import checked_radius
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.grid import Window
from ..raster.ground import Ground
from .dem import Dem
from .flow import Drainage
from .neighbours import INNER
from .settings import FROM_CATCHMENT, FROM_STREAMS, TerrainSettings
from .streams import StreamDistance

BYTES_PER_CELL = 60
# A floor under the tangent of the slope, so that level ground has a finite wetness.
LEAST_SLOPE = 0.001
# The length in metres, and the sine of the slope, of the plot on which LS is 1.
_PLOT = 22.13, 0.0896


class Hydrology:
    """Routes the flow that the factors `names` need, and then gives them window by window, on any thread."""

    def __init__(self, dem: Dem, names: Collection[str], settings: TerrainSettings, progress: Progress) -> None:
        self._ground, self._settings, self._progress = dem.ground, settings, progress
        require_memory(dem.ground.grid.cells, dem.stack.label)
        radius = checked_radius(settings.density_radius, dem.ground, "RADIUS")
        drainage = Drainage(dem.framed(progress.part(0, 0.05)), dem.ground, progress.part(0.05, 0.4))
        streams, catchment = (any(name in names for name in group) for group in (FROM_STREAMS, FROM_CATCHMENT))
        if catchment and settings.routing == "mfd":
            self._area = drainage.multiple_flow(progress.part(0.4, 0.85))[INNER].astype(np.float32)
        if not streams and settings.routing == "mfd":
            return
        area = drainage.single_flow(progress.part(0.85, 1))
        if catchment and settings.routing == "d8":
            self._area = area[INNER].astype(np.float32)
        if not streams:
            return
        channels = area >= _threshold(area, dem.ground, settings.stream_threshold, progress)
        valid = drainage.valid[INNER]
        del area
        self._distance = StreamDistance(channels[INNER], valid, dem.ground)
        if "drainage_density" in names:
            progress.info(tr("Drainage density is measured within {radius:.0f} m of each cell.").format(radius=radius))
            self._density = LineDensity(_courses(drainage, channels), dem.ground, radius, valid)

    def stream_factor(self, name: str, window: Window) -> np.ndarray:
        if name == "stream_distance":
            return self._distance.distances(window, self._progress)
        return self._density.densities(window, self._progress)

    def catchment_factor(self, name: str, window: Window, tangent: np.ndarray) -> np.ndarray:
        area = self._area[window.slices]
        if name == "catchment_area":
            return area
        specific = area / np.sqrt(self._ground.areas(window)).astype(np.float32)
        if name == "twi":
            # Only cells with no data have no area.
            return np.log(np.maximum(specific, 1e-20) / np.maximum(tangent, LEAST_SLOPE))
        if name == "spi":
            return specific * tangent
        sine = tangent / np.sqrt(1 + tangent * tangent)
        length = (specific / _PLOT[0]) ** self._settings.ls_area_exponent
        return length * (sine / _PLOT[1]) ** self._settings.ls_slope_exponent


def require_memory(cells: int, label: str) -> None:
    """Leave a quarter of the memory to QGIS and the system. Cells are numbered with 32 bits."""
    most = min(gdal.GetUsablePhysicalRAM() * 3 // 4 // BYTES_PER_CELL, 2_000_000_000)
    if cells > most:
        message = tr(
            "{layer} has {cells:.0f} million cells, and routing its flow would take {size:.1f} GB of memory. This "
            "computer can route {most:.0f} million. Clip the DEM to the basin, use larger cells, or leave {factors} "
            "out of DERIVE: the other factors have no limit."
        )
        routed = ", ".join(FROM_CATCHMENT + FROM_STREAMS)
        size = cells * BYTES_PER_CELL / 1e9
        raise UserError(message.format(layer=label, cells=cells / 1e6, size=size, most=most // 10**6, factors=routed))


def _courses(drainage: Drainage, channels: np.ndarray) -> np.ndarray:
    """A segment, in columns and rows, from the centre of each stream cell to that of the next."""
    cells = np.flatnonzero(channels)
    segments = np.empty((4, cells.size), np.float32)
    segments[1], segments[0] = np.divmod(cells, channels.shape[1])
    segments[3], segments[2] = np.divmod(drainage.receivers(cells), channels.shape[1])
    segments -= 0.5
    return segments


def _threshold(area: np.ndarray, ground: Ground, given: float | None, progress: Progress) -> float:
    """The catchment, in square metres, at which a stream begins."""
    largest = float(area.max())
    if given is None:
        cell = float(ground.areas(Window(ground.grid.width // 2, ground.grid.height // 2, 1, 1)).mean())
        threshold = min(max(1e6, 25 * cell), max(largest / 20, 25 * cell), largest)
    elif (threshold := given * 1e6) > largest:
        message = tr(
            "No stream begins, because STREAM_THRESHOLD is {given:g} km² and the largest catchment is {largest:.3g} "
            "km². Lower it, or leave it empty."
        )
        raise UserError(message.format(given=given, largest=largest / 1e6))
    progress.info(tr("Streams begin where the catchment reaches {area:.3g} km².").format(area=threshold / 1e6))
    return threshold
