"""Prepare samples."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm
from . import sampling

if TYPE_CHECKING:
    from ..framework.job import Job


class PrepareSamples(Algorithm):
    ID = "preparesamples"

    def displayName(self) -> str:
        return tr("Prepare samples")

    def paragraphs(self) -> list[str]:
        return [
            tr("Turns an inventory into training and validation samples, with absences."),
            tr(
                "Each sample is a point at the centre of a cell. A feature smaller than a cell gets the cell that it "
                "lies in. All the cells of one feature go to the same side, because neighbouring cells on both sides "
                "would make any map look good."
            ),
            tr("The log counts every feature that is left out, with the reason."),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        fields = tr("Points with the fields presence (1 or 0), feature (the inventory feature's id) and role.")
        self.add(
            sampling.inventory(),
            common.factors(tr("The samples lie on this stack's grid, on cells that have every factor.")),
            *sampling.outcomes(),
            common.mask(tr("The area that was surveyed. Samples, and so absences, come only from inside it.")),
            *sampling.settings(),
            common.use_factors(),
            common.seed(),
            parameters.table_output("TRAINING", tr("Training samples"), fields, optional=False, kind=parameters.POINT),
            parameters.table_output("VALIDATION", tr("Validation samples"), fields, kind=parameters.POINT),
        )

    def run_job(self, job: Job) -> None:
        from ...core.samples.prepare import prepare, sample_table
        from ...core.vector.burn import area_mask
        from ...ui import styles

        inputs, stack = job.inputs, job.inputs.factors()
        crs = stack.grid.crs
        mask = area_mask(inputs.optional_features("MASK", crs), stack.grid, stack.label)
        both = prepare(sampling.read_inventory(inputs, crs), stack, mask, sampling.read_settings(inputs), job.progress)
        for name, samples, shape in zip(("TRAINING", "VALIDATION"), both, ("circle", "triangle")):
            job.outputs.table(name, sample_table(samples), crs)
            job.outputs.style(name, self.parameterDefinition(name).description(), styles.samples(shape))
