"""The whole study, and the algorithms that refit any model."""

import html
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from support import build


@pytest.fixture(scope="module")
def study(run, chain, tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    twice = build.raster(folder / "percent.tif", np.float32(2 * build.band(chain.layers[0])))
    layers = {"LAYERS": [*chain.layers, twice], "CATEGORICAL": [chain.rock], "DISTANCE_TO": [chain.faults]}
    layers.update(DEM=chain.dem, DERIVE="elevation,twi", UNITS=chain.units, UNITS_FIELD="unit")
    settings = {"METHODS": "fr,lr,cf-rf,ioe-svm-linear,ensemble", "TREES": 20, "FOLDS": 3, "SPLITS": 3}
    return run("study", INVENTORY=chain.inventory, **layers, **settings, FOLDER=folder / "out")


def test_the_best_by_cross_validation_is_chosen(study):
    rows = build.records(study["TABLE"])
    merits = {row["method"]: (row["auc_random_cv"] + row["auc_spatial_cv"]) / 2 for row in rows}
    (best,) = (row for row in rows if row["chosen"])
    assert merits[best["method"]] >= max(merits.values()) - 0.03 * (best["method"] == "ensemble")
    assert {row["method"] for row in rows} == {"fr", "lr", "cf-rf", "ioe-svm-linear", "ensemble"}
    assert study["BEST"] == best["method"] and study["AUC"] == pytest.approx(best["auc"]) and best["auc"] > 0.75
    assert all(row["ci_low"] < row["auc"] < row["ci_high"] and row["auc_min"] < row["auc_max"] for row in rows)
    assert all(row["tied"] == (row["p"] is None or row["p"] >= 0.05) for row in rows)
    assert "Dropped as redundant: percent" in study.log


def test_the_single_algorithms_repeat_it_from_its_folder(run, mapped, study, tmp_path):
    folder, row = Path(study["FOLDER"]), next(row for row in build.records(study["TABLE"]) if row["method"] == "cf-rf")
    data, table = {"FACTORS": folder / "factors.tif", "TRAINING": folder / "training.gpkg"}, tmp_path / "table.csv"
    run("certaintyfactor", **{**data, "FACTORS": folder / "classes.tif"}, MODEL=tmp_path / "cf.smodel")
    model = run("trainrf", **data, WEIGHTS=tmp_path / "cf.smodel", TREES=20, MODEL=tmp_path / "rf.smodel")["MODEL"]
    again = mapped(model, data["FACTORS"])
    np.testing.assert_array_equal(again.values, build.band(folder / "maps" / "cf-rf.tif"))
    assert run("roc", MAPS=[again["OUTPUT"]], SAMPLES=folder / "validation.gpkg", TABLE=table)["AUC"] == pytest.approx(
        row["auc"]
    )
    cross = run("crossvalidate", MODEL=model, **data, FOLDS=3, REPEATS=1, TABLE=table)
    assert [cross["AUC_RANDOM"], cross["AUC_SPATIAL"]] == pytest.approx([row["auc_random_cv"], row["auc_spatial_cv"]])


def test_the_reports_command_repeats_it(console, study, tmp_path):
    page = Path(study["REPORT"]).read_text(encoding="utf-8")
    words = shlex.split(html.unescape(re.search(r"qgis_process run[^<]*", page)[0]).replace("\\\n", ""))
    done = console.call(
        [console.program, *(word for word in words[1:] if not word.startswith("FOLDER=")), f"FOLDER={tmp_path}"]
    )
    assert done.returncode == 0, done.stderr
    assert build.records(tmp_path / "tables" / "comparison.csv") == build.records(study["TABLE"])
    assert len(list(Path(study["FOLDER"]).glob("figures/*"))) >= page.count("<figure") > 5


def test_a_second_study_in_one_folder_names_what_the_first_left(run, calls, out):
    run("study", **calls.of("study", out, METHODS="fr,woe"))
    assert "also holds fr from an earlier study" in run("study", **calls.of("study", out, METHODS="cf,woe")).log


def test_layers_of_one_geopackage_keep_their_own_names(run, calls, chain, out):
    from osgeo import gdal

    for name in ("faults", "rivers"):
        gdal.VectorTranslate(
            str(out / "all.gpkg"), chain.faults, layerName=name, accessMode="update" * (name == "rivers") or None
        )
    layers = [f"{out / 'all.gpkg'}|layername={name}" for name in ("faults", "rivers")]
    run("study", **calls.of("study", out, DISTANCE_TO=layers))
    assert {"faults_distance", "rivers_distance"} < set(build.read(out / "FOLDER" / "factors.tif"))


def test_the_distance_to_the_inventory_is_no_factor(stops, chain):
    assert "give the answer away" in stops("study", DISTANCE_TO=[chain.faults, chain.inventory])


def test_an_ensemble_leans_on_the_member_that_knows(run, mapped, chain, out):
    data = {"FACTORS": chain.stack, "TRAINING": chain.training}
    blind = run("trainrf", **data, USE_FACTORS="noise", TREES=20, MODEL=out / "blind.smodel")["MODEL"]
    run("ensemble", MODELS=[blind, chain.lr], **data, MODEL=out / "both.smodel", TABLE=out / "t.csv")
    weights = {row["method"]: row["weight"] for row in build.records(out / "t.csv")}
    assert weights["lr"] > 0.85 and sum(weights.values()) == pytest.approx(1)
    both, alone = (mapped(model, chain.stack).values[6:].ravel() for model in (out / "both.smodel", chain.lr))
    assert np.corrcoef(both, alone)[0, 1] > 0.98


@pytest.mark.parametrize("model", ["fr", "lr"])
def test_explain_finds_the_planted_factors(run, chain, out, model):
    run(
        "explain",
        MODEL=getattr(chain, model),
        FACTORS=chain.stack,
        TRAINING=chain.training,
        TABLE=out / "t.csv",
        CURVES=out / "c.csv",
    )
    assert [row["factor"] for row in build.records(out / "t.csv")][:2] == ["slope", "rock"]
    curves = build.records(out / "c.csv")
    assert max((row for row in curves if row["factor"] == "rock"), key=lambda row: row["score"])["label"] == "Limestone"
    slope = [row["score"] for row in curves if row["factor"] == "slope"]
    assert slope[-1] > slope[len(slope) // 2] > slope[0]
