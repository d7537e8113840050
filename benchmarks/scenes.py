"""The scenes that are timed. Each is a folder with stack.tif; all but `large` have dem.tif too."""

from __future__ import annotations

import shutil
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr, osr

from susceptibility_mapper.core.metrics import logistic
from susceptibility_mapper.core.progress import SILENT
from susceptibility_mapper.core.raster import writer
from susceptibility_mapper.core.raster.grid import Grid
from susceptibility_mapper.core.raster.stack import Stack
from susceptibility_mapper.core.terrain.settings import FACTORS

from .measure import execute, ours
from .output import DATA, WORK

SCENES = {
    "ecuador": "Ecuador, 0.16 million cells by 5 factors",
    "andorra": "Real terrain, 6.8 million cells by 15 factors",
    "demo": "The demo area, 6.8 million cells by 15 factors, two of them categorical",
    "large": "Real terrain, 68 million cells by 15 factors",
}
SIDE, CELL, EPSG, WEST, NORTH = 2600, 75, 32631, 400_000, 4_800_000
ROWS = (500, 5000)


def scene(name: str) -> Path:
    """Made once, and kept."""
    folder = WORK / "scenes" / name
    if (folder / "ready").exists():
        return folder
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    terrain = [factor for factor in FACTORS if factor != "curvature"]
    if name == "ecuador":
        shutil.copyfile(DATA / "ecuador" / "ta.tif", folder / "stack.tif")
        gdal.Translate(str(folder / "dem.tif"), str(folder / "stack.tif"), bandList=[4])
    elif name == "andorra":
        _andorra(folder)
        execute(ours("terrainfactors", DEM="dem.tif", DERIVE=terrain, OUTPUT="stack.tif"), folder)
    elif name == "demo":
        execute(ours("demodata", SIZE=SIDE, FOLDER="."), folder)
        execute(ours("terrainfactors", DEM="dem.tif", DERIVE=terrain[:13], OUTPUT="terrain.tif"), folder)
        categories = ["lithology.tif", "landuse.tif"]
        execute(ours("stackfactors", LAYERS="terrain.tif", CATEGORICAL=categories, OUTPUT="stack.tif"), folder)
        shutil.copyfile(folder / "rivers.gpkg", folder / "lines.gpkg")
    else:
        _repeat(Stack.open(str(scene("andorra") / "stack.tif")), folder / "stack.tif")
    for rows in ROWS:
        _inventory(Stack.open(str(folder / "stack.tif")), rows, folder / f"inventory-{rows}.gpkg")
    (folder / "ready").touch()
    return folder


def _andorra(folder: Path) -> None:
    """The SRTM tile in UTM, mirrored to fill the scene, and the country's rivers repeated over it."""
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(EPSG)
    tile = gdal.Warp(
        "",
        f"/vsizip/{DATA / 'andorra' / 'N42E001.hgt.zip'}/N42E001.hgt",
        format="MEM",
        dstSRS=crs,
        outputBounds=(338_000, 4_654_000, 416_000, 4_760_050),
        xRes=CELL,
        yRes=CELL,
        resampleAlg="bilinear",
        outputType=gdal.GDT_Float32,
    )
    heights = np.pad(tile.ReadAsArray(), ((0, SIDE - tile.RasterYSize), (0, SIDE - tile.RasterXSize)), "symmetric")
    dem = gdal.GetDriverByName("GTiff").Create(str(folder / "dem.tif"), SIDE, SIDE, 1, gdal.GDT_Float32)
    dem.SetGeoTransform((WEST, CELL, 0, NORTH, 0, -CELL))
    dem.SetSpatialRef(crs)
    dem.GetRasterBand(1).SetNoDataValue(-32768)
    dem.GetRasterBand(1).WriteArray(heights)

    rivers = gdal.VectorTranslate(
        "/vsimem/rivers.gpkg",
        str(DATA / "andorra" / "andorra.gpkg"),
        options=f"-t_srs EPSG:{EPSG} -explodecollections rivers",
    )
    west, east, south, north = rivers.GetLayer().GetExtent()
    corner, span = np.array([west, south]), np.array([east - west, north - south])
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(folder / "lines.gpkg"))
    layer = store.CreateLayer("lines", crs, ogr.wkbLineString)
    layer.StartTransaction()
    # Four copies each way reach the DEM's edges, since QGIS takes its grid from the lines' extent.
    for place in np.ndindex(4, 4):
        shift = np.array([WEST, NORTH - SIDE * CELL]) + np.array(place) * (SIDE * CELL - span) / 3 - corner
        for river in rivers.GetLayer():
            line, feature = ogr.Geometry(ogr.wkbLineString), ogr.Feature(layer.GetLayerDefn())
            for x, y in (np.array(river.GetGeometryRef().GetPoints())[:, :2] + shift).tolist():
                line.AddPoint_2D(x, y)
            feature.SetGeometry(line)
            layer.CreateFeature(feature)
    layer.CommitTransaction()


def _repeat(stack: Stack, path: Path) -> None:
    """Ten copies, five across."""
    values = gdal.Open(stack.source.path).ReadAsArray()
    grid = Grid(5 * SIDE, 2 * SIDE, stack.grid.transform, stack.grid.crs)
    with writer.create(path, grid, stack.factors) as out:
        for window in grid.windows(512, 512):
            rows, columns = (np.arange(part.start, part.stop) % SIDE for part in window.slices)
            out.write(window, np.ascontiguousarray(values[:, rows[:, None], columns]))


def _inventory(stack: Stack, rows: int, path: Path) -> None:
    """Points that give this many training rows. They follow three of the factors, about as loosely as real ones do."""
    rng = np.random.default_rng(0)
    cells = rng.choice(stack.grid.cells, 100_000, replace=False)
    values = stack.sample(cells, SILENT).astype(float)
    cells, values = cells[~np.isnan(values[0])], values[:, ~np.isnan(values[0])]
    first, second, *_, last = (values - values.mean(axis=1, keepdims=True)) / values.std(axis=1, keepdims=True)
    chance = logistic(1.8 * second - first**2 + np.sin(2 * last) - 3)
    chosen = rng.choice(cells, round(rows / 1.4), replace=False, p=chance / chance.sum())
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = store.CreateLayer("inventory", osr.SpatialReference(stack.grid.crs), ogr.wkbPoint)
    layer.CreateField(ogr.FieldDefn("rain", ogr.OFTReal))
    layer.StartTransaction()
    for x, y in zip(*stack.grid.centres(chosen)):
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT({x} {y})"))
        feature.SetField("rain", 500 + 80 * np.sin(x / 3e4) + 60 * np.cos(y / 2e4) + rng.normal(0, 5))
        layer.CreateFeature(feature)
    layer.CommitTransaction()
