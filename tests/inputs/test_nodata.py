"""Every way in which a raster says, or fails to say, that a cell has no data."""

import numpy as np
import pytest
from osgeo import gdal
from support import build
from support.calls import LEARNERS, WEIGHTS, edited, factors_of

SHAPE = (90, 110)
VALUES = (np.indices(SHAPE).sum(axis=0) // 7 % 5 + 1).astype(np.uint8)
HOLE = np.indices(SHAPE)[1] < 30
EXPECTED = np.where(HOLE, np.nan, VALUES)


def filled(path, dtype, fill, nodata=None, **options):
    return build.raster(path, np.where(HOLE, dtype(fill), VALUES.astype(dtype)), nodata=nodata, **options)


def masked(path):
    def mask(dataset):
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(np.uint8(255) * ~HOLE)

    return edited(filled(path, np.float32, 0), mask)


def with_alpha(path, dtype, nodata=None):
    """As Clip raster by mask layer makes it: the alpha band has the type of the data."""
    source = filled(path.with_name("source.tif"), dtype, 99, 99)
    gdal.Warp(str(path), source, dstAlpha=True, dstNodata=nodata or "None").FlushCache()
    return str(path)


def in_layer_properties(path):
    from qgis.core import QgsRasterLayer, QgsRasterRange

    layer = QgsRasterLayer(filled(path, np.float32, 0.1), path.stem)
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(0.1, 0.1)])
    return layer


def scaled(path):
    def scale(dataset):
        dataset.GetRasterBand(1).SetScale(0.5)
        dataset.GetRasterBand(1).SetOffset(-10)

    return edited(build.raster(path, np.where(HOLE, 3, 2 * VALUES + 20).astype(np.int16), nodata=3), scale)


def signed(path):
    """GDAL has a type for them from 3.7."""
    if hasattr(gdal, "GDT_Int8"):
        return filled(path, np.int8, -128, -128)
    return filled(path, np.uint8, 128, -128, options=["PIXELTYPE=SIGNEDBYTE"])


def stray(path):
    return build.raster(path, np.where(HOLE, np.resize([np.nan, np.inf, -np.inf], SHAPE), VALUES).astype(np.float32))


KINDS = {
    "nan": lambda path: filled(path, np.float32, np.nan, np.nan),
    "lowest float": lambda path: filled(path, np.float32, -3.4028235e38, -3.4e38),
    "lowest double": lambda path: filled(path, np.float64, -1.7976931348623157e308, -1.7976931348623157e308),
    "-1e32": lambda path: filled(path, np.float32, -1e32, -1e32),
    "highest unsigned": lambda path: filled(path, np.uint32, 2**32 - 1, 2**32 - 1),
    "-1 on bytes": lambda path: filled(path, np.uint8, 255, -1),
    "signed bytes": signed,
    "mask": masked,
    "alpha of bytes": lambda path: with_alpha(path, np.uint8),
    "alpha of floats": lambda path: with_alpha(path, np.float32),
    "stray": stray,
    "layer properties": in_layer_properties,
    "scale and offset": scaled,
}


@pytest.mark.parametrize("kind", KINDS)
def test_no_data_is_left_out_everywhere(run, stacked, mapped, chain, tmp_path, kind):
    layer, cells = KINDS[kind](tmp_path / "factor.tif"), (~HOLE).sum()

    def table(name, **parameters):
        return build.records(run(name, **parameters, TABLE=tmp_path / "table.csv")["TABLE"])

    def raster(name, **parameters):
        return build.band(run(name, **parameters, OUTPUT=tmp_path / f"{name}.tif")["OUTPUT"])

    np.testing.assert_array_equal(stacked(layer).bands["factor"], EXPECTED)
    np.testing.assert_array_equal(stacked(CATEGORICAL=[layer]).bands["factor"], EXPECTED)
    virtual = stacked(layer, name="stack.vrt")
    if kind not in ("stray", "lowest float", "lowest double"):  # Only the plugin knows these for no-data.
        np.testing.assert_array_equal(virtual.bands["factor"], EXPECTED)
    np.testing.assert_array_equal(raster("terrainfactors", DEM=layer, DERIVE="elevation"), EXPECTED)
    np.testing.assert_array_equal(raster("classifyfactors", FACTORS=virtual["OUTPUT"]), EXPECTED)
    np.testing.assert_array_equal(raster("classifymap", MAP=layer, BREAKS="2; 3; 4; 5"), EXPECTED)
    assert (np.isnan(raster("categories", INPUT=chain.units, FIELD="unit", REFERENCE=layer)) == HOLE).all()
    weights = table("frequencyratio", FACTORS=layer, TRAINING=chain.training, MODEL=tmp_path / "fr.smodel")
    assert [(row["class"], row["cells"]) for row in weights] == [(c, (c == EXPECTED).sum()) for c in range(1, 6)]
    assert (np.isnan(mapped(tmp_path / "fr.smodel", layer).values) == HOLE).all()
    assert sum(row["cells"] for row in table("scai", ZONES=[layer], SAMPLES=chain.validation)) == cells
    samples = run("preparesamples", INVENTORY=chain.inventory, FACTORS=layer, TRAINING=tmp_path / "samples.csv")
    assert min(row["x"] for row in build.records(samples["TRAINING"])) > build.WEST + 300


