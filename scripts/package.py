"""Build the ZIP that QGIS installs. The same sources always give the same bytes."""

from __future__ import annotations

import argparse
import zipfile
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
NAME = "susceptibility_mapper"
SHIPPED = (
    *("__init__.py", "plugin.py", "provider.py", "metadata.txt", "LICENSE", "README.md", "CHANGELOG.md"),
    *("algorithms/**/*.py", "core/**/*.py", "ui/**/*.py", "ui/**/*.css"),
    *("models/**/*.model3", "icons/*.svg", "i18n/*.ts"),
)


def shipped(root: Path = ROOT) -> list[Path]:
    """The files that users need, relative to the root."""
    found = {path.relative_to(root) for pattern in SHIPPED for path in root.glob(pattern)}
    return sorted((path for path in found if not path.name.startswith(".")), key=Path.as_posix)


def build(folder: Path = DIST) -> Path:
    metadata = ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    target = folder / f"{NAME}-{metadata['general']['version']}.zip"
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for path in shipped():
            entry = zipfile.ZipInfo(f"{NAME}/{path.as_posix()}")  # dated 1980, whenever the file was written
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, (ROOT / path).read_bytes(), zipfile.ZIP_DEFLATED)
    return target


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DIST, help="where to put it (default: dist)")
    print(build(parser.parse_args().folder))
