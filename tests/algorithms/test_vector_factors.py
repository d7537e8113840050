import numpy as np
import pytest
from osgeo import gdal, ogr
from support import build

from susceptibility_mapper.core.raster.stack import Stack

SHAPE = 70, 90
ROW, COL = np.indices(SHAPE)


@pytest.fixture
def inputs(tmp_path):
    """The parameters for a layer of these geometries over the default grid."""

    def inputs(geometries, epsg=build.UTM, values=None, reference=None):
        fields = {} if values is None else {"value": values}
        return {
            "INPUT": build.vector(tmp_path / "layer.gpkg", geometries, epsg, **fields),
            "REFERENCE": reference or build.raster(tmp_path / "grid.tif", np.ones(SHAPE, np.float32)),
            "OUTPUT": tmp_path / "out.tif",
            **({"FIELD": "value"} if fields else {}),
        }

    return inputs


def meridian(col):
    x = build.WEST + (col + 0.5) * build.CELL
    return f"LINESTRING({x} {build.NORTH + 9000},{x} {build.NORTH - 9000})"


def factor(result):
    return Stack.open(result["OUTPUT"]).factors[0]


def test_distance_counts_features_off_the_grid(run, inputs):
    result = run("distance", **inputs([build.point(-30, 100), meridian(-12.25), None]))
    expected = 10 * np.minimum(np.hypot(ROW + 30, COL - 100), COL + 12.25)
    assert build.read(result["OUTPUT"])["layer_distance"] == pytest.approx(expected, rel=1e-6)
    assert "no geometry" in result.log


def test_distance_is_zero_in_a_polygon_but_not_in_its_hole(run, inputs):
    ring = ogr.CreateGeometryFromWkt(build.box(10, 10, 41, 41)).Difference(
        ogr.CreateGeometryFromWkt(build.box(25, 25, 11, 11))
    )
    given = inputs([ring.ExportToWkt()])
    filled = build.read(run("distance", **given, NAME="lake")["OUTPUT"])["lake"]
    assert filled[30, [5, 15, 30]] == pytest.approx([45, 0, 55])
    assert build.band(run("distance", **given, OUTLINES=True)["OUTPUT"])[30, [5, 15, 30]] == pytest.approx([45, 55, 55])


def test_distance_in_degrees_is_the_geodesic(run, inputs, tmp_path):
    from qgis.core import QgsDistanceArea, QgsPointXY

    grid = build.raster(tmp_path / "degrees.tif", np.ones(SHAPE), transform=(10, 0.02, 0, 61, 0, -0.02), epsg=4326)
    found = build.band(run("distance", **inputs(["POINT(9.7 60.1)"], 4326, reference=grid))["OUTPUT"])
    ruler = QgsDistanceArea()
    ruler.setEllipsoid("WGS84")
    for row, col in ((0, 0), (69, 89), (45, 0), (3, 80)):
        metres = ruler.measureLine(QgsPointXY(9.7, 60.1), QgsPointXY(10.01 + col * 0.02, 60.99 - row * 0.02))
        assert found[row, col] == pytest.approx(metres, rel=1e-4)


def test_distance_across_a_continent_warns_of_its_error(run, inputs, tmp_path):
    grid = build.raster(tmp_path / "asia.tif", np.ones(SHAPE), transform=(40, 1, 0, 70, 0, -1), epsg=4326)
    assert "too long" in run("distance", **inputs(["POINT(50 30)"], 4326, reference=grid)).log


def test_line_density_agrees_with_qgis(run, inputs, tmp_path):
    walks = np.random.default_rng(0).normal(0, 50, (12, 8, 2)).cumsum(axis=1) + np.array([build.WEST, build.NORTH])
    given = inputs(["LINESTRING(" + ",".join(f"{x} {y}" for x, y in walk) + ")" for walk in walks])
    theirs = run("native:linedensity", INPUT=given["INPUT"], RADIUS=80, PIXEL_SIZE=10, OUTPUT=tmp_path / "qgis.tif")
    ours = run("linedensity", **{**given, "REFERENCE": theirs["OUTPUT"]}, RADIUS=80)
    found, expected = build.band(ours["OUTPUT"]), 1000 * np.nan_to_num(build.band(theirs["OUTPUT"]))
    assert abs(found - expected).mean() < 0.01 * expected.mean()


