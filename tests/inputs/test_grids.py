"""Rasters on other grids, and in other CRSs."""

import numpy as np
import pytest
from osgeo import gdal, osr
from support import build
from support.build import CELL, NORTH, WEST
from support.calls import edited

SHAPE = (40, 50)
FOOT = 1200 / 3937


def crs_of(text):
    crs = osr.SpatialReference()
    crs.SetFromUserInput(text)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return crs


def centres(transform, shape, crs):
    """The cells' centres as metres east and south of the default grid's corner."""
    row, col = np.indices(shape).reshape(2, -1) + 0.5
    x0, a, b, y0, c, d = transform
    points = np.column_stack([x0 + a * col + b * row, y0 + c * col + d * row]).tolist()
    x, y, _ = np.array(osr.CoordinateTransformation(crs_of(crs), crs_of("EPSG:32639")).TransformPoints(points)).T
    return (x - WEST).reshape(shape), (NORTH - y).reshape(shape)


def placed(path, values, transform, crs):
    build.raster(path, values, transform=transform)
    return edited(path, lambda dataset: dataset.SetProjection(crs_of(crs).ExportToWkt()))


COS, SIN = CELL * np.cos(0.5), CELL * np.sin(0.5)
GRIDS = {
    "south-up": ((WEST, CELL, 0, NORTH - 400, 0, CELL), "EPSG:32639"),
    "rotated": ((WEST, COS, SIN, NORTH, SIN, -COS), "EPSG:32639"),
    "non-square": ((WEST, 7, 0, NORTH, 0, -13), "EPSG:32639"),
    "feet": ((WEST / FOOT, 30, 0, NORTH / FOOT, 0, -30), "+proj=utm +zone=39 +datum=WGS84 +units=us-ft"),
    "degrees": ((51, 1e-4, 0, 36.1447, 0, -1e-4), "EPSG:4326"),
    "mercator": ((5677294, 12, 0, 4320550, 0, -12), "EPSG:3857"),
}


def test_an_origin_that_differs_by_rounding_is_the_same_grid(stacked, tmp_path):
    values = np.random.default_rng(0).normal(size=SHAPE).astype(np.float32)
    first = build.raster(tmp_path / "a.tif", values)
    second = build.raster(tmp_path / "b.tif", values, transform=(WEST + 4e-5, CELL, 0, NORTH - 4e-5, 0, -CELL))
    for name in ("stack.tif", "stack.vrt"):
        result = stacked(first, second, REFERENCE=first, name=name)
        np.testing.assert_array_equal(list(result.bands.values()), [values, values])
        assert "resampled" not in result.log


@pytest.mark.parametrize("grid", GRIDS)
def test_a_plane_is_aligned_from_any_grid(stacked, tmp_path, grid):
    east, south = centres(GRIDS[grid][0], SHAPE, GRIDS[grid][1])
    other = placed(tmp_path / "plane.tif", (east + 2 * south).astype(np.float32), *GRIDS[grid])
    found = stacked(other, REFERENCE=build.raster(tmp_path / "reference.tif", np.ones(SHAPE))).bands["plane"]
    east, south = centres(build.TRANSFORM, SHAPE, "EPSG:32639")
    error = np.abs(found - east - 2 * south)
    assert np.isfinite(found).mean() > 0.4
    assert np.nanquantile(error, 0.85) < 0.3 and np.nanmax(error) < 20


