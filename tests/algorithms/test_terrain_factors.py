import shutil
import subprocess

import numpy as np
import pytest
from osgeo import gdal
from scipy import ndimage
from support import build

from susceptibility_mapper.core.derive import output
from susceptibility_mapper.core.raster.stack import Stack
from susceptibility_mapper.core.terrain.settings import FACTORS

HILLS = 900 + 25 * build.smooth((130, 150), 1, 7)


@pytest.fixture
def derive(run, tmp_path):
    def derive(z=HILLS, transform=build.TRANSFORM, epsg=build.UTM, **settings):
        dem = build.raster(tmp_path / "dem.tif", z, transform=transform, epsg=epsg)
        result = run("terrainfactors", DEM=dem, OUTPUT=tmp_path / "terrain.tif", **settings)
        derive.log = result.log
        return build.read(result["OUTPUT"])

    return derive


def test_every_cell_with_a_height_gets_all_sixteen_factors(derive, tmp_path):
    z = np.where(build.smooth(HILLS.shape, 2, 2) > 1, np.nan, np.round(HILLS))
    bands = derive(z)
    assert tuple(bands) == FACTORS
    for name, values in bands.items():
        np.testing.assert_array_equal(np.isfinite(values), np.isfinite(z), name)
    np.testing.assert_array_equal(bands["elevation"], z)
    assert [f.name for f in Stack.open(str(tmp_path / "terrain.tif")).factors if f.kind == "circular"] == ["aspect"]


@pytest.mark.parametrize("shape", [(1, 1), (1, 40), (40, 1), (2, 2), (30, 30)])
def test_tiny_and_level_dems_give_finite_factors(derive, shape):
    assert np.isfinite(list(derive(np.full(shape, 5, np.int16)).values())).all()


def test_flow_factors_on_a_plane(derive):
    row = np.indices((60, 20))[0]
    bands = derive(500 - 2.0 * row, ROUTING="d8", LS_M=0.4, STREAM_THRESHOLD=0.004)
    a, sine = 10.0 * (row + 1), 0.2 / np.hypot(1, 0.2)
    assert bands["catchment_area"] == pytest.approx(10 * a)
    assert bands["twi"] == pytest.approx(np.log(a / 0.2), rel=1e-5)
    assert bands["spi"] == pytest.approx(a * 0.2, rel=1e-5)
    assert bands["ls"] == pytest.approx((a / 22.13) ** 0.4 * (sine / 0.0896) ** 1.3, rel=1e-5)
    assert bands["stream_distance"] == pytest.approx(10 * np.maximum(39 - row, 0), abs=1e-3)


def test_one_stream_in_a_valley(derive):
    row, col = np.indices((120, 61))
    bands = derive(500 - 0.1 * row + 3 * abs(col - 30), STREAM_THRESHOLD=0.005, RADIUS=100)
    across = 10.0 * abs(col - 30)[40:80]
    assert bands["stream_distance"][40:80] == pytest.approx(across, abs=1e-3)
    chord = 2 * np.sqrt(np.maximum(100**2 - across**2, 0))
    assert bands["drainage_density"][40:80] == pytest.approx(1000 * chord / (np.pi * 100**2), abs=1e-3)


def test_neither_block_size_nor_threads_change_a_factor(derive, monkeypatch):
    z = np.where(build.smooth(HILLS.shape, 2, 5) > 2, np.nan, HILLS)
    whole = derive(z, THREADS=1, VRM_WINDOW=5, RADIUS=200)
    monkeypatch.setattr(output, "TILE", 37)
    for name, values in derive(z, THREADS=3, VRM_WINDOW=5, RADIUS=200).items():
        np.testing.assert_allclose(values, whole[name], rtol=1e-6, atol=1e-9, err_msg=name)


def test_feet_mercator_and_south_up_grids_give_the_same_factors(derive):
    metric, foot = derive(), 1200 / 3937
    feet = derive(HILLS / foot, (6.5e6, 10 / foot, 0, 1.9e6, 0, -10 / foot), 2229, Z_FACTOR=foot)
    south_up = {n: v[::-1] for n, v in derive(HILLS[::-1], (build.WEST, 10, 0, build.NORTH, 0, 10)).items()}
    # At 60° north, a unit of World Mercator is 0.50126 m.
    mercator = derive(HILLS, (0, 10 / 0.50126, 0, 8_364_000, 0, -10 / 0.50126), 3395, TPI_RADIUS=100.1)
    for other in (feet, south_up, mercator):
        for name, values in metric.items():
            assert np.median(abs(other[name] - values)) <= 0.003 * np.median(abs(values)), name


def test_heights_in_feet_are_noticed(derive, run, tmp_path):
    derive(HILLS, (6.5e6, 30, 0, 1.9e6, 0, -30), 2229, DERIVE="slope")
    assert "Z_FACTOR" in derive.log
    dem = build.raster(tmp_path / "feet.tif", HILLS)
    dataset = gdal.Open(dem, gdal.GA_Update)
    dataset.GetRasterBand(1).SetUnitType("ft")
    del dataset
    result = run("terrainfactors", DEM=dem, DERIVE="elevation", OUTPUT=tmp_path / "metres.tif")
    assert build.band(result["OUTPUT"]) == pytest.approx(HILLS * 0.3048, rel=1e-6)