def test_line_density_counts_lines_off_the_grid(run, inputs):
    result = run("linedensity", **inputs([meridian(-2)]))
    assert result["RADIUS_USED"] == 30
    chord = 2 * np.sqrt(np.maximum(30**2 - (10 * (COL + 2)) ** 2, 0))
    assert build.read(result["OUTPUT"])["layer_density"] == pytest.approx(1000 * chord / (np.pi * 900), abs=1e-3)


def test_categories_keep_labels_gaps_and_the_smaller_of_two_polygons(run, inputs):
    boxes = [build.box(5, 5, 10, 10), build.box(0, 0, 70, 40), build.box(0, 40, 70, 10), build.box(0, 50, 70, 10)]
    given = inputs([*boxes, build.box(0, 60, 70, 10)], values=["<b>آهک", "Marl", " marl ", None, ""])
    result = run("categories", **given)
    assert (factor(result).name, factor(result).kind) == ("value", "categorical")
    assert factor(result).labels == {0: "(unmapped)", 1: "<b>آهک", 2: "Marl"}
    assert build.band(result["OUTPUT"])[8, [8, 20, 45, 55, 65, 85]].tolist() == [1, 2, 2, 0, 0, 0]
    assert "2800 (44.4%" in result.log
    result = run("categories", **given, KEEP_GAPS=False)
    assert np.isnan(build.band(result["OUTPUT"])).sum() == 2800
    assert 0 not in factor(result).labels


@pytest.mark.parametrize(
    ("values", "codes"),
    [([0, 700], [0, 700, 701]), ([-3.0, 255.0], [-3, 255, 0]), ([0.5, 1.5], [1, 2, 0]), (["01", "1"], [1, 2, 0])],
)
def test_whole_numbers_are_their_own_codes(run, inputs, values, codes):
    result = run("categories", **inputs([build.box(0, 0, 70, 10), build.box(0, 10, 70, 10)], values=values))
    assert build.band(result["OUTPUT"])[0, [5, 15, 25]].tolist() == codes


def test_the_references_no_data_is_not_a_gap(run, inputs, tmp_path):
    grid = build.raster(tmp_path / "half.tif", np.where(COL < 40, 1, np.nan))
    result = run("categories", **inputs([build.box(0, 0, 70, 50)], values=["Marl"], reference=grid))
    assert factor(result).labels == {1: "Marl"}
    assert np.isfinite(build.band(result["OUTPUT"])).sum() == 70 * 40


def test_four_stations_get_a_linear_variogram_that_honours_them(run, inputs, tmp_path):
    cells = [(5, 5), (60, 10), (30, 80), (65, 70), (65, 70), (1, 1)]
    given = inputs([build.point(*cell) for cell in cells], values=["200", "260,5", "310", "270", "290", None])
    result = run("kriging", **given, REPORT=tmp_path / "report.html")
    assert result["VARIOGRAM"] == "linear"
    assert all(words in result.log for words in ("too few", "is empty: 1", "averaged", "leave-one-out"))
    assert build.band(result["OUTPUT"])[tuple(np.transpose(cells[:4]))] == pytest.approx([200, 260.5, 310, 280])
    assert "too few" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("width", [4, 12, 60])