@pytest.mark.parametrize("grid", GRIDS)
def test_slopes_distances_and_areas_are_in_metres(run, tmp_path, grid):
    transform, crs = GRIDS[grid]
    east, south = centres(transform, SHAPE, crs)
    dem = placed(tmp_path / "dem.tif", (0.3 * east + 0.4 * south).astype(np.float32), transform, crs)
    terrain = build.read(run("terrainfactors", DEM=dem, DERIVE="slope,aspect", OUTPUT=tmp_path / "t.tif")["OUTPUT"])
    np.testing.assert_allclose(terrain["slope"][1:-1, 1:-1], np.degrees(np.arctan(0.5)), atol=0.05)
    np.testing.assert_allclose(terrain["aspect"][1:-1, 1:-1], 360 - np.degrees(np.arctan(0.75)), atol=0.1)
    well = build.vector(tmp_path / "well.gpkg", [build.point(9.5, 19.5)])
    distance = build.band(run("distance", INPUT=well, REFERENCE=dem, OUTPUT=tmp_path / "d.tif")["OUTPUT"])
    np.testing.assert_allclose(distance, np.hypot(east - 200, south - 100), rtol=2e-3, atol=0.01)
    zones = build.records(run("classifymap", MAP=dem, OUTPUT=tmp_path / "z.tif", TABLE=tmp_path / "z.csv")["TABLE"])
    cell = np.linalg.det([[side[0, 1] - side[0, 0], side[1, 0] - side[0, 0]] for side in (east, south)])
    assert sum(row["area_km2"] for row in zones) == pytest.approx(abs(cell) * east.size / 1e6, rel=2e-3)


def test_the_log_gives_the_share_that_a_hole_costs(stacked, run, tmp_path):
    holed = np.arange(500, dtype=np.float32).reshape(20, 25)
    holed[5:10, :20] = np.nan
    result = stacked(
        build.raster(tmp_path / "whole.tif", build.smooth(SHAPE, 0)),
        build.raster(tmp_path / "holed.tif", holed, transform=(WEST, 20, 0, NORTH, 0, -20)),
    )
    np.testing.assert_array_equal(np.isnan(result.bands["holed"]), np.isnan(holed).repeat(2, 0).repeat(2, 1))
    assert "“holed” has no data on 20% of the area" in result.log
    table = run("classifyfactors", FACTORS=result["OUTPUT"], OUTPUT=tmp_path / "c.tif", TABLE=tmp_path / "c.csv")
    assert sum(row["cells"] for row in build.records(table["TABLE"]) if row["factor"] == "whole") == 1600


@pytest.mark.parametrize("size", [3, 10, 27])
def test_codes_and_directions_are_never_blended(stacked, tmp_path, size):
    side, grid = np.random.default_rng(0).random((200, 200)) < 0.5, (WEST - 4, size, 0, NORTH + 4, 0, -size)
    result = stacked(
        build.raster(tmp_path / "aspect.tif", np.where(side, 359, 1).astype(np.float32), transform=grid),
        CATEGORICAL=[build.raster(tmp_path / "rock.tif", np.where(side, -10, 900).astype(np.int16), transform=grid)],
        REFERENCE=build.raster(tmp_path / "reference.tif", np.ones(SHAPE)),
    )
    assert set(result.bands["aspect"].ravel()) == {1, 359}
    assert set(result.bands["rock"].ravel()) == {-10, 900}


def test_a_vertical_crs_does_not_rescale_values(stacked, tmp_path):
    shifted = (WEST - 5, CELL, 0, NORTH + 5, 0, -CELL)
    slope = placed(tmp_path / "slope.tif", np.full((50, 60), 30, np.float32), shifted, "EPSG:32639+6360")
    reference = placed(tmp_path / "reference.tif", np.ones(SHAPE), build.TRANSFORM, "EPSG:32639+5703")
    np.testing.assert_allclose(stacked(slope, REFERENCE=reference).bands["slope"], 30)


def test_level_ground_that_gdaldem_left_blank_is_flat(stacked, tmp_path):
    heights = np.maximum(build.smooth(SHAPE, 1), 0) * 20
    heights[20:24, 20:24] = -9999
    dem = build.raster(tmp_path / "dem.tif", heights, nodata=-9999)
    slope, aspect = (tmp_path / f"{name}.tif" for name in ("slope", "aspect"))
    for path in (slope, aspect):
        gdal.DEMProcessing(str(path), dem, path.stem).FlushCache()
    level = build.band(slope) == 0
    assert level.mean() > 0.2 and np.isnan(build.band(aspect)[level]).all()
    for name in ("stack.tif", "stack.vrt"):
        found = stacked(aspect, slope, name=name).bands["aspect"]
        np.testing.assert_array_equal(found, np.where(level, -1, build.band(aspect)))
    assert "level ground" in stacked(aspect, dem).log


