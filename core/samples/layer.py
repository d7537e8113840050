"""Reading a layer of samples, whether Prepare samples made it or the user did."""

from __future__ import annotations

import re

import numpy as np

from ..i18n import tr
from ..progress import Progress
from ..raster.stack import Stack
from ..vector.features import Features
from .draw import draw_cells
from .locate import place
from .outcome import LEFT_OUT, column, outcomes
from .samples import DRAWN, Samples, require_few_samples

TRAINING, VALIDATION = "training", "validation"


def samples_of(features: Features, stack: Stack, role: str, progress: Progress) -> Samples:
    """The samples on the valid cells of `stack`, with their values. `role` is what they are wanted for."""
    features, role = _in_role(features, role, progress)
    found = outcomes(features, progress)
    features, presence = features.take(np.flatnonzero(found != LEFT_OUT)), found[found != LEFT_OUT] == 1
    placed = place(features, presence, stack.grid, progress.part(0, 0.2))
    require_few_samples(placed.cells.size, len(stack.bands), features.label)
    values = stack.sample(placed.cells, progress.part(0.2, 1))
    valid = ~np.isnan(values[0])
    placed.account(valid, stack.label, progress)
    owners, factors = placed.owners, tuple(stack.factors)
    samples = Samples(
        features.label, stack.grid, placed.cells, presence[owners], _origins(features)[owners], factors, values, role
    ).take(valid)
    progress.info(f"{features.label}: {samples.describe()}.")
    return samples


def with_absences(samples: Samples, stack: Stack, seed: int, progress: Progress) -> Samples:
    """The samples, with as many absences drawn as there are occurrences if they have none."""
    if not samples.presence.all():
        return samples
    drawn = draw_cells(stack, len(samples), seed, progress.part(0, 0.5), samples.cells).cells
    message = tr("{layer} has no absences, so {count} are drawn at random. Prepare samples gives more control.")
    progress.warn(message.format(layer=samples.label, count=drawn.size))
    return samples.joined(drawn).read(stack, progress.part(0.5, 1))


def _in_role(features: Features, role: str, progress: Progress) -> tuple[Features, str]:
    """Drop the features that are marked for the other role, unless that is all of them."""
    other = VALIDATION if role == TRAINING else TRAINING
    marked = np.array([str(value).strip().lower() == other for value in column(features, "role") or ()], bool)
    if not marked.any():
        return features, role
    if marked.all():
        message = tr("The role of every sample in {layer} is {found}, but {wanted} samples belong here.")
        progress.warn(message.format(layer=features.label, found=other, wanted=role))
        return features, other
    message = tr("{count} features of {layer} are left out: their role is {found}. Remove that field to use them.")
    progress.warn(message.format(count=marked.sum(), layer=features.label, found=other))
    return features.take(np.flatnonzero(~marked)), role


def _origins(features: Features) -> np.ndarray:
    """The inventory feature of each: the field `feature` of prepared samples, or else the feature's own id."""
    field = column(features, "feature")
    if field is None or column(features, "presence") is None:
        return features.ids
    texts = ["" if value is None else str(value).strip().removesuffix(".0") for value in field]
    if not all(re.fullmatch(r"(-?\d{1,18})?", text) for text in texts):
        return features.ids
    return np.array([int(text) if text else DRAWN for text in texts], np.int64)
