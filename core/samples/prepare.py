"""From an inventory to training and validation samples."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable

import numpy as np

from .. import packages
from ..errors import UserError
from ..folds import rank_in_group
from ..i18n import tr
from ..progress import Progress
from ..raster.ground import Ground
from ..raster.stack import Stack
from ..table import Table, table
from ..vector.burn import Burner
from ..vector.features import Features
from . import outcome
from .draw import draw_cells
from .layer import TRAINING, VALIDATION
from .locate import place
from .options import Sampling
from .samples import DRAWN, Samples, require_few_samples
from .split import split_at_random, split_by_blocks, with_drawn_absences


def prepare(
    inventory: Features, stack: Stack, mask: Burner | None, options: Sampling, progress: Progress
) -> tuple[Samples, Samples]:
    """The training and the validation samples. The inventory's values hold the results of any expressions."""
    if (options.split == "expression") != (outcome.VALIDATION in inventory.values):
        raise UserError(tr("SPLIT=expression and VALIDATION_EXPRESSION go together. Set both, or neither."))
    found = outcome.outcomes(inventory, progress)
    inventory, presence = inventory.take(np.flatnonzero(found >= 0)), found[found >= 0] == 1
    placed = place(inventory, presence, stack.grid, progress.part(0, 0.2))
    usable = stack.usable(placed.cells, mask, progress.part(0.2, 0.5))
    placed.account(usable, stack.label, progress)

    rng = np.random.default_rng(options.seed)
    owners = placed.owners[usable]
    everything = Samples(inventory.label, stack.grid, placed.cells[usable], presence[owners], inventory.ids[owners])
    samples = _capped(everything, options.max_cells, rng, progress)
    require_few_samples(len(samples), len(stack.bands), samples.label)
    if presence.all():
        wanted = max(round(options.ratio * len(samples)), 1)
        require_few_samples(len(samples) + wanted, len(stack.bands), samples.label)
        far_enough = _beyond(everything, options.buffer) if options.buffer else None
        drawn = draw_cells(stack, wanted, options.seed, progress.part(0.5, 1), placed.cells, mask, far_enough).cells
        if drawn.size < wanted:
            progress.warn(
                tr("There is room for only {count} of the {wanted} absences.").format(count=drawn.size, wanted=wanted)
            )
        samples = samples.joined(drawn)
    elif samples.presence.all():
        message = tr(
            "None of the absences in {layer} has a cell of its own in the study area. Leave them out to draw some."
        )
        raise UserError(message.format(layer=samples.label))

    held = _held_out(samples, inventory, options, rng, progress)
    training, validation = replace(samples.take(~held), role=TRAINING), replace(samples.take(held), role=VALIDATION)
    if not training.presence.any():
        raise UserError(tr("No occurrence is left for training. Check VALIDATION_EXPRESSION and VALIDATION_PERCENT."))
    progress.info(tr("Training: {samples}.").format(samples=training.describe()))
    log = progress.info if validation.presence.any() else progress.warn
    log(tr("Validation: {samples}.").format(samples=validation.describe()))
    return training, validation


def sample_table(samples: Samples) -> Table:
    x, y = samples.grid.centres(samples.cells)
    feature = [None if number == DRAWN else number for number in samples.feature.tolist()]
    return table(presence=samples.presence.astype(int), feature=feature, role=[samples.role] * len(samples), x=x, y=y)


def _capped(samples: Samples, most: int, rng: np.random.Generator, progress: Progress) -> Samples:
    if not most:
        return samples
    order = rng.permutation(len(samples))
    kept = np.sort(order[rank_in_group(samples.feature[order]) < most])
    if kept.size < len(samples):
        progress.info(tr("{count} cells are left out by MAX_CELLS.").format(count=len(samples) - kept.size))
    return samples.take(kept)


def _beyond(occurrences: Samples, metres: float) -> Callable[[np.ndarray], np.ndarray]:
    packages.require("scipy")
    from scipy.spatial import cKDTree

    tree, ground = cKDTree(occurrences.metres()), Ground(occurrences.grid)

    def far_enough(cells: np.ndarray) -> np.ndarray:
        places = np.column_stack(ground.to_metres(*ground.grid.centres(cells)))
        return tree.query(places, distance_upper_bound=metres * 1.01)[0] > metres

    return far_enough


def _held_out(
    samples: Samples, inventory: Features, options: Sampling, rng: np.random.Generator, progress: Progress
) -> np.ndarray:
    share = options.validation_percent / 100
    if options.split == "expression":
        held = np.isin(samples.feature, inventory.ids[outcome.holds(inventory.values[outcome.VALIDATION])])
        if not held[samples.presence].any():
            message = tr("No occurrence of {layer} in the study area meets VALIDATION_EXPRESSION. Correct it.")
            raise UserError(message.format(layer=samples.label))
        return with_drawn_absences(samples, held, rng)
    if options.split == "random" or not share:
        return split_at_random(samples, share, rng)
    held, side = split_by_blocks(samples, share, rng)
    progress.info(tr("The blocks of the spatial split are {side:.0f} m wide.").format(side=side))
    return held
