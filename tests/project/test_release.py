"""The checks of a release find what they look for. `make lint` runs them on the real ZIP, with the scanners."""

import ast
import zipfile

import check_release
import package
import pytest
import translations
from qt6 import qt5_only


def test_the_zip_is_clean_and_repeatable(tmp_path):
    first, second = (package.build(tmp_path / name) for name in "ab")
    assert first.read_bytes() == second.read_bytes() and check_release.check(first, scanners=False) == []
    assert len(check_release.check(first, publishing=True, scanners=False)) <= len(check_release.PUBLISHERS_KEYS)
    with zipfile.ZipFile(second, "a") as archive:
        archive.writestr(f"{package.NAME}/core/stray.pyc", "")
    assert "stray.pyc" in check_release.check(second, scanners=False)[0]


@pytest.mark.parametrize(
    "code", ["from PyQt5 import QtCore", "dialog.exec_()", "from qgis.core import Qgis; Qgis.Warning"]
)
def test_qt5_spellings_are_found(code):
    assert list(qt5_only(ast.parse(code)))


def test_the_catalogues_are_current_and_complete():
    texts, problems = translations.extract()
    assert not problems
    for code in translations.CODES:
        catalogue = translations.read(package.ROOT / "i18n" / f"{code}.ts")
        assert catalogue.keys() == texts.keys(), "run make generated"
        assert all(catalogue.values()) and not translations.mismatches(code, catalogue)
