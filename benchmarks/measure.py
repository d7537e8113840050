"""Running a command, for its time and its peak memory."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from .output import ROOT, WORK

Command = list[str]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def processing(algorithm: str, **values: object) -> Command:
    lists = {key: value if isinstance(value, list) else [value] for key, value in values.items()}
    return [
        "qgis_process",
        "run",
        algorithm,
        "--",
        *(f"{key}={item}" for key, items in lists.items() for item in items),
    ]


def ours(algorithm: str, **values: object) -> Command:
    return processing(f"susceptibility:{algorithm}", **values)


def execute(command: Command, folder: Path, numba: bool = True) -> Cost:
    """A peer may print `seconds=…`, to leave out its start-up and its training."""
    paths = [os.environ.get("PYTHONPATH", ""), str(ROOT)]
    if not numba:
        (WORK / "no-numba").mkdir(exist_ok=True)
        (WORK / "no-numba" / "numba.py").write_text("raise ImportError")
        paths.insert(0, str(WORK / "no-numba"))
    environment, start = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}, time.perf_counter()
    timed = ["time", "--format=%M", "--output=memory.txt", *command]
    done = subprocess.run(timed, cwd=folder, env=environment, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    own = re.search(r"^seconds=(\S+)", done.stdout, re.MULTILINE)
    return Cost(float(own[1]) if own else seconds, int((folder / "memory.txt").read_text()) / 1000)


def least(command: Command, folder: Path, numba: bool = True) -> Cost:
    """The best of up to three runs, and of one if that is long."""
    start, costs = time.perf_counter(), [execute(command, folder, numba)]
    while len(costs) < 3 and time.perf_counter() - start < 5:
        costs.append(execute(command, folder, numba))
    return min(costs)