def test_undeclared_no_data_stops_until_it_is_settled(derive, refused, tmp_path):
    z = np.pad(HILLS, 5, constant_values=-9999)
    assert "NODATA" in refused("terrainfactors", DEM=build.raster(tmp_path / "z.tif", z), OUTPUT=tmp_path / "t.tif")
    assert np.isfinite(derive(z, NODATA="-9999")["twi"]).sum() == HILLS.size


@pytest.mark.parametrize(
    ("z", "settings", "words"),
    [
        (HILLS, {"VRM_WINDOW": 4}, "odd"),
        (HILLS, {"STREAM_THRESHOLD": 1000}, "largest catchment"),
        (HILLS, {"RADIUS": 0.01}, "in metres"),
        (HILLS, {"DERIVE": "slop"}, "not a choice"),
        ([HILLS, HILLS], {}, "BAND"),
        (HILLS * np.nan, {}, "No cell"),
        (HILLS * np.nan, {"DERIVE": "slope"}, "No cell"),
    ],
)
def test_bad_input_stops_and_leaves_nothing(refused, tmp_path, z, settings, words):
    dem = build.raster(tmp_path / "dem.tif", z)
    assert words in refused("terrainfactors", DEM=dem, OUTPUT=tmp_path / "terrain.tif", **settings)
    assert not list(tmp_path.glob("*terrain*"))


def test_a_dem_too_large_to_route_is_refused_at_once(refused, tmp_path):
    dem = gdal.GetDriverByName("VRT").Create(str(tmp_path / "world.vrt"), 60_000, 60_000, 1, gdal.GDT_Float32)
    dem.SetGeoTransform(build.TRANSFORM)
    del dem
    message = refused("terrainfactors", DEM=tmp_path / "world.vrt", OUTPUT=tmp_path / "terrain.tif")
    assert "3600 million cells" in message
    assert "can route" in message


@pytest.fixture(scope="module")
def ecuador(run, shared_data, tmp_path_factory):
    """The DEM's path, its factors, and the cells that are more than 100 m from no-data."""
    folder, source = tmp_path_factory.mktemp("ecuador"), shared_data / "ecuador" / "ta.tif"
    gdal.Translate(str(folder / "dem.tif"), str(source), bandList=[4])
    bands = build.read(run("terrainfactors", DEM=source, OUTPUT=folder / "terrain.tif")["OUTPUT"])
    return folder / "dem.tif", bands, ndimage.minimum_filter(np.isfinite(bands["slope"]), 23, mode="constant")


@pytest.mark.parametrize("name", ["slope", "aspect", "tri"])
def test_ecuador_agrees_with_gdaldem(ecuador, name):
    dem, bands, inner = ecuador
    expected = gdal.DEMProcessing("", str(dem), name, format="MEM").ReadAsArray()
    sloping = inner & (bands["slope"] > 2)
    assert abs((bands[name] - expected + 180) % 360 - 180)[sloping].max() < 0.05


@pytest.mark.skipif(not shutil.which("saga_cmd"), reason="SAGA is not installed")
def test_ecuador_agrees_with_saga(ecuador):
    dem, bands, inner = ecuador
    for step in (
        "ta_morphometry 0 -ELEVATION dem.tif -C_GENE general -C_LONG along -C_CROS across",
        "ta_morphometry 1 -ELEVATION dem.tif -RESULT convergence",
        "ta_morphometry 17 -DEM dem.tif -VRM vrm -MODE 0",
        "ta_morphometry 18 -DEM dem.tif -TPI tpi",
        "ta_preprocessor 5 -ELEV dem.tif -FILLED filled -MINSLOPE 0.01",
        "ta_hydrology 0 -ELEVATION filled.sgrd -FLOW area",
    ):
        subprocess.run(["saga_cmd", *step.split()], cwd=dem.parent, check=True, capture_output=True)

    def saga(name):
        return build.band(dem.with_name(f"{name}.sdat"))[inner]

    assert bands["curvature"][inner] == pytest.approx(100 * saga("general"), abs=1e-3)
    assert bands["plan_curvature"][inner] == pytest.approx(100 * saga("across"), abs=1e-3)
    assert bands["profile_curvature"][inner] == pytest.approx(-100 * saga("along"), abs=1e-3)
    assert bands["tpi"][inner] == pytest.approx(saga("tpi"), abs=1e-3)
    assert np.percentile(abs(bands["convergence"][inner] - saga("convergence")), 99.9) < 1e-2
    # SAGA takes the normals from four neighbours, and tilts filled ground where it is left level here.
    assert np.corrcoef(bands["vrm"][inner], saga("vrm"))[0, 1] > 0.98
    assert np.percentile(abs(bands["catchment_area"][inner] / saga("area") - 1), 90) < 1e-3


@pytest.mark.parametrize("threshold", [0.002, 0.02, 0.3])
@pytest.mark.parametrize("shear", [0, 4])
def test_stream_distance_is_to_the_nearest_stream_cell(derive, monkeypatch, threshold, shear):
    from scipy.spatial import cKDTree

    monkeypatch.setattr(output, "TILE", 48)
    transform, (row, col) = (build.WEST, 8, shear, build.NORTH, 0, -12), np.indices(HILLS.shape)
    bands = derive(HILLS, transform, ROUTING="d8", STREAM_THRESHOLD=threshold)
    places = np.stack([8 * col + shear * row, 12 * row], axis=-1)
    expected, _ = cKDTree(places[bands["catchment_area"] >= threshold * 1e6]).query(places)
    assert bands["stream_distance"] == pytest.approx(expected, abs=1e-3)
