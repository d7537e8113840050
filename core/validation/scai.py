"""The seed cell area index: a zone's share of the area over its share of the occurrences."""

from __future__ import annotations

import math

import numpy as np

from ..classes.codes import count_codes
from ..classes.zones import ZoneAreas
from ..progress import Progress
from ..raster.stack import Stack
from ..samples.samples import Samples
from ..table import Table, from_rows


def scai(area_percent: float, occurrence_percent: float) -> float:
    """Infinite without occurrences, and undefined for an empty zone."""
    return area_percent / occurrence_percent if occurrence_percent else math.inf if area_percent else math.nan


def scai_table(name: str, zones: Stack, samples: Samples, progress: Progress) -> Table:
    """`samples` hold the values of `zones`."""
    factor, areas = zones.factors[0], ZoneAreas.of(zones, progress)
    found, rows = count_codes(np.asarray(samples.values)[0, samples.presence]), []
    for code in sorted({*areas.cells, *factor.labels}):
        figures, percent = areas.figures(code), 100 * found.get(code, 0) / sum(found.values())
        index = scai(figures["area_percent"], percent)
        counts = {"occurrences": found.get(code, 0), "occurrence_percent": percent, "scai": index}
        rows.append({"map": name, "class": code, "label": factor.label(code), **figures, **counts})
    return from_rows(rows)


def falls(zoning: Table) -> bool:
    """Whether the index falls from each zone to the next, as it does on a good map."""
    indices = [value for value in zoning["scai"] if not math.isnan(value)]
    return all(first >= second for first, second in zip(indices, indices[1:]))
