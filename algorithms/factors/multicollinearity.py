"""Multicollinearity."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class Multicollinearity(Algorithm):
    ID = "multicollinearity"

    def displayName(self) -> str:
        return tr("Multicollinearity (VIF)")

    def paragraphs(self) -> list[str]:
        return [
            tr("Finds factors that merely repeat the others."),
            tr(
                "Tolerance is the share of a factor's variance that the others cannot explain, and the VIF is its "
                "inverse. A VIF above 10 is the usual reason to drop a factor: drop one at a time, and run again."
            ),
            tr("Categories and directions get the generalised VIF, scaled so that the same limit applies."),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            common.factors(),
            common.training(
                optional=True,
                text=tr("The cells to use. Without them, all valid cells are used, or 250,000 drawn at random."),
            ),
            common.use_factors(),
            parameters.table_output("TABLE", tr("Tolerance and VIF"), tr("A row for each factor.")),
            parameters.table_output(
                "CORRELATIONS", tr("Correlations"), tr("A row for each pair of factors."), default=False
            ),
            parameters.report_output(tr("The table, and the correlation matrix as a picture.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.collinearity import CELLS, Collinearity
        from ...core.samples.draw import draw_cells
        from ...core.samples.layer import TRAINING
        from ...ui.reports.collinearity import collinearity_report

        stack, reading = job.inputs.factors(), job.progress.part(0, 0.7)
        if job.inputs.given("TRAINING"):
            values = job.inputs.samples("TRAINING", stack, TRAINING, reading).rows.values
        else:
            values = draw_cells(stack, CELLS, 0, reading).values
        found = Collinearity(stack.factors, values, job.progress.part(0.7, 1))
        job.progress.info(found.verdict())
        job.outputs.table("TABLE", found.table())
        job.outputs.table("CORRELATIONS", found.pair_table())
        if job.outputs.wants("REPORT"):
            job.outputs.report(collinearity_report(found, job.progress))
