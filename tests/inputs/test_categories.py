"""Codes, labels and names, and how a model finds its factors in another stack."""

import numpy as np
import pytest
from osgeo import gdal, ogr
from support import build
from support.calls import LEARNERS, WEIGHTS, edited, factors_of, translated

ROCKS = {1: "Shale", 2: "Limestone", 3: "Granite"}
APPLYING = ("generatemap", "explain", "crossvalidate", "ensemble")


@pytest.fixture
def rock(chain):
    return build.band(chain.rock).astype(np.uint8)


@pytest.mark.parametrize("codes", [(0, 1, 2), (0, 17, 255), (-7, 0, 40_000), (-32768, 300, 2**24 - 1)])
def test_any_whole_numbers_are_classes(run, stacked, mapped, chain, rock, tmp_path, codes):
    values = np.array(codes, np.uint8 if 0 <= codes[0] <= codes[2] <= 255 else np.int32)[rock - 1]
    stack = stacked(CATEGORICAL=[build.raster(tmp_path / "rock.tif", values)], NODATA="none")["OUTPUT"]
    classed = run("classifyfactors", FACTORS=stack, OUTPUT=tmp_path / "classed.tif")["OUTPUT"]
    np.testing.assert_array_equal(build.band(classed), values)
    made = run(
        "frequencyratio", FACTORS=classed, TRAINING=chain.training, TABLE=tmp_path / "t.csv", MODEL=tmp_path / "m"
    )
    rows = build.records(made["TABLE"])
    assert [(row["class"], row["cells"]) for row in rows] == [(code, (values == code).sum()) for code in codes]
    np.testing.assert_allclose(mapped(made["MODEL"], stack).values, np.array([r["fr"] for r in rows])[rock - 1], 1e-6)


def attribute_table(path, texts):
    table = gdal.RasterAttributeTable()
    for name in ("Value", "Count"):
        table.CreateColumn(name, gdal.GFT_Integer, gdal.GFU_Generic)
    if texts:
        table.CreateColumn("Lithology", gdal.GFT_String, gdal.GFU_Generic)
    for row, (code, label) in enumerate(ROCKS.items()):
        table.SetValueAsInt(row, 0, code)
        if texts:
            table.SetValueAsString(row, 2, label)
    return edited(path, lambda dataset: dataset.GetRasterBand(1).SetDefaultRAT(table))


def arcgis_table(path, texts):
    store = ogr.GetDriverByName("ESRI Shapefile").CreateDataSource(f"{path}.vat.dbf")
    layer = store.CreateLayer("vat", geom_type=ogr.wkbNone, options=["ENCODING=UTF-8"])
    for name, kind in [("Value", ogr.OFTInteger), ("Count", ogr.OFTReal), ("LITHO", ogr.OFTString)][: 2 + texts]:
        layer.CreateField(ogr.FieldDefn(name, kind))
    for code, label in ROCKS.items():
        feature = ogr.Feature(layer.GetLayerDefn())
        for index, value in enumerate([code, 100.0, label][: 2 + texts]):
            feature.SetField(index, value)
        layer.CreateFeature(feature)
    return path


@pytest.mark.parametrize("add", [attribute_table, arcgis_table])
@pytest.mark.parametrize("texts", [True, False])
def test_a_table_of_texts_makes_a_layer_categorical(stacked, rock, tmp_path, add, texts):
    factor = factors_of(stacked(add(build.raster(tmp_path / "rock.tif", rock), texts))["OUTPUT"])["rock"]
    assert (factor.kind, factor.labels) == (("categorical", ROCKS) if texts else ("continuous", {}))


def test_category_names_make_a_layer_categorical(stacked, chain):
    factor = factors_of(stacked(chain.rock)["OUTPUT"])["rock"]
    assert (factor.kind, factor.labels) == ("categorical", ROCKS)


def test_codes_among_the_measured_layers_are_pointed_out(stacked, chain, rock, tmp_path):
    log = stacked(chain.dem, build.raster(tmp_path / "cover.tif", rock * 10)).log
    assert "“cover” holds only 3" in log and "CATEGORICAL" in log and "“dem” holds" not in log


def test_measurements_given_as_classes(stops, chain, tmp_path):
    many = build.raster(tmp_path / "many.tif", np.arange(9900, dtype=np.int16).reshape(chain.shape))
    for layer in (chain.dem, many):
        for name in ("stackfactors", "study"):
            assert "Classify factors" in stops(name, CATEGORICAL=[layer])
        assert "Classify map" in stops("scai", ZONES=[layer])
    for name in WEIGHTS:
        for layer in (chain.stack, chain.dem, many):
            assert "Classify factors" in stops(name, FACTORS=layer)


@pytest.fixture(scope="module")
def poor(run, chain, tmp_path_factory):
    """A stack with a constant factor, one of two values, and one that is nine tenths zero."""
    path, noise = tmp_path_factory.mktemp("poor") / "poor.tif", build.smooth(chain.shape, 3)
    bands = [np.full(chain.shape, 0.1), (noise > 0) + 0.5, np.maximum(noise - 1.3, 0), build.band(chain.layers[0])]
    return build.raster(path, np.float32(bands), names=("constant", "pair", "ties", "slope"))


