"""Whatever is presented as held out really is."""

from pathlib import Path

import numpy as np
import pytest
from support import build

from susceptibility_mapper.core.models.file import load
from susceptibility_mapper.core.progress import SILENT
from susceptibility_mapper.core.validation.assessment import assess

SHAPE, DRAWS = (120, 120), 16


def noise_area(run, folder, seed, width):
    """Factors of noise, cut into many classes, and polygons that lie anywhere."""
    rng = np.random.default_rng(seed)
    bands = np.array([build.smooth(SHAPE, 10 * seed + band, width) for band in range(5)])
    stack = build.raster(folder / "noise.tif", bands, names="abcde")
    boxes = [build.box(*rng.integers(0, 116, 2), *rng.integers(2, 5, 2)) for _ in range(40)]
    files = {"TRAINING": folder / "training.gpkg", "VALIDATION": folder / "validation.gpkg"}
    run("preparesamples", INVENTORY=build.vector(folder / "gullies.gpkg", boxes), FACTORS=stack, SEED=seed, **files)
    run("classifyfactors", FACTORS=stack, METHOD="quantile", CLASSES=30, OUTPUT=folder / "classed.tif")
    run("certaintyfactor", FACTORS=folder / "classed.tif", TRAINING=files["TRAINING"], MODEL=folder / "cf.smodel")
    return {"FACTORS": stack, "TRAINING": files["TRAINING"]}


@pytest.mark.parametrize("width", [0, 4], ids=["white", "smooth"])
def test_noise_scores_at_chance(run, tmp_path, width):
    found, table = {}, tmp_path / "table.csv"
    for seed in range(DRAWS):
        (folder := tmp_path / str(seed)).mkdir()
        data, figures = noise_area(run, folder, seed, width), {}
        models = {"cf": folder / "cf.smodel", "rf": folder / "rf.smodel", "cf-rf": folder / "cf-rf.smodel"}
        run("trainrf", **data, TREES=30, MODEL=models["rf"])
        run("trainrf", **data, TREES=30, WEIGHTS=models["cf"], MODEL=models["cf-rf"])
        run("ensemble", MODELS=list(models.values()), **data, FOLDS=3, MODEL=folder / "ensemble.smodel", TABLE=table)
        figures.update({f"{row['method']} as a member": row["auc"] for row in build.records(table)})
        for name in ("rf", "cf-rf"):
            assessment = assess(load(models[name]), SILENT)
            figures[f"{name} in its report"] = assessment.auc
            figures[f"{name} importance"] = 0.5 + np.mean(assessment.importance["importance"])
        for name in ("cf", "cf-rf", "ensemble"):
            result = run("crossvalidate", MODEL=folder / f"{name}.smodel", **data, FOLDS=3, REPEATS=1, TABLE=table)
            figures.update({f"{name} {key}": result[key] for key in ("AUC_RANDOM", "AUC_SPATIAL")})
        run("generatemap", MODEL=models["cf-rf"], FACTORS=data["FACTORS"], OUTPUT=folder / "map.tif")
        for name, samples in (("validation", "validation.gpkg"), ("fit", "training.gpkg")):
            figures[name] = run("roc", MAPS=[folder / "map.tif"], SAMPLES=folder / samples, TABLE=table)["AUC"]
        for name, value in figures.items():
            found.setdefault(name, []).append(value)
    assert np.mean(found.pop("fit")) > 0.95
    for name, values in found.items():
        assert abs(np.mean(values) - 0.5) < max(3.5 * np.std(values, ddof=1) / DRAWS**0.5, 0.02), name


def test_the_validation_samples_change_no_model(run, area, tmp_path):
    """The absences are given, and the validation features of the two inventories lie in different places."""

    def study(name, seed):
        cells = np.random.default_rng(0).permutation(80 * 110)
        cells = np.append(cells[:120], np.random.default_rng(seed).choice(cells[120:], 40, replace=False)) + 1100
        points = [build.point(*divmod(cell, 110)) for cell in cells]
        inventory = build.vector(
            tmp_path / f"{name}.gpkg", points, presence=[0, 1] * 80, year=[2010] * 120 + [2020] * 40
        )
        split = {"SPLIT": "expression", "VALIDATION_EXPRESSION": "year = 2020", "METHODS": "woe,cf-rf,svm,ensemble"}
        result = run(
            "study", INVENTORY=inventory, LAYERS=[area.stack], **split, TREES=10, FOLDS=2, FOLDER=tmp_path / name
        )
        return result, {path.name: path.read_bytes() for path in Path(result["FOLDER"]).glob("models/*")}

    (first, models), (second, others) = study("first", 1), study("second", 2)
    assert len(models) == 4 and models == others and first["BEST"] == second["BEST"] and first["AUC"] != second["AUC"]


def test_ecuadors_published_cross_validation(run, shared_data, tmp_path):
    stack, samples, model = shared_data / "ecuador" / "ta.tif", tmp_path / "samples.gpkg", tmp_path / "lr.smodel"
    outcomes = {"PRESENCE": "lslpts = 'TRUE'", "ABSENCE": "lslpts = 'FALSE'", "VALIDATION_PERCENT": 0}
    run("preparesamples", INVENTORY=stack.with_name("lsl.gpkg"), FACTORS=stack, **outcomes, TRAINING=samples)
    run("trainlr", FACTORS=stack, TRAINING=samples, MODEL=model)
    result = run("crossvalidate", MODEL=model, FACTORS=stack, TRAINING=samples, REPEATS=100, TABLE=tmp_path / "t.csv")
    assert [result["AUC_RANDOM"], result["AUC_SPATIAL"]] == pytest.approx([0.810, 0.773], abs=0.02)
    counts = [row["occurrences"] for row in build.records(tmp_path / "t.csv") if row["scheme"] == "spatial"]
    assert max(counts) - min(counts) <= 2
