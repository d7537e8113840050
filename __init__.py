"""Susceptibility Mapper: where springs, productive wells, gullies or landslides are likely."""

from __future__ import annotations

from typing import Any


def classFactory(iface: Any) -> Any:
    """QGIS's entry point. The import waits until here, so that `core` can be used without QGIS."""
    from .plugin import Plugin

    return Plugin(iface)