@pytest.mark.parametrize("method", ["natural", "quantile", "equal", "geometric", "stddev"])
def test_factors_with_too_few_values_get_the_classes_that_exist(run, poor, tmp_path, method):
    made = run("classifyfactors", FACTORS=poor, METHOD=method, OUTPUT=tmp_path / "classed.tif")
    counts = {name: np.unique(values[np.isfinite(values)]).size for name, values in build.read(made["OUTPUT"]).items()}
    assert (counts["constant"], counts["pair"]) == (1, 2) and counts["ties"] > 1
    assert "“constant” fill only 1 of" in made.log and "“pair” fill only 2 of" in made.log


@pytest.mark.parametrize("name", WEIGHTS + LEARNERS)
def test_every_method_copes_with_such_factors(run, calls, mapped, poor, out, name):
    stack = run("classifyfactors", FACTORS=poor, OUTPUT=out / "classed.tif")["OUTPUT"] if name in WEIGHTS else poor
    scores = mapped(run(name, **calls.of(name, out, FACTORS=stack, IMPORTANCE=None))["MODEL"], poor).values
    assert (np.isfinite(scores) == np.isfinite(build.read(poor)["slope"])).all() and np.nanstd(scores) > 0


def test_two_factors_with_one_name(stops, chain, tmp_path):
    twin = translated(tmp_path / "Slope.tif", chain.layers[0])
    for name in ("stackfactors", "study"):
        assert "“slope”" in (message := stops(name, LAYERS=[chain.layers[0], twin])) and "NAMES" in message


def test_stacks_whose_names_are_lost_or_repeated(stops, calls, chain, tmp_path):
    bands = np.float32(list(build.read(chain.stack).values()))
    for names in ((), ["Band 1", "Band 2", "Band 3", "Band 4"], ["slope", "SLOPE", "aspect", "rock"]):
        stack = build.raster(tmp_path / "merged.tif", bands, names=names)
        for name, parameter, _ in calls.taking("raster"):
            if parameter == "FACTORS":
                assert "Stack factors" in (message := stops(name, FACTORS=stack)) and "“merged”" in message


def test_a_missing_factor_lists_both_sets_of_names(stops, chain, tmp_path):
    stack = translated(tmp_path / "fewer.tif", chain.stack, bandList=[1, 3, 4])
    for name in APPLYING:
        message = stops(name, FACTORS=stack)
        assert "slope, noise, aspect, rock" in message and "Found: slope, aspect, rock" in message
    assert "Found: slope, aspect, rock" in stops("trainlr", FACTORS=stack, WEIGHTS=chain.fr)


def test_classes_that_are_not_the_models(run, stops, chain, tmp_path):
    other = run("classifyfactors", FACTORS=chain.stack, METHOD="equal", OUTPUT=tmp_path / "other.tif")["OUTPUT"]
    for name in APPLYING:
        assert "other breaks" in stops(name, FACTORS=other)
        assert "holds classes" in stops(name, FACTORS=chain.classed, MODEL=chain.lr if name != "ensemble" else "m")
    assert "other breaks" in stops("trainlr", FACTORS=other, WEIGHTS=chain.fr)


def test_the_same_labels_under_other_codes(stacked, mapped, chain, rock, tmp_path):
    labels = {9: "shale", 1: "LIMESTONE", 2: " Granite"}
    recoded = build.raster(tmp_path / "rock.tif", np.uint8([0, 9, 1, 2])[rock], labels=labels)
    stack = stacked(recoded, *chain.layers)["OUTPUT"]
    for model in (chain.fr, chain.lr):
        np.testing.assert_array_equal(mapped(model, stack).values, mapped(model, chain.stack).values)


def test_codes_that_float32_would_merge(stops, rock, tmp_path):
    layer = build.raster(tmp_path / "large.tif", rock.astype(np.int32) + 2**24 - 1)
    assert "“large”" in (message := stops("stackfactors", CATEGORICAL=[layer])) and "Renumber" in message
    assert "“large”" in stops("frequencyratio", FACTORS=layer)
    assert "“large”" in stops("scai", ZONES=[layer])


@pytest.mark.parametrize("name", [*WEIGHTS, "trainlr", "trainrf"])
def test_a_category_that_training_never_saw(run, calls, stacked, mapped, chain, rock, out, tmp_path, name):
    model = run(name, **calls.of(name, out, IMPORTANCE=None))["MODEL"]

    def with_corner(code, **outputs):
        rock[40:, 60:] = code
        layer = build.raster(tmp_path / "rock.tif", rock, labels={**ROCKS, 4: "Basalt"})
        return mapped(model, stacked(*chain.layers, layer)["OUTPUT"], **outputs)

    known = np.array([with_corner(code).values[40:, 60:] for code in ROCKS])
    result = with_corner(4, APPLICABILITY=tmp_path / "inside.tif")
    assert known.min(axis=0).mean() < result.values[40:, 60:].mean() < known.max(axis=0).mean()
    assert "2500 cells" in result.log and "“rock”" in result.log
    assert not build.band(result["APPLICABILITY"])[40:, 60:].any()
