from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputRasterLayer, QgsProcessingOutputVectorLayer

from ...core.demo.files import FILES
from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class DemoData(Algorithm):
    ID = "demodata"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Make demo data")

    def paragraphs(self) -> list[str]:
        return [
            tr("Makes up a study area on which to try the plugin."),
            tr(
                "The folder gets a DEM, lithology as polygons and as a raster, land use, rivers, faults, roads, rain "
                "gauges, springs with their yield in litres per second, and gullies. Springs and gullies have a date."
            ),
            tr(
                "Springs and gullies are drawn at random from two probability rasters, which are saved too. They are "
                "the best possible maps, with an AUC of about 0.88, so you can see how close a method comes."
            ),
            tr("The area has coordinates in UTM zone 39N, but shows no real place."),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        size = tr("Cells are 30 m wide. Above 2600, the area stays 78 km wide and the cells get smaller.")
        self.add(
            parameters.number("SIZE", tr("Cells along each side"), size, 400, 32, 50_000),
            common.seed(),
            common.threads(),
            parameters.folder_output("FOLDER", tr("Folder"), tr("Where the rasters and GeoPackages are written.")),
        )
        for key, (file, label) in FILES.items():
            kind = QgsProcessingOutputRasterLayer if file.endswith(".tif") else QgsProcessingOutputVectorLayer
            self.add(kind(key, tr(label)))

    def run_job(self, job: Job) -> dict[str, Any]:
        from ...core.demo.area import write_demo
        from ...ui import colours, styles

        folder = job.outputs.path("FOLDER")
        write_demo(folder, job.inputs.integer("SIZE"), job.inputs.integer("SEED"), job.progress)
        for raster in sorted(folder.glob("*.tif")):
            ramp = colours.PRONE if "probability" in raster.stem else colours.QUANTITY
            raster.with_suffix(".qml").write_text(styles.automatic(raster, ramp), encoding="utf-8")
        return {key: str(job.outputs.target("FOLDER") / file) for key, (file, _) in FILES.items()}
