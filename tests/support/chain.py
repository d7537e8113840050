"""Fixtures for trying one input on every algorithm."""

from types import SimpleNamespace

import numpy as np
import pytest

from support import build
from support.calls import Calls


@pytest.fixture(scope="session")
def chain(run, area, tmp_path_factory):
    """`area`, with raw layers of every kind and the output of each later step."""
    folder, rng = tmp_path_factory.mktemp("chain"), np.random.default_rng(1)
    files = SimpleNamespace(**vars(area))
    files.dem = build.raster(folder / "dem.tif", 900 + 40 * build.smooth(area.shape, 7))
    fault = f"LINESTRING({build.WEST + 33} {build.NORTH - 72},{build.WEST + 1010} {build.NORTH - 640})"
    files.faults = build.vector(folder / "faults.gpkg", [fault])
    units = [build.box(0, 0, 90, 50), build.box(0, 50, 90, 60)]
    files.units = build.vector(folder / "units.gpkg", units, unit=["Marl", "Tuff"])
    places = rng.integers(0, 90, (12, 2))
    files.stations = build.vector(
        folder / "stations.gpkg", [build.point(*place) for place in places], rain=(300.5 + places.sum(axis=1)).tolist()
    )
    files.fr = run("frequencyratio", FACTORS=area.classed, TRAINING=area.training, MODEL=folder / "fr.smodel")["MODEL"]
    files.lr = run("trainlr", FACTORS=area.stack, TRAINING=area.training, MODEL=folder / "lr.smodel")["MODEL"]
    files.map = run("generatemap", MODEL=files.fr, FACTORS=area.stack, OUTPUT=folder / "map.tif")["OUTPUT"]
    files.zones = run("classifymap", MAP=files.map, OUTPUT=folder / "zones.tif")["OUTPUT"]
    return files


@pytest.fixture(scope="session")
def calls(provider, chain):
    return Calls(provider, chain)


@pytest.fixture
def out(tmp_path):
    """An empty folder for outputs."""
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def stops(refused, calls, out):
    """Run an algorithm's valid call with some changes. It must stop and leave nothing. Gives the message."""

    def stops(name, **changes):
        try:
            message = refused(name, **calls.of(name, out, **changes))
        except BaseException as error:
            raise AssertionError(f"{name} with {changes}: {error}") from error
        assert not list(out.iterdir()), name
        return message

    return stops


@pytest.fixture
def stacked(run, tmp_path):
    """Stack rasters. The result also has the stack's `bands`."""

    def stacked(*layers, name="stacked.tif", **parameters):
        result = run("stackfactors", LAYERS=list(layers), **parameters, OUTPUT=tmp_path / name)
        result.bands = build.read(result["OUTPUT"])
        return result

    return stacked


@pytest.fixture
def mapped(run, tmp_path):
    """Apply a model to a stack. The result also has the map's `values`."""

    def mapped(model, stack, **parameters):
        result = run("generatemap", MODEL=model, FACTORS=stack, **parameters, OUTPUT=tmp_path / "mapped.tif")
        result.values = build.band(result["OUTPUT"])
        return result

    return mapped
