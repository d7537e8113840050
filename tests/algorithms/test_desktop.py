"""The menu, the package installer and the languages."""

import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from support import build
from support.calls import contents

from susceptibility_mapper.core import i18n, packages


def wheel(folder, name, code="", requires=""):
    about = f"{name}-1.0.dist-info"
    with zipfile.ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as archive:
        archive.writestr(f"{name}/__init__.py", code)
        archive.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{requires}")
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{about}/RECORD", "")


@pytest.fixture
def install(provider, tmp_path, monkeypatch):
    """Ticks a package in the real window, and has the real pip take it from `tmp_path`."""
    from qgis.PyQt.QtCore import QEventLoop

    from susceptibility_mapper.ui import profile
    from susceptibility_mapper.ui.desktop import packages as window

    for name, value in {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "PIP_CONFIG_FILE": os.devnull}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(profile, "folder", lambda: tmp_path / "profile")
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setitem(packages.PACKAGES, "wanted", ("wanted", "python3-wanted"))
    monkeypatch.setitem(window.OFFERED, "wanted", "For a test")

    def install():
        dialog, loop = window.PackagesDialog(), QEventLoop()
        assert not dialog.installer.running and not (tmp_path / "profile").exists()
        dialog.boxes["wanted"].setChecked(True)
        dialog.installer.finished.connect(loop.quit)
        dialog.install.click()
        loop.exec()
        return dialog.status.text(), sorted(path.name for path in tmp_path.glob("profile/*/*"))

    return install


def test_a_package_goes_into_the_profile_without_a_second_numpy(install, tmp_path):
    wheel(tmp_path, "wanted", "import numpy", "Requires-Dist: numpy\n")
    status, found = install()
    assert "ready to use" in status and found == ["wanted", "wanted-1.0.dist-info"] and not packages.missing("wanted")


@pytest.mark.parametrize(("code", "requires"), [("", "Requires-Dist: numpy==1.0\n"), ("raise ImportError", "")])
def test_one_that_needs_another_numpy_or_does_not_work_changes_nothing(install, tmp_path, code, requires):
    wheel(tmp_path, "wanted", code, requires)
    wheel(tmp_path, "numpy")
    status, found = install()
    assert "nothing was changed" in status and not found and packages.missing("wanted")


def test_qgis_process_finds_the_profiles_packages(console, out):
    """Another plugin in that profile says what it can import."""
    site = console.folder / "profiles" / "default" / "susceptibility" / "python{}.{}".format(*sys.version_info)
    site.mkdir(parents=True)
    (site / "only_here.py").write_text("print('Found in the profile', flush=True)")
    (witness := console.plugins / "witness").mkdir()
    (witness / "metadata.txt").write_text("[general]\nname=Witness\nqgisMinimumVersion=3.0\nhasProcessingProvider=yes")
    (witness / "__init__.py").write_text(
        "from qgis.PyQt.QtCore import QTimer\n"
        "class classFactory:\n def __init__(self, _): pass\n"
        " def initProcessing(self): QTimer.singleShot(0, lambda: __import__('only_here'))"
    )
    console.call([console.program, "plugins", "enable", "witness"])
    done = console.call(console.command("demodata", SIZE=64, FOLDER=out))
    shutil.rmtree(witness)
    assert "Found in the profile" in done.stdout


def test_the_demo_project_is_ready_for_a_study(run, provider, tmp_path):
    from qgis.core import QgsProcessingContext, QgsProject

    from susceptibility_mapper.ui.desktop.demo import add_layers, study_inputs

    project, context = QgsProject(), QgsProcessingContext()
    context.setProject(project)
    layers = add_layers(project, run("demodata", SIZE=128, FOLDER=tmp_path / "demo"))
    assert all(layer.isValid() for layer in layers.values()) and len(layers["UNITS"].renderer().categories()) > 3
    result = run("study", context=context, **study_inputs(layers), METHODS="fr", FOLDER=tmp_path / "study")
    assert {"lithology", "landuse", "slope"} < set(build.read(Path(result["FOLDER"]) / "factors.tif"))


@pytest.mark.parametrize("code", ["es", "fa", "zh_CN"])
def test_a_language_changes_what_people_read_and_no_data(run, provider, refused, calls, tmp_path, code):
    from susceptibility_mapper.ui import language

    def study(name):
        result = run("study", **calls.inputs["study"], FOLDER=tmp_path / name)
        texts = [each.displayName() for each in provider.algorithms() if each.name().islower()]
        texts.append(refused("classifymap", MAP=calls.inputs["trainlr"]["FACTORS"], OUTPUT=tmp_path / "z.tif"))
        data = [contents(tmp_path / name / part) for part in ("tables", "models")]
        return texts, data, Path(result["REPORT"]).read_text("utf-8")

    english, expected, _ = study("en")
    try:
        language.choose(code)
        texts, data, page = study(code)
    finally:
        language.choose("")
    assert data == expected and sum(a == b for a, b in zip(texts, english)) <= 1 and i18n.language() == "en"
    assert f'<html lang="{code.replace("_", "-")}" dir="{"rtl" if code == "fa" else "ltr"}">' in page
