"""Times the factor algorithms against SAGA, QGIS and GDAL, each from its command line, and prints a Markdown table.

    python benchmarks/factors.py ../shared/data

It needs `qgis_process` with the plugin enabled, `saga_cmd` and GNU time. The DEM is the SRTM tile of Andorra, projected
to UTM and mirrored to 2600 by 2600 cells; the lines are the country's rivers, repeated over it. The peers take many
minutes, so their figures are kept in the work folder. Delete `peers.json` there to time them again.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal, ogr, osr

SIDE, CELL, EPSG, WEST, NORTH = 2600, 75, 32631, 400_000, 4_800_000
RADIUS = 2000

# SAGA is spared the drainage density and its slow channel tracing, and keeps its own uncompressed format throughout.
SAGA = [
    "ta_morphometry 0 -ELEVATION dem.tif -SLOPE slope -ASPECT aspect -C_GENE general -C_LONG profile -C_CROS plan",
    "ta_morphometry 18 -DEM dem.tif -TPI tpi -RADIUS_MAX 110",
    "ta_morphometry 16 -DEM dem.tif -TRI tri -MODE 0",
    "ta_morphometry 17 -DEM dem.tif -VRM vrm -MODE 0",
    "ta_morphometry 1 -ELEVATION dem.tif -RESULT convergence",
    "ta_preprocessor 5 -ELEV dem.tif -FILLED filled -MINSLOPE 0.01",
    "ta_hydrology 0 -ELEVATION filled.sgrd -FLOW area -METHOD 4",
    "ta_hydrology 20 -SLOPE slope.sgrd -AREA area.sgrd -TWI twi -CONV 1",
    "ta_hydrology 21 -SLOPE slope.sgrd -AREA area.sgrd -SPI spi -CONV 1",
    "ta_hydrology 22 -SLOPE slope.sgrd -AREA area.sgrd -LS ls -CONV 1",
    "grid_calculus 1 -GRIDS area.sgrd -FORMULA ifelse(g1>1000000,1,nodata()) -RESULT streams",
    "grid_tools 26 -FEATURES streams.sgrd -DISTANCE stream_distance",
]


class Cost(NamedTuple):
    seconds: float
    processor: float
    megabytes: float


def measure(commands: list[list[str]], folder: Path) -> Cost:
    """Wall and processor time of all the commands, and the peak memory of the largest."""
    figures = []
    for command in commands:
        timed = ["time", "-f", "%e %U %S %M", "-o", "time.txt", *command]
        done = subprocess.run(timed, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
        wall, user, system, kilobytes = map(float, (folder / "time.txt").read_text().split())
        print(f"{wall:8.1f} s  {' '.join(command[:3])}", file=sys.stderr)
        figures.append((wall, user + system, kilobytes / 1000))
    seconds, processor, megabytes = zip(*figures)
    return Cost(sum(seconds), sum(processor), max(megabytes))


def make_scene(data: Path, folder: Path) -> None:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(EPSG)
    tile = gdal.Warp(
        "",
        f"/vsizip/{data / 'andorra' / 'N42E001.hgt.zip'}/N42E001.hgt",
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
        str(data / "andorra" / "andorra.gpkg"),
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds andorra/")
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir()) / "susceptibility-factors")
    parser.add_argument("--qgis-process", default="qgis_process")
    arguments = parser.parse_args()
    folder = arguments.work.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    gdal.UseExceptions()
    if not (folder / "lines.gpkg").exists():
        make_scene(arguments.data.resolve(), folder)

    def qgis(algorithm: str, output: str, **values: object) -> list[str]:
        words = [f"{key}={value}" for key, value in {**values, "OUTPUT": folder / output}.items()]
        return [arguments.qgis_process, "run", algorithm, "--", *words]

    dem, lines = folder / "dem.tif", folder / "lines.gpkg"
    extent = f"{WEST},{WEST + SIDE * CELL},{NORTH - SIDE * CELL},{NORTH}"
    jobs = {
        "Terrain factors": (
            qgis("susceptibility:terrainfactors", "terrain.tif", DEM=dem),
            "SAGA, without drainage density",
            [["saga_cmd", "-f=q", *step.split()] for step in SAGA],
        ),
        "Distance": (
            qgis("susceptibility:distance", "distance.tif", INPUT=lines, REFERENCE=dem),
            "GDAL rasterize and proximity, to the nearest cell",
            [
                qgis(
                    "gdal:rasterize", "burnt.tif", INPUT=lines, BURN=1, UNITS=0, WIDTH=SIDE, HEIGHT=SIDE, EXTENT=extent
                ),
                qgis("gdal:proximity", "proximity.tif", INPUT=folder / "burnt.tif", UNITS=0),
            ],
        ),
        f"Line density, {RADIUS} m": (
            qgis("susceptibility:linedensity", "density.tif", INPUT=lines, REFERENCE=dem, RADIUS=RADIUS),
            "QGIS line density",
            [qgis("native:linedensity", "qgis_density.tif", INPUT=lines, RADIUS=RADIUS, PIXEL_SIZE=CELL)],
        ),
    }
    kept = folder / "peers.json"
    peers = json.loads(kept.read_text()) if kept.exists() else {}
    print("| Job | Seconds | Processor seconds | Peak MB | Peer | Seconds | Processor seconds | Peak MB | Speed-up |")
    print("|---|--:|--:|--:|---|--:|--:|--:|--:|")
    for job, (command, peer, commands) in jobs.items():
        if job not in peers:
            peers[job] = measure(commands, folder)
            kept.write_text(json.dumps(peers))
        ours, theirs = min(measure([command], folder) for _ in range(3)), Cost(*peers[job])
        cells = ["{:.1f} | {:.1f} | {:.0f}".format(*cost) for cost in (ours, theirs)]
        print(f"| {job} | {cells[0]} | {peer} | {cells[1]} | {theirs.seconds / ours.seconds:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
