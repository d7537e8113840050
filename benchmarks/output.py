"""Where benchmarks find their data and keep their files, and how they print."""

from __future__ import annotations

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT.parent / "shared" / "data"
WORK = Path(os.environ.get("BENCHMARK_WORK", ROOT / "build" / "benchmarks"))


def line(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*titles: str) -> None:
    print()
    line(*titles)
    line(*["---"] * len(titles))
