"""Translation of what users read. The plugin installs Qt's translator here, so that the core needs no Qt."""

from __future__ import annotations

from typing import Callable

# By code, each under its own name.
LANGUAGES = {"en": "English", "es": "Español", "fa": "فارسی", "zh_CN": "简体中文"}
CONTEXT = "SusceptibilityMapper"

_translate: Callable[[str], str] = str
_language = "en"


def tr(text: str) -> str:
    """Return `text` in the user's language. Translate a whole sentence first, then fill its named fields."""
    return _translate(text)


def noop(text: str) -> str:
    """Mark a constant for the catalogues. It goes through `tr` where it is shown."""
    return text


def language() -> str:
    """The code of the language that `tr` gives, such as `fa` or `zh_CN`."""
    return _language


def install(code: str, translate: Callable[[str], str]) -> None:
    global _language, _translate
    _language, _translate = code, translate
