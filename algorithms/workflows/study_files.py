"""A finished study's samples, tables, styles and report, and the copies that the user asked for."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsProcessingAlgorithm

from ...core.i18n import tr
from ...core.mapping.layers import APPLICABILITY, SCORE
from ...core.progress import Progress
from ...core.samples.prepare import sample_table
from ...core.study.study import Study
from ...ui import styles
from ...ui.reports.study import study_report
from ..framework.command import command_line
from ..framework.job import Job
from ..framework.sinks import Layer


def write_study(study: Study, job: Job, algorithm: QgsProcessingAlgorithm) -> dict[str, Any]:
    folder, outputs, best = study.folder, job.outputs, study.best.method
    (folder / "tables").mkdir()
    for name, content in study.tables().items():
        Layer(content).save(folder / "tables" / f"{name}.csv")
    looks = {
        "factors": styles.automatic(folder / "factors.tif"),
        "classes": styles.automatic(folder / "classes.tif"),
        "applicability": styles.of_map(APPLICABILITY, folder / "applicability.tif"),
    }
    for samples, shape in ((study.training, "circle"), (study.validation, "triangle")):
        Layer(sample_table(samples), samples.grid.crs).save(folder / f"{samples.role}.gpkg")
        looks[samples.role] = styles.samples(shape)
    for model, zones in zip(study.contest.models, study.zones):
        looks[f"maps/{model.method}"] = styles.of_map(SCORE, folder / "maps" / f"{model.method}.tif")
        looks[f"zones/{model.method}"] = styles.zones(zones)
    for stem, qml in looks.items():
        (folder / f"{stem}.qml").write_text(qml, encoding="utf-8")

    command = command_line(algorithm, [*job.inputs.settings(), ("FOLDER", str(outputs.target("FOLDER")))])
    study_report(study, command, {"QGIS": Qgis.version()}, job.progress).save(folder / "report.html")

    _warn_of_leftovers(folder, outputs.target("FOLDER"), job.progress)

    files = {"MAP": f"maps/{best}.tif", "ZONES": f"zones/{best}.tif", "REPORT": "report.html"}
    for name, file in files.items():
        if outputs.wants(name):
            _copy(folder / file, outputs.path(name))
    outputs.table("TABLE", study.comparison())
    outputs.style("MAP", f"{tr('Susceptibility')} ({best})", looks[f"maps/{best}"])
    outputs.style("ZONES", f"{tr('Zones')} ({best})", looks[f"zones/{best}"])
    kept = {
        name: str(outputs.target("FOLDER") / file) for name, file in {**files, "TABLE": "tables/comparison.csv"}.items()
    }
    return {**kept, "BEST": best, "AUC": study.scoring.main_rows()[study.contest.best]["auc"]}


def _warn_of_leftovers(new: Path, folder: Path, progress: Progress) -> None:
    """They are the user's, so they stay."""
    earlier = sorted(path.stem for path in folder.glob("models/*.smodel") if not (new / "models" / path.name).exists())
    if earlier:
        message = tr(
            "The folder also holds {methods} from an earlier study. Do not validate those with this study's samples."
        )
        progress.warn(message.format(methods=", ".join(earlier)))


def _copy(source: Path, target: Path) -> None:
    """With the attribute table that GDAL keeps beside zones."""
    for suffix in ("", ".aux.xml"):
        if source != target and Path(f"{source}{suffix}").exists():
            shutil.copyfile(f"{source}{suffix}", f"{target}{suffix}")
