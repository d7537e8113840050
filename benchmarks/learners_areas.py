"""The tables on which learners.py compares learners, made by the plugin's own algorithms."""

from __future__ import annotations

import subprocess
from pathlib import Path

from susceptibility_mapper.core.learners.design import Design
from susceptibility_mapper.core.models import file as model_file
from susceptibility_mapper.core.models.learned import LearnerModel

AREAS = ("ecuador", "woodriver", "demo-springs", "demo-gullies")
TERRAIN = "elevation,slope,aspect,plan_curvature,profile_curvature,tpi,twi"


class Builder:
    """Runs qgis_process, in whose profile the plugin must be enabled, and keeps its outputs in `folder`."""

    def __init__(self, command: str, data: Path, folder: Path) -> None:
        self.command, self.data, self.folder = command, data, folder

    def design(self, area: str) -> Design:
        """All of an area's samples, as a learner sees them."""
        path = self.folder / "table.smodel"
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            stack, samples = (
                self._ecuador() if area == "ecuador" else self._woodriver() if area == "woodriver" else self._demo(area)
            )
            training = self._run(
                "preparesamples", "TRAINING", "samples.gpkg", FACTORS=stack, VALIDATION_PERCENT=0, **samples
            )
            self._run("trainlr", "MODEL", path.name, FACTORS=stack, TRAINING=training)
        with path.open("rb") as file:
            model = model_file.read(file, path.name)
        assert isinstance(model, LearnerModel)
        return model.recipe.design(model.rows)[1]

    def _ecuador(self) -> tuple[Path, dict[str, object]]:
        source = self.data / "ecuador"
        return source / "ta.tif", {
            "INVENTORY": source / "lsl.gpkg",
            "PRESENCE": "lslpts = 'TRUE'",
            "ABSENCE": "lslpts = 'FALSE'",
        }

    def _woodriver(self) -> tuple[Path, dict[str, object]]:
        source = self.data / "woodriver"
        lines = [source / f"{name}.shp" for name in ("rivers", "canals", "major.roads")]
        units = source / "soils.gpkg", "GroupSymbol"
        stack = self._stack(source / "land.surface.tif", lines, units, [source / "alluvium.thickness.tif"], [])
        return stack, {"INVENTORY": source / "pod.wells.gpkg"}

    def _demo(self, area: str) -> tuple[Path, dict[str, object]]:
        source = self._run("demodata", "FOLDER", "source")
        lines = [source / f"{name}.gpkg" for name in ("rivers", "faults", "roads")]
        stack = self._stack(source / "dem.tif", lines, None, [], [source / "lithology.tif", source / "landuse.tif"])
        return stack, {"INVENTORY": source / f"{area.removeprefix('demo-')}.gpkg", "MAX_CELLS": 5}

    def _stack(
        self, dem: Path, lines: list[Path], units: tuple[Path, str] | None, layers: list[Path], classes: list[Path]
    ) -> Path:
        layers = [*layers, self._run("terrainfactors", "OUTPUT", "terrain.tif", DEM=dem, DERIVE=TERRAIN.split(","))]
        for line in lines:
            layers.append(
                self._run("distance", "OUTPUT", f"{line.stem}.tif", INPUT=line, REFERENCE=dem, NAME=line.stem)
            )
        if units:
            classes = [self._run("categories", "OUTPUT", "units.tif", INPUT=units[0], FIELD=units[1], REFERENCE=dem)]
        return self._run("stackfactors", "OUTPUT", "stack.tif", LAYERS=layers, CATEGORICAL=classes, REFERENCE=dem)

    def _run(self, algorithm: str, output: str, name: str, **parameters: object) -> Path:
        path = self.folder / name
        if not path.exists():
            pairs = [
                f"{key}={item}"
                for key, value in {**parameters, output: path}.items()
                for item in (value if isinstance(value, list) else [value])
            ]
            command = [self.command, "run", f"susceptibility:{algorithm}", "--", *pairs]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return path
