"""Choosing a language and loading its catalogue."""

from __future__ import annotations

import re
from pathlib import Path

from qgis.core import QgsApplication, QgsSettings
from qgis.PyQt.QtCore import QFile, QLocale, QXmlStreamReader

from ..core import i18n

CATALOGUES = Path(__file__).parents[1] / "i18n"
_SETTING = "susceptibility/language"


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


def load(folder: Path = CATALOGUES) -> None:
    """Only our own texts change: QGIS keeps its language and its direction."""
    code = chosen() or matching(QgsApplication.locale())
    translations = _read(folder / f"{code}.ts")
    if code in i18n.RIGHT_TO_LEFT:
        translations = {text: _directed(translation) for text, translation in translations.items()}
    i18n.install(code, translations)


def _read(catalogue: Path) -> dict[str, str]:
    """Qt Linguist's file is read as it is, since the plugin repository frowns on compiled ones. English has none."""
    file, translations, text = QFile(str(catalogue)), {}, ""
    if file.open(QFile.OpenModeFlag.ReadOnly):
        reader = QXmlStreamReader(file)
        while not reader.atEnd():
            if not reader.readNextStartElement():
                continue
            if reader.name() == "source":
                text = reader.readElementText()
            elif reader.name() == "translation" and (translation := reader.readElementText()):
                translations[text] = translation
    return translations


def _directed(translation: str) -> str:
    """Keep a right-to-left sentence in order, though it starts with "AUC" or has a path or a minus sign filled in.

    A command is left bare, because people paste it.
    """
    if translation.isascii():
        return translation
    isolated = re.sub(r"\{(?!command)[^{}]*\}%?", lambda field: i18n.isolated(field[0]), translation)
    return "\N{RIGHT-TO-LEFT MARK}" * translation[0].isascii() + isolated
