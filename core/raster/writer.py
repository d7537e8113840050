"""Tiled, compressed GeoTIFFs, written block by block with their overviews."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import DTypeLike
from osgeo import gdal, gdal_array

from ..parallel import thread_count
from ..staging import require_whole, unwritable
from .band import factor_metadata
from .factor import Factor
from .gdal_calls import checked
from .grid import Grid, Window

TILE = 256
_NODATA = {"uint8": 255, "int16": -32768, "int32": -2147483648}


def nodata_of(dtype: DTypeLike) -> float:
    return _NODATA.get(np.dtype(dtype).name, np.nan)


def code_type(low: float, high: float) -> type:
    """The smallest type that holds these codes beside its no-data value."""
    return np.uint8 if 0 <= low <= high < 255 else np.int16 if -32768 < low <= high <= 32767 else np.int32


class Writer:
    """Takes windows row by row from the top, on one thread. No-data is `nodata_of` the raster's type."""

    def __init__(self, dataset: gdal.Dataset, name: str, levels: Sequence[int]) -> None:
        self.dataset: gdal.Dataset = dataset
        self._name, self._levels = name, levels

    def write(self, window: Window, values: np.ndarray, first_band: int = 0) -> None:
        """Write one band (rows by columns) or several (bands by rows by columns), starting at `first_band`."""
        right, bottom = window.col + window.width, window.row + window.height
        whole_tiles = bottom % TILE == 0 and (
            right == self.dataset.RasterXSize or (right % TILE == 0 and window.row % TILE == 0)
        )
        with checked(unwritable(self._name)):
            for number, plane in enumerate(values.reshape(-1, window.height, window.width), first_band + 1):
                band = self.dataset.GetRasterBand(number)
                band.WriteArray(plane, window.col, window.row)
                if whole_tiles:
                    band.FlushCache()
                for index, level in enumerate(self._levels):
                    overview = band.GetOverview(index)
                    thinned = plane[-window.row % level :: level, -window.col % level :: level]
                    if thinned.size:
                        overview.WriteArray(thinned.copy(), -(-window.col // level), -(-window.row // level))
                    if right == self.dataset.RasterXSize and bottom % (TILE * level) == 0:
                        overview.FlushCache()


@contextmanager
def create(
    path: Path,
    grid: Grid,
    factors: Sequence[Factor],
    dtype: DTypeLike = np.float32,
    metadata: Mapping[str, str] | None = None,
) -> Iterator[Writer]:
    """Make a GeoTIFF with a band for each factor. `metadata` is added to the first band's."""
    driver = gdal.GetDriverByName("GTiff")
    # A single band travels to other programs, and all of them read Deflate. Stacks are read here again and again.
    quick = len(factors) > 1 and "ZSTD" in driver.GetMetadataItem("DMD_CREATIONOPTIONLIST")
    options = ["COMPRESS=ZSTD", "ZSTD_LEVEL=1"] if quick else ["COMPRESS=DEFLATE", "ZLEVEL=1"]
    options += ["TILED=YES", f"BLOCKXSIZE={TILE}", f"BLOCKYSIZE={TILE}", "INTERLEAVE=BAND", "PHOTOMETRIC=MINISBLACK"]
    options += ["BIGTIFF=IF_SAFER", f"NUM_THREADS={thread_count()}"]
    levels = [level for level in (4, 16, 64, 256) if max(grid.width, grid.height) > 512 * level]
    data_type = gdal_array.NumericTypeCodeToGDALTypeCode(np.dtype(dtype).type)
    with checked(unwritable(path.name)):
        writer = Writer(
            driver.Create(str(path), grid.width, grid.height, len(factors), data_type, options), path.name, levels
        )
    try:
        with checked(unwritable(path.name)):
            describe(writer.dataset, grid, factors, nodata_of(dtype))
            for key, value in (metadata or {}).items():
                writer.dataset.GetRasterBand(1).SetMetadataItem(key, value)
            if levels:
                writer.dataset.BuildOverviews("NONE", levels)
        yield writer
        with checked(unwritable(path.name)):
            writer.dataset.FlushCache()
            writer.dataset = None
        require_whole(path)
    finally:
        writer.dataset = None


def describe(dataset: gdal.Dataset, grid: Grid, factors: Sequence[Factor], nodata: float) -> None:
    dataset.SetGeoTransform(grid.transform)
    dataset.SetProjection(grid.crs)
    for number, factor in enumerate(factors, 1):
        band = dataset.GetRasterBand(number)
        band.SetDescription(factor.name)
        band.SetNoDataValue(nodata)
        band.SetMetadata(factor_metadata(factor))


def add_attribute_table(out: Writer, factor: Factor) -> None:
    """The first band's labels in the form that other programs read. GDAL keeps it in a file beside the raster."""
    table = gdal.RasterAttributeTable()
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Label", gdal.GFT_String, gdal.GFU_Name)
    for row, (code, label) in enumerate(factor.labels.items()):
        table.SetValueAsInt(row, 0, code)
        table.SetValueAsString(row, 1, label)
    out.dataset.GetRasterBand(1).SetDefaultRAT(table)
