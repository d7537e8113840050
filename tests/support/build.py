"""Small rasters and layers for tests, made with GDAL alone."""

import csv
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr

UTM = 32639
WEST, NORTH, CELL = 500_000.0, 4_000_000.0, 10.0
TRANSFORM = (WEST, CELL, 0, NORTH, 0, -CELL)


def wkt(code):
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(code)
    return crs.ExportToWkt()


def raster(path, values, names=(), transform=TRANSFORM, epsg=UTM, nodata=None, labels=None, options=()):
    """Write one band (rows by columns) or several, in the array's own type. `labels` become category names."""
    values = np.asarray(values)
    values = values.reshape(-1, *values.shape[-2:])
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype.type)
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), *values.shape[::-1], kind, list(options))
    dataset.SetGeoTransform(transform)
    if epsg:
        dataset.SetProjection(wkt(epsg))
    for number, plane in enumerate(values, 1):
        band = dataset.GetRasterBand(number)
        band.WriteArray(plane)
        if names:
            band.SetDescription(names[number - 1])
        if nodata is not None:
            band.SetNoDataValue(nodata)
        if labels:
            band.SetCategoryNames([labels.get(code, "") for code in range(max(labels) + 1)])
    dataset.FlushCache()
    return str(path)


def read(path):
    """All bands by name, as Float64 with NaN for no-data."""
    dataset = gdal.Open(str(path))
    bands = {}
    for number in range(1, dataset.RasterCount + 1):
        band = dataset.GetRasterBand(number)
        values = band.ReadAsArray().astype(float)
        values[values == band.GetNoDataValue()] = np.nan
        bands[band.GetDescription()] = values
    return bands


def band(path):
    return next(iter(read(path).values()))


def vector(path, geometries, epsg=UTM, **fields):
    """A GeoPackage from WKT geometries, and a list of values for each field."""
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    kinds = {ogr.CreateGeometryFromWkt(text).GetGeometryType() for text in geometries if text}
    crs = osr.SpatialReference(wkt(epsg)) if epsg else None
    layer = dataset.CreateLayer(Path(path).stem, crs, kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown)
    for name, values in fields.items():
        example = next((value for value in values if value is not None), "")
        kind = (
            ogr.OFTString if isinstance(example, str) else ogr.OFTReal if isinstance(example, float) else ogr.OFTInteger
        )
        layer.CreateField(ogr.FieldDefn(name, kind))
    layer.StartTransaction()
    for index, text in enumerate(geometries):
        feature = ogr.Feature(layer.GetLayerDefn())
        if text:
            feature.SetGeometry(ogr.CreateGeometryFromWkt(text))
        for name, values in fields.items():
            value = values[index]
            if value is not None:
                feature.SetField(name, value.item() if hasattr(value, "item") else value)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return str(path)


def point(row, col):
    """The centre of a cell of the default grid."""
    return f"POINT({WEST + (col + 0.5) * CELL} {NORTH - (row + 0.5) * CELL})"


def box(row, col, height, width):
    """A polygon over whole cells of the default grid."""
    left, right, top, bottom = (
        WEST + col * CELL,
        WEST + (col + width) * CELL,
        NORTH - row * CELL,
        NORTH - (row + height) * CELL,
    )
    return f"POLYGON(({left} {top},{right} {top},{right} {bottom},{left} {bottom},{left} {top}))"


def records(path):
    """The rows of a table or layer as dictionaries. A CSV file's numbers are read as numbers."""
    if str(path).endswith(".csv"):
        with Path(path).open(encoding="utf-8", newline="") as file:
            return [{name: _value(text) for name, text in row.items()} for row in csv.DictReader(file)]
    dataset = ogr.Open(str(path))
    return [feature.items() for feature in dataset.GetLayer(0)]


def _value(text):
    try:
        return float(text)
    except ValueError:
        return text or None


def smooth(shape, seed, width=4):
    """Smooth noise with a standard deviation of 1."""
    from scipy.ndimage import gaussian_filter

    field = gaussian_filter(np.random.default_rng(seed).normal(size=shape), width, mode="wrap")
    return ((field - field.mean()) / field.std()).astype(np.float32)
