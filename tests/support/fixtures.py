"""Fixtures for all tests. QGIS is the real one."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from . import build
from .programs import Console


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).resolve().parents[3] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real study areas are not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def provider():
    from application import start

    return start()


class Result(dict):
    """An algorithm's results, with its `log`."""

    log = ""


@pytest.fixture(scope="session")
def run(provider):
    """`run("roc", MAPS=[...], ...)` goes through `processing.run`. Paths may be `Path`s."""
    import processing
    from qgis.core import QgsProcessingFeedback

    def plain(value):
        return (
            [plain(item) for item in value]
            if isinstance(value, list)
            else str(value)
            if isinstance(value, Path)
            else value
        )

    def run(algorithm, feedback=None, context=None, **parameters):
        feedback = feedback or QgsProcessingFeedback()
        name = algorithm if ":" in algorithm else f"susceptibility:{algorithm}"
        parameters = {key: plain(value) for key, value in parameters.items()}
        result = Result(processing.run(name, parameters, feedback=feedback, context=context))
        result.log = feedback.textLog()
        return result

    return run


@pytest.fixture(scope="session")
def refused(run):
    """Like `run`, for what must stop. Gives the message."""
    from qgis.core import QgsProcessingException

    def refused(algorithm, **parameters):
        with pytest.raises(QgsProcessingException) as caught:
            run(algorithm, **parameters)
        assert "Traceback" not in str(caught.value)
        return str(caught.value)

    return refused


@pytest.fixture(scope="session")
def area(run, tmp_path_factory):
    """A small study area where `slope` and `rock` matter: its `stack`, `classed`, `training` and `validation`."""
    folder, shape, rng = tmp_path_factory.mktemp("area"), (90, 110), np.random.default_rng(0)
    slope, noise = 20 + 6 * build.smooth(shape, 1), build.smooth(shape, 2)
    aspect = np.degrees(np.arctan2(build.smooth(shape, 3), build.smooth(shape, 4))) % 360
    rock = np.digitize(build.smooth(shape, 5, 6), [-0.5, 0.5]).astype(np.uint8) + 1
    slope[:6, :9] = np.nan
    chance = np.nan_to_num(np.exp((slope - 20) / 4 + 1.5 * (rock == 2))).astype(float).ravel()
    cells = rng.choice(chance.size, 150, replace=False, p=chance / chance.sum())
    files = SimpleNamespace(folder=folder, shape=shape)
    files.inventory = build.vector(folder / "springs.gpkg", [build.point(*divmod(c, shape[1])) for c in cells])
    files.layers = [
        build.raster(folder / f"{n}.tif", v) for n, v in (("slope", slope), ("noise", noise), ("aspect", aspect))
    ]
    files.rock = build.raster(folder / "rock.tif", rock, labels={1: "Shale", 2: "Limestone", 3: "Granite"})
    files.stack = run("stackfactors", LAYERS=files.layers, CATEGORICAL=[files.rock], OUTPUT=folder / "stack.tif")[
        "OUTPUT"
    ]
    files.classed = run("classifyfactors", FACTORS=files.stack, OUTPUT=folder / "classed.tif")["OUTPUT"]
    files.training, files.validation = str(folder / "training.gpkg"), str(folder / "validation.gpkg")
    run(
        "preparesamples",
        INVENTORY=files.inventory,
        FACTORS=files.stack,
        TRAINING=files.training,
        VALIDATION=files.validation,
    )
    return files


@pytest.fixture(scope="session")
def console(tmp_path_factory):
    return Console(tmp_path_factory.mktemp("profile"))
