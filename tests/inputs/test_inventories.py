"""Inventories as users keep them."""

import pytest
from osgeo import gdal
from support import build
from support.build import NORTH, WEST, box, point
from support.calls import LEARNERS, WEIGHTS

PLACES = [(10 + 3 * index, 12 + 37 * index % 90) for index in range(24)]
POINTS = [point(*place) for place in PLACES]
X, Y = WEST + 205, NORTH - 205  # the centre of the cell (20, 20)


@pytest.fixture
def sampled(run, area, tmp_path):
    """The result also has the cells of the `occurrences` and the `absences`."""

    def sampled(inventory, **parameters):
        result = run(
            "preparesamples",
            INVENTORY=inventory,
            FACTORS=area.stack,
            VALIDATION_PERCENT=0,
            **parameters,
            TRAINING=tmp_path / "t.csv",
        )
        rows = build.records(result["TRAINING"])
        result.occurrences, result.absences = (
            [(int((NORTH - row["y"]) / 10), int((row["x"] - WEST) / 10)) for row in rows if row["presence"] == side]
            for side in (1, 0)
        )
        return result

    return sampled


@pytest.fixture
def layer(tmp_path):
    return lambda geometries=POINTS, name="wells", **fields: build.vector(
        tmp_path / f"{name}.gpkg", geometries, **fields
    )


@pytest.mark.parametrize(
    ("crs", "name"),
    [
        ("EPSG:4326", "a.gpkg"),
        ("EPSG:4326", "a.geojson"),
        ("EPSG:4326", "a.kml"),
        ("+proj=utm +zone=39 +datum=WGS84", "a.shp"),
        ("EPSG:3857", "A.SHP"),
    ],
)
def test_any_crs_and_format_gives_the_same_samples(sampled, layer, tmp_path, crs, name):
    gdal.VectorTranslate(str(tmp_path / name.lower()), layer(), dstSRS=crs)
    for path in tmp_path.glob("a.*"):
        path.rename(path.with_name(path.name.upper() if name.isupper() else path.name))
    assert sampled(tmp_path / name).occurrences == PLACES


def test_an_inventory_that_lies_elsewhere_shows_both_extents(stops, calls, layer):
    swapped = layer([f"POINT({Y + step} {X})" for step in range(0, 200, 20)])
    for name, parameter, _ in calls.taking("source"):
        if parameter in ("INVENTORY", "TRAINING", "SAMPLES"):
            message = stops(name, **{parameter: swapped})
            assert "“wells”" in message and "3999795" in message and "501100" in message, name


GEOMETRIES = {
    "multipart": (f"MULTIPOINT({X} {Y},{X + 30} {Y})", 2),
    "3D": (f"POINT ZM({X} {Y} 900 1)", 1),
    "line": (f"LINESTRING({X} {Y},{X + 40} {Y})", 5),
    "curved": (f"CURVEPOLYGON(CIRCULARSTRING({X - 12} {Y},{X + 12} {Y},{X - 12} {Y}))", 5),
    "bow tie": (
        f"POLYGON(({X - 5} {Y - 25},{X + 45} {Y + 24},{X + 45} {Y - 25},{X - 5} {Y + 24},{X - 5} {Y - 25}))",
        12,
    ),
    "within a cell": (f"POLYGON(({X + 1} {Y + 1},{X + 3} {Y + 1},{X + 3} {Y + 3},{X + 1} {Y + 1}))", 1),
    "larger than the area": (box(80, -500, 900, 2000), 1100),
    "collection": (f"GEOMETRYCOLLECTION({point(20, 20)},{box(30, 30, 2, 2)})", 5),
}


@pytest.mark.parametrize("kind", GEOMETRIES)
def test_every_geometry_with_a_place_is_used_and_the_rest_counted(sampled, layer, kind):
    geometry, cells = GEOMETRIES[kind]
    result = sampled(layer([geometry, None, "POINT EMPTY", point(500, 500), point(2, 2)]))
    assert len(result.occurrences) == pytest.approx(cells, abs=kind == "bow tie")
    assert "2 features of “wells” are left out: they have no geometry" in result.log
    assert "outside the raster" in result.log and "on no-data" in result.log


def test_a_cell_gives_one_sample_and_the_occurrence_wins(sampled, layer):
    geometries = [box(20, 20, 2, 2), box(21, 21, 2, 2), *[point(40, 40)] * 3, point(50, 50)]
    result = sampled(layer(geometries, presence=[1, 1, 0, 1, 1, 0]))
    assert len(set(result.occurrences)) == len(result.occurrences) == 8 and result.absences == [(50, 50)]


