"""The docs show commands that work, link to what exists, and agree with the code."""

import os
import re
import subprocess

import package
import pytest
import reference

from susceptibility_mapper.core import about, limits

ROOT = package.ROOT
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def commands(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return "".join(block for block in blocks if block.startswith("qgis_process"))


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_commands_run(console, tmp_path, page):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "qgis_process").symlink_to(console.program)
    environment = {**console.environment, "PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-ec", commands(page)], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_landsat_formulas(provider, tmp_path):
    import numpy as np
    from qgis.analysis import QgsRasterCalculator, QgsRasterCalculatorEntry
    from qgis.core import QgsCoordinateTransformContext, QgsRasterLayer
    from support import build

    stored = {"SR_B4": (0.1 + 0.2) / 2.75e-5, "SR_B5": (0.3 + 0.2) / 2.75e-5, "ST_B10": (300 - 149) / 0.00341802}
    layers = {
        n: QgsRasterLayer(build.raster(tmp_path / f"{n}.tif", np.full((2, 2), v, np.uint16))) for n, v in stored.items()
    }
    entries = [QgsRasterCalculatorEntry() for _ in layers]
    for entry, (name, layer) in zip(entries, layers.items()):
        entry.ref, entry.raster, entry.bandNumber = f"{name}@1", layer, 1
    formulas = re.findall(r"`(.*\"S._B\d+@1\".*)`", (ROOT / "docs" / "methods" / "factors.md").read_text("utf-8"))
    for formula, expected in zip(formulas, (0.5, 26.85)):
        out = str(tmp_path / f"{expected}.tif")
        QgsRasterCalculator(
            formula, out, "GTiff", layer.extent(), 2, 2, entries, QgsCoordinateTransformContext()
        ).processCalculation()
        assert build.band(out) == pytest.approx(expected, abs=0.01)
    assert len(formulas) == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


def test_the_reference_is_current(provider):
    assert reference.PAGE.read_text("utf-8") == reference.page(provider), "run make generated"


def test_the_limits_are_stated():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    for name in (
        "FACTORS",
        "CATEGORIES",
        "CLASSES",
        "SAMPLES",
        "SAMPLE_VALUES",
        "ENSEMBLE_MEMBERS",
        "TYPED_CHARACTERS",
    ):
        assert f"| {getattr(limits, name):,}" in page, name


def test_one_version():
    assert f'version = "{about.version()}"' in (ROOT / "pyproject.toml").read_text("utf-8")
    assert f"## {about.version()}" in (ROOT / "CHANGELOG.md").read_text("utf-8")
