"""Input past a limit, and packages that are missing."""

import os
import resource
import tracemalloc

import numpy as np
import pytest
from support import build

from susceptibility_mapper.core import limits


def virtual(path, width, height, bands=1):
    """A raster of zeros that takes no room."""
    band = '<VRTRasterBand dataType="Float32"><Description>b{}</Description></VRTRasterBand>'
    path.write_text(
        f'<VRTDataset rasterXSize="{width}" rasterYSize="{height}"><SRS>EPSG:32639</SRS>'
        f"<GeoTransform>{build.WEST},1,0,{build.NORTH},0,-1</GeoTransform>"
        f"{''.join(map(band.format, range(bands)))}</VRTDataset>"
    )
    return path


def test_what_is_too_large_is_refused_before_it_is_read(stops, chain, tmp_path):
    everywhere = build.vector(tmp_path / "all.gpkg", [build.box(0, 0, 2000, 2000)])
    cases = [
        ("stackfactors", {"LAYERS": [virtual(tmp_path / "wide.vrt", 10**6, 10**6)]}, limits.GRID_CELLS),
        (
            "stackfactors",
            {"LAYERS": [virtual(tmp_path / "deep.vrt", 10**5, 10**5, limits.FACTORS + 1)]},
            limits.FACTORS,
        ),
        ("terrainfactors", {"DEM": virtual(tmp_path / "globe.vrt", 200_000, 100_000)}, "can route"),
        (
            "preparesamples",
            {"INVENTORY": everywhere, "FACTORS": virtual(tmp_path / "fine.vrt", 20_000, 20_000)},
            limits.SAMPLES,
        ),
        ("preparesamples", {"RATIO": 10**5}, "RATIO"),
        ("classifyfactors", {"CLASSES": limits.CLASSES + 1}, "CLASSES"),
        ("ensemble", {"MODELS": [chain.fr] * (limits.ENSEMBLE_MEMBERS + 1)}, limits.ENSEMBLE_MEMBERS),
    ]
    for name, changes, said in cases:
        tracemalloc.start()
        message, peak = stops(name, **changes), tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert str(said) in message and peak < 1e9, name


def test_a_stack_far_larger_than_memory_streams(console, run, chain, out):
    """Under a cap on memory, 5 GB of cells are mapped. All but one corner are no-data."""
    from osgeo import gdal

    extent = build.WEST, build.NORTH - 160_000, build.WEST + 200_000, build.NORTH
    vast = gdal.Translate(str(out / "vast.vrt"), chain.stack, projWin=[extent[index] for index in (0, 3, 2, 1)])
    vast.FlushCache()
    command = console.command(
        "generatemap", MODEL=chain.fr, FACTORS=out / "vast.vrt", THREADS=2, OUTPUT=out / "map.tif"
    )
    environment = {**console.environment, "OPENBLAS_NUM_THREADS": "2"}  # It reserves memory for each core.
    done = console.call(
        command, env=environment, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
    )
    assert done.returncode == 0, done.stderr
    np.testing.assert_array_equal(gdal.Open(str(out / "map.tif")).ReadAsArray(0, 0, 110, 90), build.band(chain.map))


@pytest.mark.parametrize(
    ("package", "content", "named"),
    [
        ("sklearn", "raise ModuleNotFoundError(name='sklearn')", "package scikit-learn"),
        ("sklearn", "__version__ = '0.23.1'", "scikit-learn 1.0 or later"),
        ("sklearn", "raise ValueError('numpy.dtype size changed')", "package scikit-learn"),
        ("joblib", "raise ModuleNotFoundError(name='joblib')", "package joblib"),
        ("matplotlib", "raise ImportError", ""),
        ("numba", "raise SystemError", ""),
    ],
)
def test_the_package_at_fault_is_named(console, chain, out, tmp_path, package, content, named):
    (tmp_path / package).mkdir()
    (tmp_path / package / "__init__.py").write_text(content)
    paths = os.pathsep.join([str(tmp_path), console.environment["PYTHONPATH"]])
    command = console.command(
        "trainrf", FACTORS=chain.stack, TRAINING=chain.training, TREES=20, MODEL=out / "m.smodel", REPORT=out / "r.html"
    )
    done = console.call(command, env={**console.environment, "PYTHONPATH": paths})
    assert done.returncode == bool(named) and named in done.stderr, done.stderr
    assert named or ("package matplotlib" in (out / "r.html").read_text("utf-8")) == (package == "matplotlib")
