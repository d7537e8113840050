"""What QGIS starts and stops."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication

from .provider import Provider
from .ui import language, profile

if TYPE_CHECKING:
    from .ui.desktop.menu import Menu


class Plugin:
    """qgis_process passes no interface, and calls `initProcessing` alone."""

    def __init__(self, iface: Any) -> None:
        self._iface = iface
        self._provider: Provider | None = None
        self._menu: Menu | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            profile.use_packages()
            language.load()
            self._provider = Provider()
            self._provider.register()

    def initGui(self) -> None:
        from .ui.desktop.menu import Menu

        self.initProcessing()
        self._menu = Menu(self._iface, self._provider)

    def unload(self) -> None:
        if self._menu is not None:
            self._menu.remove()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
        self._menu = self._provider = None
