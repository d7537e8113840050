"""The ZIP in a fresh profile, through qgis_process."""

import pytest
from support import build


def to_validated_map(console, folder, stack, **samples):
    classed, scores, zones = (folder / f"{name}.tif" for name in ("classed", "scores", "zones"))
    training, validation, table, model = (folder / name for name in ("t.gpkg", "v.gpkg", "cf.smodel", "rf.smodel"))
    console.run("classifyfactors", FACTORS=stack, OUTPUT=classed)
    console.run("preparesamples", **samples, FACTORS=stack, TRAINING=training, VALIDATION=validation)
    console.run("certaintyfactor", FACTORS=classed, TRAINING=training, MODEL=table)
    console.run("trainrf", FACTORS=stack, TRAINING=training, WEIGHTS=table, MODEL=model)
    console.run("generatemap", MODEL=model, FACTORS=stack, OUTPUT=scores)
    console.run("classifymap", MAP=scores, OUTPUT=zones)
    console.run("scai", ZONES=zones, SAMPLES=validation, TABLE=folder / "scai.csv")
    auc = console.run("roc", MAPS=scores, SAMPLES=validation, TABLE=folder / "roc.csv")["AUC"]
    (row,), indices = build.records(folder / "roc.csv"), [row["scai"] for row in build.records(folder / "scai.csv")]
    assert row["map"] == "cf-rf" and row["auc"] == pytest.approx(auc) and indices[0] > 1 > indices[-1]
    return auc


def test_ecuadors_landslides(console, shared_data, tmp_path):
    files, outcomes = shared_data / "ecuador", {"PRESENCE": "lslpts = 'TRUE'", "ABSENCE": "lslpts = 'FALSE'"}
    stack = console.run("stackfactors", LAYERS=files / "ta.tif", OUTPUT=tmp_path / "stack.tif")["OUTPUT"]
    assert to_validated_map(console, tmp_path, stack, INVENTORY=files / "lsl.gpkg", **outcomes) > 0.72


def test_wood_rivers_wells(console, shared_data, tmp_path):
    files = shared_data / "woodriver"
    dem = files / "land.surface.tif"
    layers = [
        console.run("terrainfactors", DEM=dem, OUTPUT=tmp_path / "terrain.tif"),
        console.run("distance", INPUT=files / "major.roads.shp", REFERENCE=dem, OUTPUT=tmp_path / "roads.tif"),
        console.run(
            "categories", INPUT=files / "soils.gpkg", FIELD="GroupSymbol", REFERENCE=dem, OUTPUT=tmp_path / "s.tif"
        ),
    ]
    stack = console.run("stackfactors", LAYERS=[each["OUTPUT"] for each in layers], OUTPUT=tmp_path / "stack.tif")
    assert to_validated_map(console, tmp_path, stack["OUTPUT"], INVENTORY=files / "pod.wells.gpkg") > 0.72


def test_a_refusal_exits_with_one_message(console, area, tmp_path):
    done = console.call(
        console.command("frequencyratio", FACTORS=area.stack, TRAINING=area.training, TABLE=tmp_path / "t.csv")
    )
    assert done.returncode == 1 and "Classify factors" in done.stderr and "Traceback" not in done.stderr
    assert not list(tmp_path.iterdir())
