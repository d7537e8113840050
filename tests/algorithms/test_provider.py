"""One check of every registered algorithm."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.calls import contents

from susceptibility_mapper.provider import ALGORITHMS

ROOT = Path(__file__).resolve().parents[2]
IDS = [algorithm.ID for algorithm in ALGORITHMS]


def test_every_algorithm_is_registered_and_has_a_call(provider, calls):
    assert {each.name() for each in provider.algorithms()} == {*IDS, "Booshehr", "Kabgian", "Shahroud"}
    assert set(calls.inputs) == set(IDS)


@pytest.mark.parametrize("name", IDS)
def test_form_and_help(provider, name):
    algorithm = provider.algorithm(name)
    assert re.fullmatch("[a-z]+", name) and Path(algorithm.svgIconPath()).is_file()
    assert len(algorithm.shortHelpString()) > 100 and algorithm.shortDescription().endswith(".")
    for each in algorithm.parameterDefinitions():
        assert re.fullmatch("[A-Z_]+", each.name()) and each.description() and len(each.help()) > 15, each.name()
        assert each.type() != "enum" or each.usesStaticStrings()
    names = {each.name() for each in algorithm.parameterDefinitions() if not each.isDestination()}
    assert ("USE_FACTORS" in names) == ("FACTORS" in names and not names & {"MODEL", "MODELS"})


@pytest.mark.parametrize("name", IDS)
def test_runs_with_its_defaults_and_shows_progress(run, calls, out, name):
    from qgis.core import QgsProcessingFeedback

    feedback, shown, outputs = QgsProcessingFeedback(), [], calls.outputs(name, out, reports=True)
    feedback.progressChanged.connect(shown.append)
    result = run(name, feedback=feedback, **calls.inputs[name], **outputs)
    assert shown == sorted(shown) and shown[-1] == 100
    assert all(result[key] == path and Path(path).exists() for key, path in outputs.items())
    assert all(type(value) in (str, int, float) for value in result.values())
    assert not [path for path in contents(out) if ".unfinished" in path]
    if "REPORT" in outputs:
        page = Path(outputs["REPORT"]).read_text(encoding="utf-8")
        assert "<h1>" in page and not re.search(
            r"<script|(src|href)=\"(?!data:|#)|\bnan\b(?![+/=\w])", re.sub('base64,[^"]*', "", page)
        )


@pytest.mark.parametrize("name", IDS)
def test_temporary_outputs(run, calls, out, name):
    result = run(name, **calls.inputs[name], **dict.fromkeys(calls.outputs(name, out), "TEMPORARY_OUTPUT"))
    for key in calls.outputs(name, out):
        assert Path(result[key]).exists() if isinstance(result[key], str) else result[key].featureCount()


def test_loading_imports_nothing_heavy():
    code = """import sys; sys.path[:0] = sys.argv[1:]
from qgis.core import QgsApplication
application = QgsApplication([], False)
sys.modules.update(dict.fromkeys(["numpy", "osgeo", "scipy", "sklearn", "matplotlib", "numba", "distributed"]))
from susceptibility_mapper import classFactory
plugin = classFactory(None)
plugin.initProcessing()
print(len(application.processingRegistry().providerById("susceptibility").algorithms()), flush=True)"""
    done = subprocess.run([sys.executable, "-c", code, *sys.path], text=True, capture_output=True)
    assert done.stdout.split() == [str(len(IDS) + 3)], done.stderr


@pytest.mark.parametrize(
    ("layer", "barred"), [("core", "qgis PyQt5 processing ui algorithms pickle"), ("ui", "algorithms PyQt5")]
)
def test_imports_run_one_way(layer, barred):
    for path in (ROOT / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                name = getattr(node, "module", None) or node.names[0].name
                assert name.split(".")[0] not in barred.split(), path