@pytest.mark.parametrize(("dtype", "fill"), [(np.float64, 1e20), (np.int32, -2147483647), (np.int32, 999999999)])
def test_a_block_of_no_data_that_float32_cannot_spell(stacked, tmp_path, dtype, fill):
    values = np.full((20, 1100), fill, dtype)
    values[:, :10] = 7
    layer = build.raster(tmp_path / "wide.tif", values, nodata=fill, options=["TILED=YES"])
    np.testing.assert_array_equal(stacked(layer).bands["wide"], np.where(values == 7, 7, np.nan))


@pytest.mark.parametrize(
    ("dtype", "fill"), [(np.float32, -9999), (np.int16, -32768), (np.int16, 32767), (np.uint16, 65535)]
)
def test_undeclared_no_data_stops_until_it_is_settled(run, stacked, stops, tmp_path, dtype, fill):
    layer = filled(tmp_path / "slope.tif", dtype, fill)
    places = {"stackfactors": {"LAYERS": [layer]}, "terrainfactors": {"DEM": layer}}
    if fill == -9999:
        places.update({name: {"FACTORS": layer} for name in (*WEIGHTS, *LEARNERS)})
        places.update({name: {"FACTORS": layer} for name in ("classifyfactors", "multicollinearity", "preparesamples")})
        places.update(categories={"REFERENCE": layer}, classifymap={"MAP": layer}, study={"LAYERS": [layer]})
        places.update(roc={"MAPS": [layer]}, scai={"ZONES": [layer]})
    for name, changes in places.items():
        message = stops(name, **changes)
        assert "“slope”" in message and str(fill) in message and "NODATA" in message, name
    np.testing.assert_array_equal(stacked(layer, NODATA=fill).bands["slope"], EXPECTED)
    kept = stacked(layer, NODATA="none")
    np.testing.assert_array_equal(kept.bands["slope"], np.where(HOLE, float(fill), VALUES))
    classed = run("classifyfactors", FACTORS=kept["OUTPUT"], OUTPUT=tmp_path / "classed.tif")
    assert np.isfinite(build.band(classed["OUTPUT"])).all()


def test_settling_one_value_does_not_let_another_through(stacked, stops, tmp_path):
    layers = [filled(tmp_path / "a.tif", np.float32, -9999), filled(tmp_path / "b.tif", np.int16, -32768)]
    assert "“b” holds -32768" in stops("stackfactors", LAYERS=layers, NODATA="-9999")
    np.testing.assert_array_equal(list(stacked(*layers, NODATA="-9999; -32768").bands.values()), [EXPECTED] * 2)


def test_declared_no_data_can_be_switched_off_in_the_layers_properties(stacked, tmp_path):
    from qgis.core import QgsRasterLayer

    layer = QgsRasterLayer(filled(tmp_path / "distance.tif", np.float32, 0, 0), "distance")
    layer.dataProvider().setUseSourceNoDataValue(1, False)
    for name in ("stack.tif", "stack.vrt"):
        np.testing.assert_array_equal(stacked(layer, name=name).bands["distance"], np.where(HOLE, 0, VALUES))


def test_the_fourth_of_four_named_bands_of_bytes_is_no_alpha_band(stacked, tmp_path):
    layer = build.raster(tmp_path / "four.tif", [VALUES, VALUES, VALUES, VALUES - 1], names="abcd")
    result = stacked(layer)
    assert list(factors_of(result["OUTPUT"])) == list("abcd")
    np.testing.assert_array_equal(result.bands["a"], VALUES)
