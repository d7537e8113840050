"""Translation of what users read. The plugin installs Qt's translator here, so that the core needs no Qt."""

from __future__ import annotations

from typing import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Return `text` in the user's language. Translate a whole sentence first, then fill its named fields."""
    return _translate(text)


def noop(text: str) -> str:
    """Mark a constant for the catalogues. It goes through `tr` where it is shown."""
    return text


def install(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
