import numpy as np
import pytest
from osgeo import ogr
from support import build

from susceptibility_mapper.core.demo import area
from susceptibility_mapper.core.demo.files import FILES
from susceptibility_mapper.core.metrics import auc
from susceptibility_mapper.core.raster.stack import Stack
from susceptibility_mapper.core.vector.burn import Burner


@pytest.fixture(scope="module")
def demo(run, tmp_path_factory):
    return run("demodata", FOLDER=tmp_path_factory.mktemp("demo") / "new folder")


def covered(demo, key):
    grid, layer = Stack.open(demo["DEM"]).grid, ogr.Open(demo[key])
    return Burner([feature.GetGeometryRef().Clone() for feature in layer.GetLayer()], grid).covers(grid.whole)


def test_every_file_is_a_result_with_data(demo):
    for key, (file, _) in FILES.items():
        if file.endswith(".tif"):
            assert np.isfinite(build.band(demo[key])).sum() == 400**2
        else:
            assert len(build.records(demo[key])) > 10
    assert all(spring["yield"] > 0 and spring["date"] for spring in build.records(demo["SPRINGS"]))
    assert "Forest" in Stack.open(demo["LANDUSE"]).factors[0].labels.values()


@pytest.mark.parametrize("key", ["SPRINGS", "GULLIES"])
def test_occurrences_follow_their_true_probability(demo, key):
    truth = build.band(demo[f"{key}_PROBABILITY"])
    assert 0.84 < auc(covered(demo, key).ravel(), truth.ravel()) < 0.92
    assert len(build.records(demo[key])) == pytest.approx(truth.sum(), abs=3 * truth.sum() ** 0.5)


def test_the_layers_agree_with_each_other(demo, run, tmp_path):
    grid = {"REFERENCE": demo["DEM"]}
    rock = run("categories", INPUT=demo["UNITS"], FIELD="lithology", **grid, OUTPUT=tmp_path / "rock.tif")["OUTPUT"]
    np.testing.assert_array_equal(build.band(rock), build.band(demo["LITHOLOGY"]))
    terrain = build.read(run("terrainfactors", DEM=demo["DEM"], OUTPUT=tmp_path / "terrain.tif")["OUTPUT"])
    assert auc(covered(demo, "RIVERS").ravel(), terrain["twi"].ravel()) > 0.9
    assert 5 < np.median(terrain["slope"]) < 25
    assert np.percentile(terrain["slope"], 99.9) < 60
    rain = run("kriging", INPUT=demo["GAUGES"], FIELD="rainfall", **grid, OUTPUT=tmp_path / "rain.tif")["OUTPUT"]
    assert np.corrcoef(build.band(rain).ravel(), terrain["elevation"].ravel())[0, 1] > 0.5


def test_the_seed_alone_decides_the_area(run, tmp_path):
    one, same, other = (
        run("demodata", SIZE=32, SEED=seed, THREADS=threads, FOLDER=tmp_path / f"{seed}-{threads}")
        for seed, threads in ((5, 1), (5, 3), (6, 1))
    )
    assert build.records(one["SPRINGS"]) == build.records(same["SPRINGS"]) != build.records(other["SPRINGS"])
    np.testing.assert_array_equal(build.band(one["DEM"]), build.band(same["DEM"]))


def test_a_larger_area_has_finer_cells(run, tmp_path, monkeypatch):
    monkeypatch.setattr(area, "LARGEST_LANDSCAPE", 200)
    demo = run("demodata", SIZE=600, FOLDER=tmp_path)
    assert Stack.open(demo["DEM"]).grid.transform[1] == 10
    assert auc(covered(demo, "SPRINGS").ravel(), build.band(demo["SPRINGS_PROBABILITY"]).ravel()) > 0.8
