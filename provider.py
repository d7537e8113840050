"""The Processing provider."""

from __future__ import annotations

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .algorithms.factors.categories import Categories
from .algorithms.factors.classify import ClassifyFactors
from .algorithms.factors.distance import Distance
from .algorithms.factors.kriging import Kriging
from .algorithms.factors.line_density import LineDensity
from .algorithms.factors.multicollinearity import Multicollinearity
from .algorithms.factors.stack import StackFactors
from .algorithms.factors.terrain import TerrainFactors
from .algorithms.framework.algorithm import ICONS
from .algorithms.mapping.classify import ClassifyMap
from .algorithms.mapping.explain import Explain
from .algorithms.mapping.generate import GenerateMap
from .algorithms.samples.prepare import PrepareSamples
from .algorithms.train.brt import TrainBoostedTrees
from .algorithms.train.ensemble import Ensemble
from .algorithms.train.lmt import TrainLogisticModelTree
from .algorithms.train.lr import TrainLogisticRegression
from .algorithms.train.mars import TrainMars
from .algorithms.train.rf import TrainRandomForest
from .algorithms.train.svm import TrainSupportVectorMachine
from .algorithms.validate.cross_validate import CrossValidate
from .algorithms.validate.roc import Roc
from .algorithms.validate.scai import Scai
from .algorithms.weights.certainty_factor import CertaintyFactor
from .algorithms.weights.evidential_belief import EvidentialBelief
from .algorithms.weights.frequency_ratio import FrequencyRatio
from .algorithms.weights.index_of_entropy import IndexOfEntropy
from .algorithms.weights.weights_of_evidence import WeightsOfEvidence
from .algorithms.workflows.demo_data import DemoData
from .algorithms.workflows.published import STUDIES, published
from .algorithms.workflows.study import WholeStudy

ALGORITHMS = (
    TerrainFactors,
    Distance,
    LineDensity,
    Categories,
    Kriging,
    StackFactors,
    ClassifyFactors,
    Multicollinearity,
    PrepareSamples,
    FrequencyRatio,
    CertaintyFactor,
    EvidentialBelief,
    WeightsOfEvidence,
    IndexOfEntropy,
    TrainRandomForest,
    TrainLogisticModelTree,
    TrainSupportVectorMachine,
    TrainBoostedTrees,
    TrainMars,
    TrainLogisticRegression,
    Ensemble,
    GenerateMap,
    ClassifyMap,
    Explain,
    Roc,
    Scai,
    CrossValidate,
    WholeStudy,
    DemoData,
)


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "susceptibility"

    def name(self) -> str:
        return "Susceptibility Mapper"

    def svgIconPath(self) -> str:
        return str(ICONS / "plugin.svg")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff", "vrt"]

    def defaultRasterFileExtension(self) -> str:
        return "tif"

    def studies(self) -> list[str]:
        return list(STUDIES)

    def register(self) -> None:
        QgsApplication.processingRegistry().addProvider(self)
        self._add_models()
        self.algorithmsLoaded.emit()

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
        if QgsApplication.processingRegistry().providerById(self.id()):
            self._add_models()

    def _add_models(self) -> None:
        """A model that is read before the registry knows its steps has no outputs."""
        for name in STUDIES:
            self.addAlgorithm(published(name))
