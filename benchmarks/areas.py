"""The study areas, each prepared as the whole study prepares it with its defaults."""

from __future__ import annotations

import shutil
from dataclasses import replace
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from scripts.application import start
from susceptibility_mapper.algorithms.framework.job import Job
from susceptibility_mapper.algorithms.workflows.study_plan import read_plan
from susceptibility_mapper.core.demo.area import write_demo
from susceptibility_mapper.core.learners.design import Design
from susceptibility_mapper.core.models.encoding import Encoder
from susceptibility_mapper.core.progress import SILENT
from susceptibility_mapper.core.samples.prepare import prepare
from susceptibility_mapper.core.study.factors import Factors, make_factors
from susceptibility_mapper.core.study.study import Plan

from .output import DATA, WORK

DEMO = WORK / "demo-area"
_ANDORRA = f"{DATA}/andorra/andorra.gpkg|layername="
AREAS: dict[str, dict[str, Any]] = {
    "ecuador": {
        "INVENTORY": f"{DATA}/ecuador/lsl.gpkg",
        "PRESENCE": "lslpts = 'TRUE'",
        "ABSENCE": "lslpts = 'FALSE'",
        "LAYERS": [f"{DATA}/ecuador/ta.tif"],
    },
    "woodriver": {
        "INVENTORY": f"{DATA}/woodriver/pod.wells.gpkg",
        "DEM": f"{DATA}/woodriver/land.surface.tif",
        "DISTANCE_TO": [f"{DATA}/woodriver/{name}.shp" for name in ("rivers", "canals", "major.roads")],
        "UNITS": f"{DATA}/woodriver/soils.gpkg",
        "UNITS_FIELD": "GroupSymbol",
    },
    "andorra": {
        "INVENTORY": f"{_ANDORRA}springs",
        "DEM": f"{DATA}/andorra/N42E001.hgt.zip",
        "MASK": f"{_ANDORRA}boundary",
        "DISTANCE_TO": [f"{_ANDORRA}rivers", f"{_ANDORRA}roads"],
    },
    "cloncurry": {
        "INVENTORY": f"{DATA}/cloncurry/IOCG_Deposits.shp",
        "LAYERS": [f"{DATA}/cloncurry/weights/{name}.tif" for name in ("Dist2Breccia", "FaultDensity")],
        "CATEGORICAL": [f"{DATA}/cloncurry/weights/StratNo.tif"],
    },
    "demo": {
        "INVENTORY": f"{DEMO}/springs.gpkg",
        "DEM": f"{DEMO}/dem.tif",
        "CATEGORICAL": [f"{DEMO}/landuse.tif", f"{DEMO}/lithology.tif"],
        "DISTANCE_TO": [f"{DEMO}/faults.gpkg", f"{DEMO}/rivers.gpkg"],
    },
}


def prepared(area: str, purpose: str) -> tuple[Plan, Factors]:
    provider, folder = start(), WORK / purpose / area
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if area == "demo" and not DEMO.exists():
        DEMO.mkdir()
        write_demo(DEMO, provider.algorithm("demodata").parameterDefinition("SIZE").defaultValue(), 1, SILENT)
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    with Job(provider.algorithm("study"), AREAS[area], context, feedback) as job:
        plan = read_plan(job)
    return plan, make_factors(plan.sources, plan.classing, folder, SILENT)


def all_samples(area: str) -> Design:
    """As a learner sees them."""
    plan, factors = prepared(area, "learners")
    samples, _ = prepare(plan.inventory, factors.stack, None, replace(plan.sampling, validation_percent=0), SILENT)
    rows = samples.read(factors.stack, SILENT).rows
    encoder = Encoder.plain(rows)
    return Design(encoder(rows.values), rows.presence, rows.groups, encoder.columns)
