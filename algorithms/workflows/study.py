"""A whole study."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingOutputString

from ...core.i18n import tr
from ...core.learners import learner
from ...core.study.methods import DEFAULT_METHODS, METHODS
from ...core.terrain.settings import FACTORS
from ..framework import common, parameters
from ..framework.algorithm import Algorithm
from ..framework.parameters import advanced
from ..samples import sampling
from ..train import training

if TYPE_CHECKING:
    from ..framework.job import Job


class WholeStudy(Algorithm):
    ID = "study"
    NEEDS = training.NEEDS

    def displayName(self) -> str:
        return tr("Whole study")

    def paragraphs(self) -> list[str]:
        return [
            tr("Goes from an inventory and a DEM to a validated map and a report."),
            tr(
                "It derives the factors, drops those that are redundant, draws the samples, and fits each method. The "
                "best is chosen by cross-validation on the training samples alone. Only then is every method scored, "
                "once, on the validation samples."
            ),
            tr(
                "If only part of the DEM was surveyed, give that part as the study area. Otherwise ground that nobody "
                "looked at counts as free of occurrences, and the map seems better than it is."
            ),
            tr("The folder keeps every stack, sample, model, map and table, ready for the single algorithms."),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        dem = tr("Gives the terrain factors, and the grid. Without it, the first of the other rasters gives the grid.")
        distances = tr("Rivers, faults, roads or other layers. The distance to each becomes a factor.")
        units = tr("Polygons, such as lithology or soils, that become a categorical factor.")
        methods = tr(
            "Tables: fr (frequency ratio), cf (certainty factor), ebf (evidential belief), woe (weights of evidence), "
            "ioe (index of entropy). Learners: rf (random forest), lmt (logistic model tree), svm (support vector "
            "machine), brt (boosted trees), mars (regression splines), lr (logistic regression). A name such as cf-rf "
            "is a hybrid. ensemble combines the others."
        )
        derive = tr("The terrain factors to derive. One that you give as a layer is not derived again.")
        splits = tr(
            "Above 1, the split and the draw of absences are made again, and every method refitted, to show how much "
            "the AUC depends on luck. Use 10 or more with a small inventory."
        )
        trees = tr("For the forest and the boosted trees. By default the forest has 500, and boosting finds its own.")
        kernel = tr("The kernel of the methods whose names end in svm.")
        split, percent, *rare = sampling.settings()
        self.add(
            sampling.inventory(),
            parameters.raster("DEM", tr("Elevation (DEM)"), dem, optional=True),
            common.mask(tr("The area that was surveyed. Samples and maps are confined to it.")),
            *common.stack_layers(),
            parameters.layers("DISTANCE_TO", tr("Distance to"), distances, parameters.GEOMETRY, optional=True),
            parameters.vector("UNITS", tr("Geological map"), units, [parameters.POLYGON], optional=True),
            parameters.field("UNITS_FIELD", tr("Field that names its units"), units, "UNITS", optional=True),
            parameters.choice("METHODS", tr("Methods"), methods, list(METHODS), list(DEFAULT_METHODS)),
        )
        for parameter in (
            *sampling.outcomes(),
            split,
            percent,
            parameters.number("SPLITS", tr("Number of splits"), splits, 1, 1, 1000),
            *rare,
            parameters.choice("DERIVE", tr("Terrain factors"), derive, FACTORS, list(FACTORS)),
            common.names(),
            common.nodata(),
            *common.classing(),
            *common.class_rules(),
            parameters.number("TREES", tr("Number of trees"), trees, None, 1, learner("rf").settings["trees"].high),
            training.setting(learner("svm"), "kernel", tr("Kernel"), kernel),
            common.folds(),
            common.repeats(1),
            common.seed(),
            common.threads(),
        ):
            self.add(advanced(parameter))
        copy = tr("Of the chosen method. The folder has it too.")
        self.add(
            parameters.folder_output("FOLDER", tr("Folder"), tr("Where everything is kept.")),
            parameters.raster_output("MAP", tr("Susceptibility"), copy, optional=True, default=True),
            parameters.raster_output("ZONES", tr("Zones"), copy, optional=True, default=True),
            parameters.table_output("TABLE", tr("Comparison of the methods"), tr("A row for each method.")),
            parameters.report_output(tr("The whole study in one file.")),
            QgsProcessingOutputString("BEST", tr("Chosen method")),
            QgsProcessingOutputNumber("AUC", tr("Its AUC on the validation samples")),
        )

    def run_job(self, job: Job) -> dict[str, Any]:
        from ...core.study.study import run_study
        from .study_files import write_study
        from .study_plan import read_plan

        study = run_study(read_plan(job), job.outputs.path("FOLDER"), job.progress.part(0, 0.95))
        return write_study(study, job, self)
