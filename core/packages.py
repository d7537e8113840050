"""Python packages that QGIS may lack, and how to get them."""

from __future__ import annotations

import os
import re
import sys
import traceback
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from .errors import UserError
from .i18n import tr

# Import name: the name for pip and conda, and Debian's.
PACKAGES = {
    "scipy": ("scipy", "python3-scipy"),
    "sklearn": ("scikit-learn", "python3-sklearn"),
    "joblib": ("joblib", "python3-joblib"),
    "threadpoolctl": ("threadpoolctl", "python3-threadpoolctl"),
    "matplotlib": ("matplotlib", "python3-matplotlib"),
    "numba": ("numba", "python3-numba"),
    "distributed": ("distributed", "python3-distributed"),
}
REQUIRED = ("scipy", "sklearn")
OLDEST = {"scipy": (1, 5), "sklearn": (1, 0)}


def require(name: str) -> None:
    """Import a package, or say which one is at fault."""
    try:
        version = import_module(name).__version__
    except Exception as error:  # a build for another Python or NumPy fails in many ways
        raise UserError(explain(error) or _unusable(name, str(error))) from error
    if too_old(name, version):
        message = tr("This needs {package} {oldest} or later, and this QGIS has {found}. Install a newer QGIS.")
        raise UserError(message.format(package=PACKAGES[name][0], found=version, oldest="{}.{}".format(*OLDEST[name])))


def missing(name: str) -> bool:
    """Looks for the package without importing it."""
    return find_spec(name) is None


def too_old(name: str, version: str) -> bool:
    return tuple(int(part) for part in re.findall(r"\d+", version)[:2]) < OLDEST.get(name, ())


def explain(error: BaseException) -> str | None:
    """The message for an error that arose in importing one of the packages, or None if it did not."""
    absent = (getattr(error, "name", None) or "").partition(".")[0] if isinstance(error, ImportError) else ""
    frames = traceback.extract_tb(error.__traceback__)
    importing = [part for frame in frames if frame.name == "<module>" for part in Path(frame.filename).parts]
    culprit = next((name for name in (absent, *reversed(importing)) if name in PACKAGES), None)
    return _unusable(culprit, str(error).strip().partition("\n")[0]) if culprit else None


def _unusable(name: str, reason: str) -> str:
    message = tr("This needs the Python package {package}, which is missing or unusable ({reason}). {remedy}")
    return message.format(package=PACKAGES[name][0], reason=reason, remedy=remedy(name))


def remedy(name: str) -> str:
    menu = tr("In QGIS, choose Plugins ▸ Susceptibility Mapper ▸ Python packages.")
    return f"{menu} {native_remedy(name)}".strip()


def native_remedy(*names: str) -> str:
    """How the package manager that installed QGIS adds these packages, or nothing if it has none."""
    usual, debian = zip(*(PACKAGES[name] for name in names))
    if sys.platform == "win32" and "OSGEO4W_ROOT" in os.environ:
        listed = ", ".join(f"python3-{package}" for package in usual)
        return tr("Or select {packages} in the OSGeo4W Setup program.").format(packages=listed)
    if (Path(sys.prefix) / "conda-meta").is_dir():
        return tr("Or run: {command}").format(command=f"conda install -c conda-forge {' '.join(usual)}")
    if Path("/etc/debian_version").exists():
        return tr("Or run: {command}").format(command=f"sudo apt install {' '.join(debian)}")
    return ""
