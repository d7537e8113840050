"""Python packages that QGIS may lack, and how to get them."""

from __future__ import annotations

import os
import sys
import traceback
from importlib import import_module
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
OLDEST = {"scipy": (1, 5), "sklearn": (1, 0)}


def require(name: str) -> None:
    """Import a package, or say which one is at fault."""
    try:
        version = import_module(name).__version__
    except Exception as error:  # a build for another Python or NumPy fails in many ways
        raise UserError(explain(error) or _unusable(name, str(error))) from error
    if name in OLDEST and tuple(int(part) for part in version.split(".")[:2]) < OLDEST[name]:
        reason = tr("version {found} is older than {oldest}")
        raise UserError(_unusable(name, reason.format(found=version, oldest="{}.{}".format(*OLDEST[name]))))


def explain(error: BaseException) -> str | None:
    """The message for an error that arose in importing one of the packages, or None if it did not."""
    missing = (getattr(error, "name", None) or "").partition(".")[0] if isinstance(error, ImportError) else ""
    frames = traceback.extract_tb(error.__traceback__)
    importing = [part for frame in frames if frame.name == "<module>" for part in Path(frame.filename).parts]
    culprit = next((name for name in (missing, *reversed(importing)) if name in PACKAGES), None)
    return _unusable(culprit, str(error).strip().partition("\n")[0]) if culprit else None


def _unusable(name: str, reason: str) -> str:
    message = tr("This needs the Python package {package}, which is missing or unusable ({reason}). {remedy}")
    return message.format(package=PACKAGES[name][0], reason=reason, remedy=remedy(name))


def remedy(name: str) -> str:
    package, debian = PACKAGES[name]
    menu = tr("In QGIS, choose Plugins ▸ Susceptibility Mapper ▸ Python packages.")
    if sys.platform == "win32" and "OSGEO4W_ROOT" in os.environ:
        other = tr("Or select python3-{package} in the OSGeo4W Setup program.").format(package=package)
    elif (Path(sys.prefix) / "conda-meta").is_dir():
        other = tr("Or run: {command}").format(command=f"conda install -c conda-forge {package}")
    elif Path("/etc/debian_version").exists():
        other = tr("Or run: {command}").format(command=f"sudo apt install {debian}")
    else:
        return menu
    return f"{menu} {other}"
