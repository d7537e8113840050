"""A study's factors: derived, stacked, thinned of what is redundant, and classed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..classes.factors import classify_factors
from ..classes.rules import read_rules
from ..collinearity import CELLS, Collinearity
from ..derive.categories import write_categories
from ..derive.distance import write_distance
from ..i18n import tr
from ..progress import Progress
from ..raster.stack import Stack
from ..raster.stacking import stack_factors
from ..samples.draw import draw_cells
from ..table import Table
from ..terrain.factors import write_terrain
from ..terrain.settings import TerrainSettings
from ..vector.burn import Burner
from ..vector.features import Features


@dataclass(frozen=True)
class Sources:
    """What the user has. `layers` are already named, and `units` comes with the name of its field."""

    reference: Stack
    dem: Stack | None
    derive: Sequence[str]
    layers: Sequence[Stack]
    distance_to: Sequence[tuple[str, Features]]
    units: tuple[Features, str] | None
    mask: Burner | None


@dataclass(frozen=True)
class Classing:
    method: str
    classes: int
    breaks: str
    groups: str


@dataclass(frozen=True)
class Factors:
    """`stack` is `everything` less the `dropped` factors, which are given with the VIF that each had."""

    everything: Stack
    stack: Stack
    collinearity: Collinearity
    dropped: dict[str, float]
    classed: Stack
    classes: Table


def make_factors(sources: Sources, classing: Classing, folder: Path, progress: Progress) -> Factors:
    stacks = _derive(sources, folder / "derived", progress.part(0, 0.6))
    stack_factors(stacks, sources.reference.grid, sources.mask, folder / "factors.tif", progress.part(0.6, 0.8))
    everything = Stack.open(str(folder / "factors.tif"))
    rules = read_rules(everything.factors, classing.breaks, classing.groups)
    values = draw_cells(everything, CELLS, 0, progress.part(0.8, 0.85)).values
    collinearity = Collinearity(everything.factors, values, progress.part(0.85, 0.88))
    dropped = {everything.factors[index].name: vif for index, vif in collinearity.redundant().items()}
    if dropped:
        progress.info(tr("Dropped as redundant: {names}.").format(names=", ".join(dropped)))
    stack = everything.select([factor.name for factor in everything.factors if factor.name not in dropped])
    path = folder / "classes.tif"
    classes = classify_factors(stack, classing.method, classing.classes, rules, path, progress.part(0.88, 1))
    return Factors(everything, stack, collinearity, dropped, Stack.open(str(path)), classes)


def _derive(sources: Sources, folder: Path, progress: Progress) -> list[Stack]:
    """The user's own layers come first, because of two redundant factors the later is dropped."""
    folder.mkdir()
    made, terrain = [], []
    given = {factor.key for stack in sources.layers for factor in stack.factors}
    if sources.dem and (names := [name for name in sources.derive if name not in given]):
        terrain.append(folder / "terrain.tif")
        write_terrain(sources.dem, names, TerrainSettings(), terrain[0], progress.part(0, 0.7))
    for (number, (name, features)), part in progress.part(0.7, 0.95).each(list(enumerate(sources.distance_to, 1))):
        made.append(folder / f"distance_{number}.tif")
        write_distance(features, sources.reference, f"{name}_distance", made[-1], part)
    if sources.units:
        features, field = sources.units
        made.append(folder / "units.tif")
        write_categories(features, field, sources.reference, field, made[-1], progress.part(0.95, 1))
    return [*sources.layers, *(Stack.open(str(path)) for path in made + terrain)]
