"""Times every algorithm through qgis_process beside its fastest peer, and prints a Markdown table for each scene.

    python3 -m benchmarks.run [--scenes andorra] [--only REGEX]

It needs GNU time, SAGA, and Rscript with terra, randomForest, gbm and e1071. QGIS's own start-up is measured first,
and taken off whatever runs through qgis_process.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
from pathlib import Path

from osgeo import gdal

from .cases import FLOOR, Case, chain_cases, factor_cases
from .measure import Command, Cost, execute, least
from .output import heading, line
from .scenes import SCENES, scene

_LOADING = """
import time
from qgis.core import QgsApplication
application = QgsApplication([], False)
start = time.perf_counter()
from susceptibility_mapper import classFactory
classFactory(None).initProcessing()
print(time.perf_counter() - start)
"""


class Timer:
    def __init__(self, folder: Path) -> None:
        self._folder, self._peers = folder, dict[str, Cost]()
        self.start_up = min(execute(["qgis_process", "help", "susceptibility:roc"], folder).seconds for _ in range(10))

    def cost(self, commands: list[Command], numba: bool = True) -> Cost:
        costs = [least(command, self._folder, numba) for command in commands]
        started = self.start_up * sum(command[0] == "qgis_process" for command in commands)
        return Cost(sum(cost.seconds for cost in costs) - started, max(cost.megabytes for cost in costs))

    def peer(self, commands: list[Command]) -> Cost:
        """A floor is measured each time, since it writes what the step before it wrote."""
        if "floor" in commands[0] or str(commands) not in self._peers:
            self._peers[str(commands)] = self.cost(commands)
        return self._peers[str(commands)]


def compare(case: Case, timer: Timer, peers: bool) -> None:
    mine = timer.cost([case.command], case.numba)
    costs = {title: timer.peer(commands) for title, commands in case.peers.items() if peers or title == FLOOR}
    cells = [case.name, f"{mine.seconds:.2f}", f"{mine.megabytes:.0f}"]
    if not costs:
        line(*cells, "", "", "", "")
        return
    title = min(costs, key=costs.__getitem__)
    seconds, megabytes = costs[title]
    ratio = f"{mine.seconds / seconds:.1f}× as long" if title == FLOOR else f"**{seconds / mine.seconds:.1f}× as fast**"
    line(*cells, title, f"{seconds:.2f}", "" if title == FLOOR else f"{megabytes:.0f}", ratio)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=list(SCENES))
    parser.add_argument("--only", default="", help="time the steps whose names match this")
    parser.add_argument("--no-peers", action="store_true", help="compare with reading and writing alone")
    options = parser.parse_args()
    gdal.UseExceptions()
    loading = min(float(subprocess.check_output([sys.executable, "-c", _LOADING])) for _ in range(3))
    print(f"Loading the provider takes {loading:.3f} s.")
    for name in options.scenes:
        folder = scene(name)
        timer = Timer(folder)
        print(f"\n{SCENES[name]}. QGIS starts in {timer.start_up:.2f} s.")
        heading("Step", "Seconds", "Peak MB", "Peer", "Its seconds", "Its MB", "Ours is")
        for case in (*factor_cases(folder), *chain_cases(folder)):
            outputs = re.findall(r"(?:MODEL|TRAINING|OUTPUT)=(?!out\.|map\.)(\S+)", " ".join(case.command))
            if case.name and re.search(options.only, case.name) and (case.numba or name == "andorra"):
                compare(case, timer, not options.no_peers)
            elif not case.name or not all((folder / output).exists() for output in outputs):
                execute(case.command, folder)


if __name__ == "__main__":
    main()
