"""Classify factors."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class ClassifyFactors(Algorithm):
    ID = "classifyfactors"

    def displayName(self) -> str:
        return tr("Classify factors")

    def paragraphs(self) -> list[str]:
        return [
            tr("Cuts each factor into the classes that the weights tables need."),
            tr(
                "Aspect becomes flat and eight directions. Categories keep their codes and labels. A class holds its "
                "lower bound."
            ),
            tr(
                "To choose your own classes, type breaks and groups; or run this once, edit the class table's bounds "
                "and labels, and give the table back."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            common.factors(),
            *common.classing(),
            *common.class_rules(),
            parameters.vector(
                "CLASS_TABLE",
                tr("Edited class table"),
                tr(
                    "A class table from an earlier run. Change a bound in both of its rows, or add and delete rows. "
                    "Categories that you give one label are merged. Typed breaks and groups override it."
                ),
                [parameters.TABLE],
                optional=True,
            ),
            common.use_factors(),
            common.threads(),
            parameters.raster_output(
                "OUTPUT", tr("Classed stack"), tr("The classes of each factor, with their breaks.")
            ),
            parameters.table_output(
                "TABLE", tr("Class table"), tr("Each class's bounds, label and share of the cells.")
            ),
            parameters.report_output(tr("A map and a legend of each classed factor.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.classes.factors import classify_factors
        from ...core.classes.rules import TABLE_COLUMNS, read_rules
        from ...ui import styles
        from ...ui.reports.classes import classes_report

        inputs, path = job.inputs, job.outputs.path("OUTPUT")
        stack = inputs.factors()
        edited = inputs.vector("CLASS_TABLE").records(TABLE_COLUMNS) if inputs.given("CLASS_TABLE") else None
        rules = read_rules(stack.factors, inputs.text("BREAKS"), inputs.text("GROUPS"), edited)
        if rules.passed_over:
            message = tr("The class table's rows for {names} are passed over: no such factor is in use.")
            job.progress.warn(message.format(names=", ".join(rules.passed_over)))
        table = classify_factors(stack, inputs.choice("METHOD"), inputs.integer("CLASSES"), rules, path, job.progress)
        job.outputs.style("OUTPUT", tr("Classed stack"), styles.automatic(path))
        job.outputs.table("TABLE", table)
        if job.outputs.wants("REPORT"):
            job.outputs.report(classes_report(path, table, job.progress))
