"""A real scheduler and two worker processes on loopback. They have the core from `pip install`, and no QGIS."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import numpy as np
import package
import pytest
from support import build

distributed = pytest.importorskip("distributed")


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    for path in [*package.shipped(), "pyproject.toml"]:
        (folder / "clone" / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(package.ROOT / path, folder / "clone" / path)
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", folder / "site"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, folder / "clone"], check=True)
    (folder / "site" / "qgis.py").write_text("raise ImportError")
    return folder / "site"


@contextmanager
def started(site, workers):
    address, environment = free_address(), {**os.environ, "PYTHONPATH": str(site)}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    commands = [["distributed.cli.dask_scheduler", *local, "--port", address.rpartition(":")[2]]]
    commands += [["distributed.cli.dask_worker", address, *local, "--nthreads", "1", "--no-nanny"]] * workers
    with ExitStack() as running:
        processes = []
        for command in commands:
            process = subprocess.Popen(
                [sys.executable, "-m", *command], env=environment, cwd=site, stderr=subprocess.DEVNULL
            )
            processes.append(running.enter_context(process))
            running.callback(process.kill)
        with distributed.Client(address, timeout=120, set_as_default=False) as client:
            if workers:
                client.wait_for_workers(workers, timeout=120)
        yield SimpleNamespace(address=address, processes=processes)


@pytest.fixture(scope="module")
def job(run, chain, tmp_path_factory):
    folder, bands = tmp_path_factory.mktemp("job"), build.read(chain.stack)
    stack = build.raster(folder / "stack.tif", np.float32(np.tile(list(bands.values()), (1, 3, 9))), names=list(bands))
    model = run(
        "trainrf", FACTORS=chain.stack, TRAINING=chain.training, WEIGHTS=chain.fr, TREES=20, MODEL=folder / "m.smodel"
    )
    return {"MODEL": model["MODEL"], "FACTORS": stack}


def killing(process):
    from qgis.core import QgsProcessingFeedback

    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent > 20 and process.kill())
    return feedback


def test_maps_are_identical_and_outlive_a_worker(run, refused, installed, job, out, monkeypatch):
    from osgeo import gdal
    from qgis.core import QgsRasterLayer

    monkeypatch.setattr("susceptibility_mapper.core.raster.stack.BLOCK", 64)

    def maps(**options):
        result = run("generatemap", **job, **options, OUTPUT=out / "map.tif", UNCERTAINTY=out / "doubt.tif")
        return [build.band(result[key]) for key in ("OUTPUT", "UNCERTAINTY")]

    expected, failing = maps(), {**job, "OUTPUT": out / "never.tif"}
    with started(installed, 2) as cluster:
        scheduler, first, _ = cluster.processes
        np.testing.assert_array_equal(maps(SCHEDULER=cluster.address), expected)
        np.testing.assert_array_equal(maps(SCHEDULER=cluster.address, feedback=killing(first)), expected)
        assert first.poll() is not None
        gdal.Translate("/vsimem/private.tif", job["FACTORS"]).FlushCache()
        message = refused(
            "generatemap", **{**failing, "FACTORS": QgsRasterLayer("/vsimem/private.tif")}, SCHEDULER=cluster.address
        )
        assert "A worker cannot read /vsimem/private.tif" in message
        monkeypatch.setattr("susceptibility_mapper.core.mapping.cluster.CONNECT_SECONDS", 3)
        assert "was lost" in refused("generatemap", **failing, SCHEDULER=cluster.address, feedback=killing(scheduler))
    assert not (out / "never.tif").exists()


def test_no_scheduler_and_no_worker(stops, installed, monkeypatch):
    monkeypatch.setattr("susceptibility_mapper.core.mapping.cluster.IDLE_SECONDS", 0)
    with started(installed, 0) as cluster:
        assert "has no workers" in stops("generatemap", SCHEDULER=cluster.address)
    monkeypatch.setattr("susceptibility_mapper.core.mapping.cluster.CONNECT_SECONDS", 1)
    for address in (cluster.address, "nonsense://127.0.0.1"):
        assert f"No Dask scheduler answers at {address}" in stops("generatemap", SCHEDULER=address)
