"""The Processing provider."""

from __future__ import annotations

import pkgutil
from importlib import import_module

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .algorithms.framework.algorithm import GROUPS, ICONS, Algorithm


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "susceptibility"

    def name(self) -> str:
        return "Susceptibility Mapper"

    def svgIconPath(self) -> str:
        return str(ICONS / "plugin.svg")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff", "vrt"]

    def defaultRasterFileExtension(self) -> str:
        return "tif"

    def loadAlgorithms(self) -> None:
        for group in GROUPS:
            package = import_module(f".algorithms.{group}", __package__)
            for found in pkgutil.iter_modules(package.__path__):
                module = import_module(f"{package.__name__}.{found.name}")
                for value in vars(module).values():
                    if isinstance(value, type) and issubclass(value, Algorithm) and "ID" in vars(value):
                        self.addAlgorithm(value())
