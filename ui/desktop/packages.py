"""The window that shows which Python packages are present, and installs others on request."""

from __future__ import annotations

from importlib import metadata

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QTextCursor
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QMessageBox,
    QPlainTextEdit,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from ...core import packages
from ...core.i18n import noop, tr
from .. import profile
from .installer import Installer, remove_packages

OFFERED = {
    "scipy": noop("Needed for terrain, distances and statistics"),
    "sklearn": noop("Needed for machine learning"),
    "matplotlib": noop("Recommended: plots in reports"),
    "numba": noop("Optional: faster maps from forests and boosted trees"),
    "distributed": noop("Optional: maps made on several computers"),
}
_TICKED = (*packages.REQUIRED, "matplotlib")


def state(name: str) -> str:
    if packages.missing(name):
        return tr("Missing")
    found = next(iter(metadata.distributions(name=packages.PACKAGES[name][0])), None)
    if found is None:
        return tr("Present")
    if packages.too_old(name, found.version):
        return tr("{version} is too old. Install a newer QGIS.").format(version=found.version)
    return tr("Present ({version})").format(version=found.version)


class PackagesDialog(QDialog):
    """Closing it leaves an installation running."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Python packages"))
        self.installer = Installer(self)
        self.boxes = {name: QCheckBox(packages.PACKAGES[name][0]) for name in OFFERED}
        self._states = {name: QLabel() for name in OFFERED}
        self.status = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._busy = QProgressBar(maximum=0)
        self._log = QPlainTextEdit(readOnly=True, visible=False, layoutDirection=Qt.LayoutDirection.LeftToRight)

        buttons, role = QDialogButtonBox(QDialogButtonBox.StandardButton.Close), QDialogButtonBox.ButtonRole
        self.install = buttons.addButton(tr("Install"), role.ActionRole)
        self._stop = buttons.addButton(tr("Stop"), role.ActionRole)
        self._remove = buttons.addButton(tr("Remove installed packages"), role.ResetRole)
        self.install.setDefault(True)

        table = QGridLayout()
        table.setHorizontalSpacing(24)
        for row, (name, purpose) in enumerate(OFFERED.items()):
            for column, widget in enumerate((self.boxes[name], self._states[name], QLabel(tr(purpose)))):
                table.addWidget(widget, row, column)
            self.boxes[name].toggled.connect(self._enable)
        table.setColumnStretch(2, 1)
        promise = tr(
            "Install downloads the ticked packages with pip, and puts them in your QGIS profile. It needs no "
            "administrator, and changes none of QGIS's own packages."
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.addLayout(table)
        for widget in (QLabel(promise, wordWrap=True), self.status, self._busy):
            layout.addWidget(widget)
        layout.addWidget(self._log, 1)
        layout.addStretch()
        layout.addWidget(buttons)

        buttons.rejected.connect(self.reject)
        self.install.clicked.connect(self._start)
        self._stop.clicked.connect(self.installer.cancel)
        self._remove.clicked.connect(self._confirm_removal)
        self.installer.output.connect(self._append)
        self.installer.finished.connect(self._finished)
        self._survey()

    def _ticked(self) -> list[str]:
        return [name for name, box in self.boxes.items() if box.isChecked() and packages.missing(name)]

    def _survey(self) -> None:
        for name, box in self.boxes.items():
            box.setChecked(name in _TICKED or not packages.missing(name))
            self._states[name].setText(state(name))
        self._enable()

    def _enable(self) -> None:
        running = self.installer.running
        for name, box in self.boxes.items():
            box.setEnabled(not running and packages.missing(name))
        self.install.setEnabled(not running and bool(self._ticked()))
        self._remove.setVisible(not running and profile.packages().is_dir())
        self._stop.setVisible(running)
        self._busy.setVisible(running)

    def _start(self) -> None:
        self._log.clear()
        self._log.show()
        self.status.setText(tr("Installing. You can close this window and go on working."))
        self.installer.start(self._ticked())
        self._enable()

    def _append(self, text: str) -> None:
        self._log.moveCursor(QTextCursor.MoveOperation.End)
        self._log.insertPlainText(text)
        self._log.ensureCursorVisible()

    def _finished(self, succeeded: bool) -> None:
        if succeeded:
            self.status.setText(tr("The packages are installed and ready to use."))
            self._survey()
        elif self.installer.cancelled:
            self.status.setText(tr("Stopped. Nothing was changed."))
        else:
            failed = tr("The installation failed, and nothing was changed. Check the internet connection and the log.")
            self.status.setText(f"{failed} {packages.native_remedy(*self._ticked() or packages.REQUIRED)}")
        self._enable()

    def _confirm_removal(self) -> None:
        question = tr("Remove the packages that were installed from this window? QGIS's own packages stay.")
        if QMessageBox.question(self, self.windowTitle(), question) != QMessageBox.StandardButton.Yes:
            return
        try:
            remove_packages()
        except OSError:
            self.status.setText(tr("The packages are in use. Restart QGIS, and remove them before you run anything."))
        else:
            self.status.setText(tr("The packages are removed. Restart QGIS before you install them again."))
        self._survey()
