"""A whole study's parameters as its plan."""

from __future__ import annotations

from dataclasses import replace

from ...core.errors import UserError
from ...core.i18n import tr
from ...core.raster.ground import require_plausible
from ...core.raster.stacking import common_grid, describe_layers
from ...core.study.contest import Rules
from ...core.study.factors import Classing, Sources
from ...core.study.study import Plan
from ...core.vector.burn import area_mask
from ..framework.job import Job
from ..samples import sampling


def read_plan(job: Job) -> Plan:
    inputs, sources = job.inputs, _sources(job)
    trees = {"trees": inputs.integer("TREES")} if inputs.given("TREES") else {}
    folds, repeats, seed = (inputs.integer(name) for name in ("FOLDS", "REPEATS", "SEED"))
    return Plan(
        sampling.read_inventory(inputs, sources.reference.grid.crs),
        sources,
        Classing(inputs.choice("METHOD"), inputs.integer("CLASSES"), inputs.text("BREAKS"), inputs.text("GROUPS")),
        sampling.read_settings(inputs),
        Rules(inputs.choices("METHODS"), {"kernel": inputs.choice("KERNEL"), **trees}, folds, repeats, seed),
        inputs.integer("SPLITS"),
    )


def _sources(job: Job) -> Sources:
    inputs = job.inputs
    layers = describe_layers(
        inputs.rasters("LAYERS"), inputs.rasters("CATEGORICAL"), inputs.names("NAMES"), (), job.progress
    )
    dem = inputs.raster("DEM") if inputs.given("DEM") else None
    if not (dem or layers):
        raise UserError(tr("A study needs a DEM, or at least one raster under LAYERS or CATEGORICAL."))
    reference = dem or layers[0]
    grid = common_grid(reference, layers)
    require_plausible(grid, reference.label)
    units = None
    if inputs.given("UNITS"):
        if not (field := inputs.text("UNITS_FIELD")):
            raise UserError(tr("Choose the field that names the units of the geological map (UNITS_FIELD)."))
        units = inputs.features("UNITS", grid.crs, [field]), field
    targets, inventory = inputs.vectors("DISTANCE_TO"), inputs.vector("INVENTORY")
    if any(layer.uri == inventory.uri for layer in targets):
        message = tr("The distance to {layer} would give the answer away, since it is the inventory. Leave it out.")
        raise UserError(message.format(layer=inventory.label))
    return Sources(
        replace(reference, grid=grid),
        dem,
        inputs.choices("DERIVE"),
        layers,
        [(layer.name, layer.read(grid.crs)) for layer in targets],
        units,
        area_mask(inputs.optional_features("MASK", grid.crs), grid, reference.label),
    )