def test_the_kriged_raster_is_the_estimate_at_every_cell(tmp_path, width):
    from susceptibility_mapper.core.derive.kriging import write_kriging
    from susceptibility_mapper.core.progress import SILENT
    from susceptibility_mapper.core.vector.features import Features

    truth = 400 + 50 * build.smooth((300, 280), 0, width).astype(float)
    reference = Stack.open(build.raster(tmp_path / "truth.tif", truth))
    cells = np.random.default_rng(0).choice(truth.size, 150, replace=False)
    points = [ogr.CreateGeometryFromWkt(build.point(*divmod(cell, 280))) for cell in cells]
    stations = Features("stations", reference.grid.crs, cells, points, {"rain": truth.flat[cells].tolist()})
    fit = write_kriging(stations, "rain", reference, "rain", tmp_path / "rain.tif", SILENT)
    found = build.band(tmp_path / "rain.tif")
    direct = fit.terms(*reference.grid.centres(np.arange(truth.size)), np.arange(150)) + fit.offset
    np.testing.assert_allclose(found.ravel(), direct, atol=1e-3)
    assert np.sqrt(np.mean((found - truth) ** 2)) == pytest.approx(fit.rmse, rel=0.5)


@pytest.mark.parametrize(
    ("algorithm", "geometries", "values", "words"),
    [
        ("distance", ["POINT(51 36)"], None, "swapped"),
        ("distance", ["POINT EMPTY"], None, "No feature"),
        ("linedensity", ["LINESTRING(51 36,52 36)"], None, "swapped"),
        ("linedensity", [build.point(1, 1)], None, "no lines"),
        ("categories", [build.box(500, 500, 5, 5)], ["Marl"], "No feature"),
        ("categories", [build.box(0, 0, 5, 5)], [None], "is empty"),
        ("categories", [build.point(1, 1)], ["Marl"], "no polygons"),
        ("categories", [build.box(0, 0, 5, 5)] * 1100, list(range(1100)), "1100 different values"),
        ("kriging", [build.point(1, 1)] * 3, [1.0, 2.0, 3.0], "has 1"),
        ("kriging", [build.point(1, 1), build.point(5, 5)], ["12", "dry"], "“dry” is not a number"),
        ("kriging", ["POINT(51 36)", "POINT(52 36)"], [1.0, 2.0], "swapped"),
    ],
)
def test_bad_input_stops_and_leaves_nothing(refused, inputs, algorithm, geometries, values, words):
    given = inputs(geometries, values=values)
    assert words in refused(algorithm, **given)
    assert not given["OUTPUT"].exists()


def test_andorra_in_degrees_gives_the_factors_of_its_projection(run, shared_data, tmp_path):
    def to_utm(target, source):
        bounds = 372_000, 4_702_000, 396_000, 4_722_000
        options = {"dstSRS": "EPSG:32631", "outputBounds": bounds, "xRes": 40, "yRes": 40, "dstNodata": np.nan}
        gdal.Warp(str(target), str(source), resampleAlg="cubic", outputType=gdal.GDT_Float32, **options)
        return target

    andorra, degrees = shared_data / "andorra", tmp_path / "degrees.tif"
    gdal.Translate(str(degrees), f"/vsizip/{andorra}/N42E001.hgt.zip/N42E001.hgt", projWin=[1.4, 42.7, 1.8, 42.4])
    utm, rivers = to_utm(tmp_path / "utm.tif", degrees), f"{andorra / 'andorra.gpkg'}|layername=rivers"
    jobs = [
        ("terrainfactors", "DEM", {"DERIVE": "slope"}, 0.06),
        ("distance", "REFERENCE", {"INPUT": rivers}, 0.01),
        ("linedensity", "REFERENCE", {"INPUT": rivers, "RADIUS": 700}, 0.01),
        ("linedensity", "REFERENCE", {"INPUT": rivers, "RADIUS": 2000}, 0.01),
    ]
    for number, (algorithm, grid, settings, error) in enumerate(jobs):
        one, other = (
            run(algorithm, **{grid: dem}, **settings, OUTPUT=tmp_path / f"{dem.stem}{number}.tif")["OUTPUT"]
            for dem in (degrees, utm)
        )
        found, expected = build.band(to_utm(tmp_path / f"warped{number}.tif", one)), build.band(other)
        assert np.nanmedian(abs(found - expected)) < error * np.nanmean(expected), algorithm
        assert np.nanmedian(found - expected) == pytest.approx(0, abs=error / 2 * np.nanmean(expected)), algorithm
