"""Logistic regression, MARS and the logistic model tree, from the factors to the map."""

import html
import re
from pathlib import Path

import numpy as np
import pytest
from support import build

each_learner = pytest.mark.parametrize("name", ["lr", "mars", "lmt"])


def trained(run, name, area, folder, stack=None, **settings):
    """The training results, and the path of the map."""
    inputs = {"FACTORS": stack or area.stack, "TRAINING": area.training}
    result = run(f"train{name}", MODEL=folder / "model.smodel", **inputs, **settings)
    return result, run("generatemap", MODEL=result["MODEL"], FACTORS=area.stack, OUTPUT=folder / "map.tif")["OUTPUT"]


def evaluated(text, bands):
    """Work out an equation or a condition of a report as a reader would."""
    sloping, angle = bands["aspect"] >= 0, np.radians(bands["aspect"])
    names = {**bands, "max": np.maximum, "sine": np.sin(angle) * sloping, "cosine": np.cos(angle) * sloping}
    text = html.unescape(text).translate(str.maketrans("−×[]\n", "-*() ")).replace("≤", "<=").replace(" = ", " == ")
    names.update(Shale=1, Limestone=2, Granite=3)
    return eval(text.replace("sin(aspect)", "sine").replace("cos(aspect)", "cosine"), names)


@pytest.mark.parametrize(("name", "settings"), [("lr", {}), ("mars", {}), ("lmt", {"ROUNDS": 4, "PRUNING": 0})])
def test_the_reports_equations_give_the_map(run, area, tmp_path, name, settings):
    result, path = trained(run, name, area, tmp_path, REPORT=tmp_path / "report.html", **settings)
    page, bands = Path(result["REPORT"]).read_text(encoding="utf-8"), build.read(area.stack)
    equations = re.findall(r"<p[^>]*>([^<]*)</p>\s*<pre>z = ([^<]*)</pre>", page)
    assert (len(equations) > 1) == (name == "lmt")
    z, found = np.full(area.shape, np.nan), build.band(path)
    for conditions, equation in equations:
        parts = html.unescape(conditions).split("; ") if name == "lmt" else []
        z = np.where(np.all([evaluated(part, bands) for part in parts], axis=0), evaluated(equation, bands), z)
    valid = np.isfinite(bands["slope"])
    assert (np.isfinite(found) == valid).all()
    assert found[valid] == pytest.approx(0.5 + np.tanh(z[valid] / 2) / 2, abs=1e-3)


@each_learner
def test_finds_the_factor_that_matters(run, area, tmp_path, name):
    result, path = trained(run, name, area, tmp_path, IMPORTANCE=tmp_path / "importance.csv")
    assert build.records(result["IMPORTANCE"])[0]["factor"] == "slope"
    assert run("roc", MAPS=[path], SAMPLES=area.validation, TABLE=tmp_path / "roc.csv")["AUC"] > 0.75


@each_learner
@pytest.mark.parametrize(
    "weights", ["frequencyratio", "certaintyfactor", "evidentialbelief", "weightsofevidence", "indexofentropy"]
)
def test_hybrids(run, area, tmp_path, name, weights):
    outputs = {"TABLE": tmp_path / "weights.csv", "MODEL": tmp_path / "weights.smodel"}
    model = run(weights, FACTORS=area.classed, TRAINING=area.training, **outputs)["MODEL"]
    _, path = trained(run, name, area, tmp_path, area.classed, WEIGHTS=model)
    assert run("roc", MAPS=[path], SAMPLES=area.validation, TABLE=tmp_path / "roc.csv")["AUC"] > 0.7


def test_mars_names_the_factors_left_out(run, area, tmp_path):
    trained(run, "mars", area, tmp_path, DEGREE=1, MAX_TERMS=3, REPORT=tmp_path / "report.html")
    assert "Left out: sin(aspect), cos(aspect), noise, rock." in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_hybrid_regression_warns_of_its_errors(run, area, tmp_path):
    outputs = {"TABLE": tmp_path / "weights.csv", "MODEL": tmp_path / "weights.smodel"}
    model = run("frequencyratio", FACTORS=area.classed, TRAINING=area.training, **outputs)["MODEL"]
    trained(run, "lr", area, tmp_path, WEIGHTS=model, REPORT=tmp_path / "report.html")
    assert "p-values are too small" in (tmp_path / "report.html").read_text(encoding="utf-8")
