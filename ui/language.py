"""Choosing a language and loading its catalogue."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication, QgsSettings
from qgis.PyQt.QtCore import QLocale, QTranslator

from ..core import i18n

CATALOGUES = Path(__file__).parents[1] / "i18n"
_SETTING = "susceptibility/language"
_RIGHT_TO_LEFT_MARK = "\u200f"


def chosen() -> str:
    """The code that the user chose in our menu, or nothing to follow QGIS."""
    code = QgsSettings().value(_SETTING, "", type=str)
    return code if code in i18n.LANGUAGES else ""


def choose(code: str) -> None:
    QgsSettings().setValue(_SETTING, code)
    load()


def matching(locale: str) -> str:
    """Our code for a locale such as es_MX or zh-Hans. Traditional Chinese, like any other language, gives English."""
    wanted = QLocale(locale)
    for code in i18n.LANGUAGES:
        if (QLocale(code).language(), QLocale(code).script()) == (wanted.language(), wanted.script()):
            return code
    return "en"


def load() -> None:
    """The translator is not installed in the application, so QGIS's own language and direction stay as they are."""
    code = chosen() or matching(QgsApplication.locale())
    translator = QTranslator()
    if not translator.load(str(CATALOGUES / f"{code}.qm")):
        i18n.install("en", str)
        return
    right_to_left = code == "fa"

    def translate(text: str) -> str:
        found = translator.translate(i18n.CONTEXT, text.encode())
        # Qt takes a paragraph's direction from its first letter, which may belong to "AUC" or to a file's name.
        if right_to_left and found[:1].isascii() and not found.isascii():
            return _RIGHT_TO_LEFT_MARK + found
        return found or text

    i18n.install(code, translate)
