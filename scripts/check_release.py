"""Check a ZIP against the official QGIS plugin repository's rules. Needs Bandit and detect-secrets, but no QGIS."""

from __future__ import annotations

import argparse
import ast
import configparser
import json
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from package import build
from qt6 import qt5_only

LARGEST = 25_000_000
KEYS = ("name", "description", "version", "qgisMinimumVersion", "qgisMaximumVersion", "author", "about", "icon")
PUBLISHERS_KEYS = ("email", "repository", "tracker", "homepage")
_UNWANTED = re.compile(r"(^|/)(\.|(__pycache__|__MACOSX|tests|benchmarks)/)|\.(pyc|exe|dll|so|dylib|sh|bat|cmd|ps1)$")


def layout(file: Path) -> Iterator[str]:
    if file.stat().st_size > LARGEST:
        yield f"the ZIP is larger than {LARGEST} bytes"
    with zipfile.ZipFile(file) as archive:
        top, *others = sorted({PurePosixPath(name).parts[0] for name in archive.namelist()})
        if others or not top.isidentifier():
            yield "the ZIP must hold one folder, named as a Python identifier"
        for name in ("__init__.py", "metadata.txt", "LICENSE"):
            if f"{top}/{name}" not in archive.namelist():
                yield f"{name} is missing"
        for entry in (entry for entry in archive.infolist() if not entry.is_dir()):
            if _UNWANTED.search(entry.filename):
                yield f"{entry.filename} does not belong in a release"
            elif b"\0" in archive.read(entry):
                yield f"{entry.filename} is a binary file"
            elif entry.external_attr >> 16 & 0o111:
                yield f"{entry.filename} is executable"


def metadata(plugin: Path, publishing: bool) -> Iterator[str]:
    parser = configparser.ConfigParser()
    try:
        parser.read(plugin / "metadata.txt", encoding="utf-8")
        values = dict(parser.items("general"))
    except configparser.Error as error:
        yield f"metadata.txt: {error}"
        return
    for key in (*KEYS, *(PUBLISHERS_KEYS if publishing else ())):
        if not values.get(key.lower()):
            yield f"metadata.txt: {key} is blank"
    if values.get("icon") and not (plugin / values["icon"]).is_file():
        yield f"metadata.txt: the icon {values['icon']} is missing"


def python_sources(plugin: Path) -> Iterator[str]:
    for path in sorted(plugin.rglob("*.py")):
        name = path.relative_to(plugin).as_posix()
        try:
            tree = ast.parse(path.read_bytes(), feature_version=(3, 9))
        except SyntaxError as error:
            yield f"{name}:{error.lineno}: not Python 3.9: {error.msg}"
        else:
            yield from (f"{name}:{line}: Qt5 only: {advice}" for line, advice in qt5_only(tree))


def bandit(plugin: Path) -> Iterator[str]:
    report = _scan(plugin, "bandit", "--recursive", "--ignore-nosec", "--quiet", "--exit-zero", "--format", "json", ".")
    for found in report["results"]:
        yield f"{Path(found['filename'])}:{found['line_number']}: {found['test_id']} {found['issue_text']}"
    for error in report["errors"]:
        yield f"{Path(error['filename'])}: Bandit could not read it: {error['reason']}"


def secrets(plugin: Path) -> Iterator[str]:
    for name, findings in _scan(plugin, "detect_secrets", "scan", "--all-files", "--no-verify", ".")["results"].items():
        yield from (f"{name}:{found['line_number']}: {found['type']}" for found in findings)


def _scan(folder: Path, module: str, *arguments: str) -> dict:
    done = subprocess.run([sys.executable, "-m", module, *arguments], cwd=folder, capture_output=True, check=False)
    if done.returncode:
        sys.exit(f"{module} did not run (pip install bandit detect-secrets):\n{done.stderr.decode(errors='replace')}")
    return json.loads(done.stdout)


def check(file: Path, publishing: bool = False, scanners: bool = True) -> list[str]:
    if problems := list(layout(file)):
        return problems
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(file) as archive:
        archive.extractall(scratch)
        (plugin,) = Path(scratch).iterdir()
        problems = [*metadata(plugin, publishing), *python_sources(plugin)]
        return [*problems, *bandit(plugin), *secrets(plugin)] if scanners else problems


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", nargs="?", type=Path, help="the ZIP to check (default: build one into dist)")
    parser.add_argument("--publishing", action="store_true", help=f"also require {', '.join(PUBLISHERS_KEYS)}")
    options = parser.parse_args()
    file = options.zip or build()
    problems = check(file, options.publishing)
    print(f"{file.name}: {len(problems) or 'no'} findings")
    return "\n".join(problems) or None


if __name__ == "__main__":
    sys.exit(main())