def test_factors_that_do_not_overlap(stops, chain, tmp_path):
    far = build.raster(tmp_path / "far.tif", np.ones(SHAPE), transform=(WEST + 9e4, CELL, 0, NORTH, 0, -CELL))
    halves = np.where(np.arange(110) < 50, [[[1]], [[np.nan]]], [[[np.nan]], [[1]]]).repeat(90, axis=1)
    left, right = (build.raster(tmp_path / f"{name}.tif", half) for name, half in zip(("left", "right"), halves))
    for name in ("stackfactors", "study"):
        assert "“far”" in stops(name, LAYERS=[chain.dem, far])
        assert "left, right" in stops(name, LAYERS=[left, right], CATEGORICAL=[])
    assert "“far”" in stops("roc", MAPS=[chain.map, far])
    assert "“far”" in stops("scai", ZONES=[chain.zones, far])


def test_a_raster_with_no_crs_is_accepted_on_the_references_grid_alone(stacked, stops, chain, tmp_path):
    same = build.raster(tmp_path / "same.tif", build.smooth(chain.shape, 0), epsg=None)
    for layers in ((chain.dem, same), (same, chain.dem)):
        result = stacked(*layers)
        assert "“same” has no CRS" in result.log
        assert "UTM zone 39N" in gdal.Open(result["OUTPUT"]).GetProjection()
    other = build.raster(tmp_path / "other.tif", np.ones(SHAPE), epsg=None)
    for name in ("stackfactors", "study"):
        assert "“other”" in (message := stops(name, LAYERS=[chain.dem, other])) and "Assign projection" in message


def test_a_crs_set_in_the_layers_properties_is_honoured(stacked, chain, tmp_path):
    from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer

    layer = QgsRasterLayer(build.raster(tmp_path / "wrong.tif", np.ones(SHAPE), epsg=32610), "wrong")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32639"))
    assert np.nansum(stacked(chain.dem, layer).bands["wrong"]) == 2000


@pytest.mark.parametrize(
    ("transform", "epsg"), [(GRIDS["degrees"][0], None), (GRIDS["degrees"][0], 32639), (build.TRANSFORM, 4326)]
)
def test_a_crs_that_cannot_fit_the_coordinates(stops, tmp_path, transform, epsg):
    dem = build.raster(tmp_path / "muddled.tif", build.smooth(SHAPE, 0), transform=transform, epsg=epsg)
    for name, parameter in (("terrainfactors", "DEM"), ("distance", "REFERENCE"), ("classifymap", "MAP")):
        assert "“muddled”" in (message := stops(name, **{parameter: dem})) and "Assign projection" in message


def test_a_flume_of_millimetre_cells_is_not_taken_for_degrees(run, tmp_path):
    heights = np.indices(SHAPE)[1].astype(np.float32) * 0.002
    dem = build.raster(tmp_path / "flume.tif", heights, transform=(0, 0.002, 0, 0.08, 0, -0.002), epsg=None)
    slope = build.band(run("terrainfactors", DEM=dem, DERIVE="slope", OUTPUT=tmp_path / "slope.tif")["OUTPUT"])
    np.testing.assert_allclose(slope, 45, atol=0.01)


def test_a_local_crs_that_cannot_be_transformed(stops, chain, tmp_path):
    local = placed(tmp_path / "mine.tif", np.ones(SHAPE), (0, 1, 0, 40, 0, -1), 'LOCAL_CS["Mine",UNIT["metre",1]]')
    assert "“mine”" in (message := stops("stackfactors", LAYERS=[chain.dem, local])) and "CRS" in message


def test_a_global_raster_over_a_local_one_and_back(stacked, chain, tmp_path):
    latitude = np.arange(89.5, -90, -1, dtype=np.float32)[:, None].repeat(360, axis=1)
    world = build.raster(tmp_path / "world.tif", latitude, transform=(-180, 1, 0, 90, 0, -1), epsg=4326)
    np.testing.assert_allclose(stacked(chain.dem, world).bands["world"], 36.14, atol=0.01)
    zone = build.raster(tmp_path / "zone.tif", np.ones(SHAPE), transform=(3e5, 1e4, 0, NORTH, 0, -1e4))
    assert 12 <= np.isfinite(stacked(world, zone).bands["zone"]).sum() <= 42
