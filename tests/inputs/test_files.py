"""Paths, names and labels, files that cannot be read, and outputs that cannot be written."""

import html
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import build
from support.calls import contents, factors_of, translated

ODD = "مطالعه 研究 é.v2 (a&b) 100%"
LABELS = {1: "<b>x</b> & <script>", 2: "$\\nosuch{x}$", 3: "=1+1"}


def test_odd_paths_and_names(run, chain, tmp_path):
    (folder := tmp_path / ODD).mkdir()
    layers = [shutil.copyfile(path, folder / f"{ODD} {index}.TIF") for index, path in enumerate(chain.layers[:2])]
    for suffix in ("TIF", "vrt"):
        stack = run("stackfactors", LAYERS=layers, OUTPUT=folder / f"{ODD}.{suffix}")["OUTPUT"]
        assert list(factors_of(stack)) == [f"{ODD} 0", f"{ODD} 1"]
    result = run(
        "study",
        INVENTORY=shutil.copyfile(chain.inventory, folder / f"{ODD}.GPKG"),
        LAYERS=[stack],
        METHODS="lr",
        FOLDER=folder / ODD,
        TABLE=folder / "T.CSV",
    )
    plain = run("study", INVENTORY=chain.inventory, LAYERS=chain.layers[:2], METHODS="lr", FOLDER=tmp_path / "plain")
    assert result["AUC"] == pytest.approx(plain["AUC"]) and Path(result["TABLE"]).exists()


def test_a_comma_locale_changes_no_file(run, calls, out):
    from qgis.PyQt.QtCore import QLocale

    def files():
        for name in ("classifymap", "roc"):
            run(name, **calls.of(name, out))
        return contents(out)

    expected, usual = files(), QLocale()
    try:
        for locale in ("de_DE", "fa_IR"):
            QLocale.setDefault(QLocale(locale))
            assert files() == expected
    finally:
        QLocale.setDefault(usual)


def test_labels_stay_text(run, stacked, calls, chain, out, tmp_path):
    from openpyxl import load_workbook
    from qgis.core import QgsRasterLayer

    rock = build.raster(tmp_path / "rock.tif", np.uint8(build.band(chain.rock)), labels=LABELS)
    stack = stacked(CATEGORICAL=[rock], NAMES="<i>$\\rock$")["OUTPUT"]
    layer = QgsRasterLayer(stack)
    assert [each.label for each in layer.renderer().classes()] == list(LABELS.values())
    for name in (
        "classifyfactors",
        "multicollinearity",
        "trainlr",
        "trainlmt",
        "trainmars",
        "frequencyratio",
        "explain",
    ):
        changes = {"MODEL": out / "MODEL.smodel"} if name == "explain" else {}
        page = Path(
            run(name, **calls.of(name, out, FACTORS=stack, **changes), REPORT=out / "r.html")["REPORT"]
        ).read_text("utf-8")
        assert (
            "<b>x" not in page and "<script" not in page and "<i>$" not in page and html.escape("<i>$\\rock$") in page
        ), name
    for suffix in ("csv", "xlsx"):
        run("frequencyratio", FACTORS=stack, TRAINING=chain.training, TABLE=out / f"t.{suffix}")
    assert [row["label"] for row in build.records(out / "t.csv")] == [LABELS[1], LABELS[2], "'=1+1"]
    assert [cell.data_type for row in load_workbook(out / "t.xlsx").active for cell in row if cell.value == "=1+1"] == [
        "s"
    ]


def test_a_misspelt_choice_stops(stops, calls):
    for name, parameter, _ in calls.taking("enum"):
        assert f"“quantil” is not a choice of {parameter}" in stops(name, **{parameter: "quantil"})


@pytest.mark.parametrize("kind", ["raster", "source", "file"])
def test_a_file_that_is_missing_or_of_another_kind_is_never_dropped(stops, calls, tmp_path, kind):
    (tmp_path / "notes.tif").write_text("Nothing to see")
    for name, parameter, wrap in calls.taking(kind):
        for path in (tmp_path / "absent.tif", tmp_path / "notes.tif"):
            value = wrap(str(path))
            value = [*calls.inputs[name].get(parameter, []), *value] if isinstance(value, list) else value
            assert path.stem in (message := stops(name, **{parameter: value})) or parameter in message, (
                name,
                parameter,
            )


def test_a_truncated_raster_stops(stops, calls, chain, tmp_path):
    cut = tmp_path / "cut.tif"
    for name, parameter, wrap in calls.taking("raster"):
        if parameter != "REFERENCE":
            given = np.atleast_1d(calls.inputs[name].get(parameter, chain.dem))[0]
            translated(cut, given, creationOptions=["COPY_SRC_OVERVIEWS=YES"])
            os.truncate(cut, cut.stat().st_size // 2)
            assert "“cut” cannot be read" in stops(name, **{parameter: wrap(str(cut))}), (name, parameter)


def test_a_web_layer_stops(stops, calls, tmp_path):
    from qgis.core import QgsRasterLayer

    tiles = QgsRasterLayer(f"type=xyz&url={tmp_path.as_uri()}/{{z}}/{{x}}/{{y}}.png", "Basemap", "wms")
    for name, parameter, wrap in calls.taking("raster"):
        assert "“Basemap” is not a raster file" in stops(name, **{parameter: wrap(tiles)})


def test_an_output_never_replaces_an_input(refused, calls, chain, out):
    before = contents(chain.folder), contents(Path(chain.dem).parent)
    (link := out / "link.tif").symlink_to(chain.stack)
    cases = [
        ("classifyfactors", "OUTPUT", path)
        for path in (chain.stack, link, f"{chain.folder}/../{chain.folder.name}/stack.tif")
    ]
    cases += [
        ("stackfactors", "OUTPUT", chain.rock),
        ("distance", "OUTPUT", chain.dem),
        ("ensemble", "MODEL", chain.fr),
    ]
    cases += [("preparesamples", "TRAINING", chain.inventory), ("roc", "TABLE", chain.validation)]
    for name, output, path in cases:
        assert "would replace the input" in refused(name, **calls.of(name, out, **{output: path}))
    assert (contents(chain.folder), contents(Path(chain.dem).parent)) == before and list(out.iterdir()) == [link]


def test_places_and_formats_that_cannot_take_an_output(stops, calls, out, tmp_path):
    for name in calls.inputs:
        for output, path in calls.outputs(name, tmp_path / "absent", reports=True).items():
            assert output == "FOLDER" or "does not exist" in stops(name, **{output: path})
    assert "Nothing can be written in /proc" in stops("generatemap", OUTPUT="/proc/map.tif")
    assert "tif" in stops("stackfactors", OUTPUT=out / "stack.asc")
    assert "same file" in stops("generatemap", UNCERTAINTY=out / "OUTPUT.tif")