@pytest.mark.parametrize(
    ("field", "yes", "no"),
    [
        ("presence", 1, 0),
        ("Presence", 1.0, 0.0),
        ("PRESENCE", " TRUE", "false "),
        ("presence ", "Yes", "no"),
        ("presence", "1,0", "۰"),
    ],
)
def test_a_presence_field_however_it_is_typed(sampled, layer, field, yes, no):
    result = sampled(layer(**{field: [yes] * 10 + [no] * 11 + [None] * 3}))
    assert (result.occurrences, result.absences) == (PLACES[:10], PLACES[10:21]) and "3 features" in result.log


def test_outcomes_that_cannot_be_read_stop_everywhere(stops, sampled, calls, layer):
    odd, hidden = layer(name="odd", presence=["1", "maybe"] * 12), layer(lslpts=["TRUE", "FALSE"] * 12)
    for name, parameter, _ in calls.taking("source"):
        if parameter in ("INVENTORY", "TRAINING", "SAMPLES"):
            assert "“maybe”" in stops(name, **{parameter: odd}) and "“lslpts”" in stops(name, **{parameter: hidden})
    assert sampled(hidden, PRESENCE="true").occurrences == PLACES
    assert "Its fields are: fid, lslpts" in stops("preparesamples", INVENTORY=hidden, PRESENCE='"yield" > 3')
    assert "PRESENCE" in stops("preparesamples", INVENTORY=hidden, PRESENCE="lslpts = ")


def test_selections_filters_scratch_layers_and_unsaved_edits(sampled, layer):
    from qgis import core

    wells, context = core.QgsVectorLayer(layer(depth=list(range(2, 26))), "wells"), core.QgsProcessingContext()
    context.setProject(project := core.QgsProject())
    project.addMapLayer(wells)
    wells.selectByExpression("depth < 7")
    assert (
        sampled(core.QgsProcessingFeatureSourceDefinition(wells.id(), True), context=context).occurrences == PLACES[:5]
    )
    wells.setSubsetString("depth < 12")
    assert sampled(wells).occurrences == sampled(wells.materialize(core.QgsFeatureRequest())).occurrences == PLACES[:10]
    wells.startEditing()
    wells.deleteFeature(1)
    wells.changeGeometry(2, core.QgsGeometry.fromWkt(point(88, 88)))
    assert sampled(wells).occurrences == [*PLACES[2:10], (88, 88)]
    wells.rollBack()


def test_a_csv_with_semicolons_and_decimal_commas(run, sampled, stops, calls, chain, out, tmp_path):
    rows = [f"{WEST + 10 * col + 5.5};{NORTH - 10 * row - 5.5};{row + 0.5}" for row, col in PLACES]
    (path := tmp_path / "wells.csv").write_text("\r\n".join(["\ufeffx;y;rain", *rows]).replace(".", ","), "utf-8")
    uri = f"delimitedtext://{path.as_uri()}?delimiter=;&decimalPoint=,&xField=x&yField=y&crs=EPSG:32639"
    assert sampled(uri).occurrences == PLACES
    for name, parameter, wrap in calls.taking("source"):
        if parameter not in ("CLASS_TABLE", "UNITS"):
            assert "Add Delimited Text Layer" in stops(name, **{parameter: wrap(str(path))}), (name, parameter)
    for source in (uri, f"{uri}&detectTypes=no"):
        rain = build.band(run("kriging", **calls.of("kriging", out, INPUT=source))["OUTPUT"])
        assert [rain[place] for place in PLACES] == pytest.approx([row + 0.5 for row, _ in PLACES], abs=0.3)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_handful_of_occurrences_runs_or_stops(run, calls, layer, out, count):
    from qgis.core import QgsProcessingException

    few, ran = layer(POINTS[:count]), set()
    for name, parameter, _ in calls.taking("source"):
        if parameter in ("INVENTORY", "TRAINING", "SAMPLES"):
            try:
                run(name, **{**calls.inputs[name], **calls.outputs(name, out, reports=count < 3), parameter: few})
                ran.add(name)
            except QgsProcessingException as error:
                assert "Traceback" not in str(error) and "Add " in str(error).replace("add", "Add"), name
    assert ran >= {"preparesamples", *WEIGHTS, *LEARNERS, "roc", "scai"}


def test_little_or_no_room_for_absences(sampled, stops, layer):
    result = sampled(layer([box(0, 0, 89, 110)]))
    assert len(result.absences) == 110 and "room for only 110" in result.log
    everywhere = layer([box(0, 0, 90, 110)], "all")
    assert "absences" in stops("preparesamples", INVENTORY=everywhere)
    assert "Every cell" in stops("frequencyratio", TRAINING=everywhere)
