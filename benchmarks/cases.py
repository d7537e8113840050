"""What is timed, and against what. Each case may use the files that earlier ones have written."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from susceptibility_mapper.core.raster.stack import Stack

from .measure import Command, ours, processing
from .output import ROOT
from .scenes import ROWS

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


BOOSTED = {"TREES": 1000, "COMPLEXITY": 5, "LEARNING_RATE": 0.01}
# Each learned model: its learner, its training rows, and its settings.
MODELS: dict[str, tuple[str, int, dict[str, Any]]] = {
    **{f"rf-{rows}": ("rf", rows, {}) for rows in ROWS},
    **{f"cf-rf-{rows}": ("rf", rows, {"WEIGHTS": "cf.smodel"}) for rows in ROWS},
    "brt-5000": ("brt", 5000, BOOSTED),
    "svm-rbf-500": ("svm", 500, {}),
    "svm-rbf-5000": ("svm", 5000, {}),
    "svm-sigmoid-500": ("svm", 500, {"KERNEL": "sigmoid"}),
    "svm-linear-500": ("svm", 500, {"KERNEL": "linear"}),
    **{f"{name}-5000": (name, 5000, {}) for name in ("mars", "lmt", "lr")},
}
WEIGHTS = {
    "fr": "frequencyratio",
    "cf": "certaintyfactor",
    "ebf": "evidentialbelief",
    "woe": "weightsofevidence",
    "ioe": "indexofentropy",
}
FLOOR = "reading and writing alone"


class Case(NamedTuple):
    """Of several peers, each a list of commands under its title, the fastest counts."""

    name: str
    command: Command
    peers: dict[str, list[Command]]
    numba: bool = True


def python(*words: object) -> list[Command]:
    return [[sys.executable, "-m", "benchmarks.peers", *map(str, words)]]


def floor(source: str, like: str = "") -> dict[str, list[Command]]:
    return {FLOOR: python("floor", source, like)}


def factor_cases(folder: Path) -> Iterator[Case]:
    if not (folder / "dem.tif").exists():
        return
    grid, on_dem = Stack.open(str(folder / "dem.tif")).grid, {"REFERENCE": "dem.tif", "OUTPUT": "out.tif"}
    west, south, east, north = grid.bounds
    cell, radius = grid.transform[1], 27 * grid.transform[1]
    saga = [["saga_cmd", "-f=q", *step.split()] for step in SAGA]
    yield Case("terrainfactors", ours("terrainfactors", DEM="dem.tif", OUTPUT="out.tif"), {"SAGA": saga})
    burn = [
        "gdal_rasterize",
        "-q",
        "-te",
        *map(str, grid.bounds),
        "-ts",
        str(grid.width),
        str(grid.height),
        "-ot",
        "Byte",
    ]
    if (folder / "lines.gpkg").exists():
        nearest = [[*burn, "-burn", "1", "lines.gpkg", "burnt.tif"], *python("proximity", "burnt.tif", "peer.tif")]
        yield Case("distance", ours("distance", INPUT="lines.gpkg", **on_dem), {"GDAL, to the nearest cell": nearest})
        density = processing(
            "native:linedensity", INPUT="lines.gpkg", RADIUS=radius, PIXEL_SIZE=cell, OUTPUT="peer.tif"
        )
        yield Case("linedensity", ours("linedensity", INPUT="lines.gpkg", RADIUS=radius, **on_dem), {"QGIS": [density]})
    if (folder / "lithology.gpkg").exists():
        command = ours("categories", INPUT="lithology.gpkg", FIELD="lithology", **on_dem)
        yield Case("categories", command, {"GDAL": [[*burn, "-burn", "1", "lithology.gpkg", "burnt.tif"]]})
    stations = ["ogr2ogr", "-limit", "40", "stations.shp", f"inventory-{ROWS[0]}.gpkg"]
    extent = f"XMIN {west} XMAX {east} YMIN {south} YMAX {north} SIZE {cell}".split()
    kriging = ["saga_cmd", "-f=q", "statistics_kriging", "0", "-POINTS", "stations.shp", "-FIELD", "rain"]
    kriging += [f"-TARGET_USER_{key}={value}" for key, value in zip(extent[::2], extent[1::2])]
    yield Case("", stations, {})
    command = ours("kriging", INPUT="stations.shp", FIELD="rain", **on_dem)
    yield Case(
        "kriging, 40 stations",
        command,
        {"SAGA": [[*kriging, "-SEARCH_RANGE=1", "-SEARCH_POINTS_ALL=1", "-PREDICTION=peer"]]},
    )


def chain_cases(folder: Path) -> Iterator[Case]:
    stack = {"FACTORS": "stack.tif"}
    yield Case(
        "stackfactors", ours("stackfactors", LAYERS="stack.tif", OUTPUT="out.tif"), floor("stack.tif", "out.tif")
    )
    yield Case(
        "classifyfactors", ours("classifyfactors", **stack, OUTPUT="classes.tif"), floor("stack.tif", "classes.tif")
    )
    yield Case("multicollinearity", ours("multicollinearity", **stack, TABLE="out.csv"), floor("stack.tif"))
    for rows in ROWS:
        files = {"INVENTORY": f"inventory-{rows}.gpkg", "TRAINING": f"training-{rows}.gpkg"}
        command = ours("preparesamples", **stack, **files, VALIDATION=f"validation-{rows}.gpkg")
        yield Case(f"preparesamples, {rows} rows", command, floor("stack.tif"))
    for name, algorithm in WEIGHTS.items():
        files = {"TRAINING": f"training-{ROWS[0]}.gpkg", "MODEL": f"{name}.smodel", "TABLE": "out.csv"}
        yield Case(algorithm, ours(algorithm, FACTORS="classes.tif", **files), floor("classes.tif"))
    for name, (learner, rows, settings) in MODELS.items():
        files = {"TRAINING": f"training-{rows}.gpkg", "MODEL": f"{name}.smodel"}
        yield Case(f"train {name}", ours(f"train{learner}", **stack, **files, **settings), {})
    for name in (*MODELS, *WEIGHTS):
        learner, command = (
            MODELS.get(name, [""])[0],
            ours("generatemap", MODEL=f"{name}.smodel", **stack, OUTPUT="map.tif"),
        )
        if learner in ("rf", "brt", "svm") and "linear" not in name:
            terra = [*python("table", f"{name}.smodel"), ["Rscript", str(ROOT / "benchmarks" / "terra.R"), name]]
            peers = {"scikit-learn": python("blocks", f"{name}.smodel"), **({} if "cf" in name else {"terra": terra})}
            yield Case(f"map {name}", command, peers)
            if learner != "svm":
                yield Case(f"map {name}, without Numba", command, peers, numba=False)
        else:
            yield Case(f"map {name}", command, floor("stack.tif", "map.tif"))
    scores = ours("generatemap", MODEL=f"mars-{ROWS[1]}.smodel", **stack, OUTPUT="scores.tif")
    yield Case("", scores, {})
    samples = {"SAMPLES": f"validation-{ROWS[0]}.gpkg", "TABLE": "out.csv"}
    yield Case(
        "classifymap", ours("classifymap", MAP="scores.tif", OUTPUT="zones.tif"), floor("scores.tif", "zones.tif")
    )
    yield Case("roc", ours("roc", MAPS="scores.tif", **samples), floor("scores.tif"))
    yield Case("scai", ours("scai", ZONES="zones.tif", **samples), floor("zones.tif"))
    refit, forest = {**stack, "TRAINING": f"training-{ROWS[0]}.gpkg", "TABLE": "out.csv"}, f"rf-{ROWS[0]}.smodel"
    yield Case("crossvalidate rf-500", ours("crossvalidate", MODEL=forest, **refit), {})
    yield Case("explain rf-500", ours("explain", MODEL=forest, **refit), {})
    yield Case("ensemble", ours("ensemble", MODELS=[forest, "woe.smodel"], MODEL="both.smodel", **refit), {})
    if folder.name != "large":
        yield Case(
            "study", ours("study", INVENTORY=f"inventory-{ROWS[0]}.gpkg", LAYERS="stack.tif", FOLDER="study"), {}
        )
