"""Translation of what users read. The plugin installs a catalogue here, so that the core needs no Qt."""

from __future__ import annotations

# By code, each under its own name.
LANGUAGES = {"en": "English", "es": "Español", "fa": "فارسی", "zh_CN": "简体中文"}
RIGHT_TO_LEFT = ("fa",)

_translations: dict[str, str] = {}
_language = "en"


def tr(text: str) -> str:
    """Return `text` in the user's language. Translate a whole sentence first, then fill its named fields."""
    return _translations.get(text, text)


def noop(text: str) -> str:
    """Mark a constant for the catalogues. It goes through `tr` where it is shown."""
    return text


def language() -> str:
    """The code of the language that `tr` gives, such as `fa` or `zh_CN`."""
    return _language


def install(code: str, translations: dict[str, str]) -> None:
    global _language, _translations
    _language, _translations = code, translations


def isolated(text: str) -> str:
    """`text` between invisible marks, so that it runs in its own direction whatever surrounds it."""
    return "\N{FIRST STRONG ISOLATE}" + text + "\N{POP DIRECTIONAL ISOLATE}"
