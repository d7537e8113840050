"""Installing Python packages into the profile, in the background and without changing any that QGIS has."""

from __future__ import annotations

import importlib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from qgis.PyQt.QtCore import QObject, QProcess, QProcessEnvironment, pyqtSignal

from ...core.packages import OLDEST, PACKAGES
from .. import profile

# What pip accepts. Some Linux distributions give their own tools versions such as 1.1build1.
_PIN = re.compile(r"[a-z0-9][a-z0-9-]*==(\d+!)?\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+[a-z0-9.]+)?")


def interpreter() -> Path:
    """The Python program of this QGIS. On Windows and macOS, `sys.executable` is QGIS itself."""
    running, prefix, versioned = Path(sys.executable), Path(sys.prefix), "python{}.{}".format(*sys.version_info)
    if running.name.lower().startswith("python"):
        return running
    places = prefix / "python.exe", running.parent / "python", running.parent / versioned, prefix / "bin" / versioned
    return next((place for place in places if place.is_file()), prefix / "bin" / "python3")


def pins() -> list[str]:
    """Every package that is present, NumPy and SciPy among them, at its version.

    pip then picks releases that suit them, and never has a reason to uninstall one.
    """
    versions: dict[str, str] = {}
    for found in metadata.distributions():
        about = found.metadata
        if about and "Name" in about:
            versions.setdefault(re.sub(r"[-_.]+", "-", about["Name"]).lower(), found.version)
    versions.setdefault("numpy", importlib.import_module("numpy").__version__)
    return sorted(filter(_PIN.fullmatch, (f"{name}=={version}" for name, version in versions.items())))


def remove_packages() -> None:
    """Delete all that was installed here, or raise `OSError` and delete nothing, as on Windows while it is in use."""
    with tempfile.TemporaryDirectory(dir=profile.folder()) as waste:
        profile.packages().rename(Path(waste) / "packages")
    importlib.invalidate_caches()


class Installer(QObject):
    """pip fills a scratch folder. The packages move into place only after they have been imported from there."""

    output = pyqtSignal(str)
    finished = pyqtSignal(bool)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        self._process.readyRead.connect(self._read)
        self._process.finished.connect(self._step_ended)
        self._process.errorOccurred.connect(self._process_failed)
        self._scratch: Path | None = None
        self._untried: Sequence[str] = ()
        self.cancelled = False

    @property
    def running(self) -> bool:
        return self._scratch is not None

    def start(self, names: Sequence[str]) -> None:
        """`names` are keys of `PACKAGES`. `finished` follows, whatever happens."""
        self._untried, self.cancelled = names, False
        try:
            profile.folder().mkdir(parents=True, exist_ok=True)
            self._scratch = scratch = Path(tempfile.mkdtemp(dir=profile.folder()))
            (scratch / "pins.txt").write_text("\n".join(pins()), encoding="utf-8")
        except OSError as error:
            self._end(False, str(error))
            return
        wanted = [PACKAGES[name][0] + (">={}.{}".format(*OLDEST[name]) if name in OLDEST else "") for name in names]
        # --target would ignore what is present, and fetch a second NumPy.
        options = ["--prefix", str(scratch / "new"), "--constraint", "pins.txt", "--only-binary", ":all:", "--no-user"]
        quiet = ["--no-input", "--no-warn-script-location", "--no-warn-conflicts", "--disable-pip-version-check"]
        self._python(scratch, "-m", "pip", "install", *options, *quiet, "--progress-bar", "off", *wanted)

    def cancel(self) -> None:
        if self.running:
            self.cancelled = True
            self._process.kill()
            self._process.waitForFinished()

    def _python(self, scratch: Path, *arguments: str) -> None:
        """Run Python so that it sees the packages that QGIS sees, and then the new ones."""
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONPATH", os.pathsep.join(map(str, [*filter(None, sys.path), *_sites(scratch)])))
        environment.insert("PYTHONIOENCODING", "utf-8")
        environment.insert("TMPDIR", str(scratch))  # pip cannot tidy up when it is cancelled
        self._process.setProcessEnvironment(environment)
        self._process.setWorkingDirectory(str(scratch))
        self._process.start(str(interpreter()), ["-u", *arguments])

    def _read(self) -> None:
        self.output.emit(bytes(self._process.readAll()).decode(errors="replace"))

    def _process_failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._end(False, f"{self._process.program()}: {self._process.errorString()}")

    def _step_ended(self, code: int, status: QProcess.ExitStatus) -> None:
        if self._scratch is None or self.cancelled or code or status != QProcess.ExitStatus.NormalExit:
            self._end(False)
        elif self._untried:
            names, self._untried = self._untried, ()
            self._python(self._scratch, "-c", f"import {', '.join(names)}")
        else:
            try:
                _adopt(self._scratch)
            except OSError as error:
                self._end(False, str(error))
            else:
                self._end(True)

    def _end(self, succeeded: bool, reason: str = "") -> None:
        if self._scratch is not None:
            shutil.rmtree(self._scratch, ignore_errors=True)
        self._scratch = None
        self.output.emit(reason)
        self.finished.emit(succeeded)


def _sites(scratch: Path) -> list[Path]:
    """Where pip put the packages. Each system has its own layout under a prefix."""
    return sorted({record.parent for record in (scratch / "new").glob("**/*-packages/*.dist-info")})


def _adopt(scratch: Path) -> None:
    """Move the new packages in beside any earlier ones: all of them, or none."""
    home, moved = profile.packages(), []
    home.mkdir(exist_ok=True)
    try:
        for entry in [entry for site in _sites(scratch) for entry in site.iterdir()]:
            if not (home / entry.name).exists():
                moved.append((entry.rename(home / entry.name), entry))
    except OSError:
        for placed, entry in moved:
            placed.rename(entry)
        raise
    profile.use_packages()
    importlib.invalidate_caches()
