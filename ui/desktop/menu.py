"""Plugins ▸ Susceptibility Mapper."""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.core import Qgis
from qgis.PyQt.QtWidgets import QMenu, QPushButton

from ...core import packages
from ...core.i18n import LANGUAGES, tr
from .. import language
from .demo import Demo


class Menu:
    def __init__(self, iface: Any, provider: Any) -> None:
        self._iface, self._provider = iface, provider
        self._demo = Demo(iface, self._study, self._warn)
        self._packages: Any = None
        self._warning: Any = None
        self._menu = self._build()
        if absent := [packages.PACKAGES[name][0] for name in packages.REQUIRED if packages.missing(name)]:
            self._warn(tr("Missing Python packages: {packages}.").format(packages=", ".join(absent)))

    def remove(self) -> None:
        self._demo.cancel()
        self._dismiss()
        if self._packages is not None:
            self._packages.installer.cancel()
            self._packages.deleteLater()
        self._discard_menu()

    def _build(self) -> QMenu:
        menu = QMenu(self._provider.name(), self._iface.mainWindow())
        menu.setIcon(self._provider.icon())
        menu.addAction(tr("Open the demo area"), self._demo.open)
        menu.addAction(tr("Run a whole study…"), lambda: self._study({}))
        studies = menu.addMenu(tr("Open in the modeler"))
        for name in self._provider.studies():
            studies.addAction(name, partial(self._edit, name))
        menu.addSeparator()
        menu.addAction(tr("Python packages…"), self._show_packages)
        languages = menu.addMenu(tr("Language"))
        for code, name in {"": tr("The same as QGIS"), **LANGUAGES}.items():
            label = name if code in ("", "en") else tr("{language} (model-translated)").format(language=name)
            action = languages.addAction(label, partial(self._speak, code))
            action.setCheckable(True)
            action.setChecked(code == language.chosen())
        self._iface.pluginMenu().addMenu(menu)
        return menu

    def _discard_menu(self) -> None:
        self._iface.pluginMenu().removeAction(self._menu.menuAction())
        self._menu.deleteLater()

    def _speak(self, code: str) -> None:
        language.choose(code)
        self._provider.refreshAlgorithms()
        self._discard_menu()
        self._menu = self._build()

    def _study(self, parameters: dict[str, Any]) -> None:
        import processing

        processing.execAlgorithmDialog(f"{self._provider.id()}:study", parameters)

    def _edit(self, name: str) -> None:
        """The toolbox offers to edit only the user's own models. This opens a copy, which saves as one of those."""
        from processing.modeler.ModelerDialog import ModelerDialog

        ModelerDialog.create(self._provider.algorithm(name).create()).show()

    def _show_packages(self) -> None:
        from .packages import PackagesDialog

        self._dismiss()
        if self._packages is None or not self._packages.installer.running:
            if self._packages is not None:
                self._packages.deleteLater()
            self._packages = PackagesDialog(self._iface.mainWindow())
            self._packages.installer.finished.connect(self._installed)
        self._packages.show()
        self._packages.raise_()

    def _installed(self, succeeded: bool) -> None:
        """Tell a user who has closed the window."""
        if succeeded and not self._packages.isVisible():
            self._iface.messageBar().pushSuccess(self._provider.name(), self._packages.status.text())
        elif not self._packages.installer.cancelled:
            self._packages.show()

    def _warn(self, text: str) -> None:
        """Show one line above the map, with a button that leads to the installer if a package is missing."""
        self._dismiss()
        bar = self._iface.messageBar()
        self._warning = bar.createMessage(self._provider.name(), text)
        if any(map(packages.missing, packages.REQUIRED)):
            self._warning.layout().addWidget(QPushButton(tr("Python packages…"), clicked=self._show_packages))
        bar.pushWidget(self._warning, Qgis.MessageLevel.Warning, 0)

    def _dismiss(self) -> None:
        if self._warning in self._iface.messageBar().items():
            self._iface.messageBar().popWidget(self._warning)
        self._warning = None
