"""The bivariate methods. Each is a module here with a `METHOD`, and a name in this list."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .method import Method

METHODS = ("fr", "cf", "ebf", "woe", "ioe")


def rule(name: str) -> Method:
    return import_module(f".{name}", __name__).METHOD
