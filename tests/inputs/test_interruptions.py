"""Cancelling, killing, a full disk, and runs that overlap."""

import os
import resource
import signal
import subprocess
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from osgeo import gdal, ogr, osr
from support.calls import contents

from susceptibility_mapper.provider import ALGORITHMS

IDS = [algorithm.ID for algorithm in ALGORITHMS]


def open_files(*folders):
    links = (os.path.realpath(link) for link in Path("/proc/self/fd").iterdir())
    return [link for link in links if link.startswith(tuple(map(str, folders)))]


@pytest.fixture
def cancel_at(monkeypatch):
    """Has the user press Cancel just before the run looks for the nth time. Gives the list that counts the looks."""
    from susceptibility_mapper.algorithms.framework.job import _Feedback

    asked = _Feedback.cancelled

    def cancel_at(turn):
        looks = []

        def cancelled(self):
            looks.append(None)
            if len(looks) == turn:
                self._feedback.cancel()
            return asked(self)

        monkeypatch.setattr(_Feedback, "cancelled", cancelled)
        return looks

    return cancel_at


@pytest.mark.parametrize("name", IDS)
def test_cancelling_leaves_the_earlier_outputs(run, refused, calls, out, cancel_at, name):
    call, looks = {**calls.of(name, out), "THREADS": 1}, cancel_at(None)
    run(name, **call)
    before, count = contents(out), len(looks)
    assert count > 1
    for turn in {1, count // 2, count * 9 // 10}:
        cancel_at(turn)
        refused(name, **call)
        assert contents(out) == before and not open_files(out)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("name", IDS)
def test_a_full_disk_leaves_the_earlier_outputs(run, refused, calls, out, name):
    """No file may grow past a limit, so writes fail as they do on a full disk."""
    run(name, **calls.of(name, out))
    before, usual = contents(out), resource.getrlimit(resource.RLIMIT_FSIZE)
    largest = max(len(content) for path, content in before.items() if content and not path.endswith(".qml"))
    # A GeoPackage's last bytes are its spatial index, which it can do without.
    for room in (40, largest // 2, largest - 20)[: 2 if name == "demodata" else 3]:
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
        try:
            message = refused(name, **calls.of(name, out))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        assert "written" in message and contents(out) == before and not open_files(out), room


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_process_that_is_stopped_leaves_no_result(console, out, how):
    (out / "dem.tif").write_text("earlier")
    command = console.command("demodata", "--json", SIZE=6000, FOLDER=out)
    with subprocess.Popen(
        command, env=console.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        while process.poll() is None and not list(out.glob(".unfinished-*")):
            time.sleep(0.01)
        process.send_signal(how)
    assert process.returncode and (out / "dem.tif").read_text() == "earlier"
    assert [path.name for path in out.iterdir() if how == signal.SIGINT or not path.name.startswith(".")] == ["dem.tif"]


def test_runs_at_once_do_not_disturb_each_other(provider, calls, tmp_path):
    from qgis.core import QgsProcessingContext, QgsProcessingFeedback

    names = ["terrainfactors", "classifyfactors", "trainrf", "trainsvm", "generatemap", "roc"]

    def work(folder, name):
        (folder := folder / name).mkdir(parents=True)
        parameters = {**calls.inputs[name], **calls.outputs(name, folder, reports=True)}
        assert provider.algorithm(name).create().run(parameters, QgsProcessingContext(), QgsProcessingFeedback())[1]
        return contents(folder)

    alone = [work(tmp_path / "alone", name) for name in names]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(work, [tmp_path / "a"] * 6 + [tmp_path / "b"] * 6, names * 2))
    assert together == alone * 2


@pytest.mark.parametrize("raising", [False, True])
def test_global_state_is_left_as_other_plugins_set_it(run, stops, calls, out, tmp_path, raising):
    import matplotlib
    import numpy as np
    from threadpoolctl import threadpool_info

    def state():
        modes = [module.GetUseExceptions() for module in (gdal, ogr, osr)]
        options = gdal.GetCacheMax(), gdal.GetConfigOptions() if hasattr(gdal, "GetConfigOptions") else None
        threads = [each["num_threads"] for each in threadpool_info()]
        return (
            modes,
            options,
            threads,
            list(warnings.filters),
            np.geterr(),
            dict.copy(matplotlib.rcParams),
            dict(os.environ),
        )

    def work():
        run("study", **calls.of("study", out, METHODS="svm,rf", TREES=5, FOLDER=tmp_path / "study"))
        for path in out.iterdir():
            path.unlink()
        (tmp_path / "cut.tif").write_bytes(Path(calls.inputs["classifymap"]["MAP"]).read_bytes()[:3000])
        assert "cut" in stops("classifymap", MAP=tmp_path / "cut.tif")

    work()  # Libraries set their own state as they are first imported.
    usual = [module.GetUseExceptions() for module in (gdal, ogr, osr)]
    try:
        for module in (gdal, ogr, osr)[:: 1 if raising else -1]:
            module.UseExceptions() if raising else module.DontUseExceptions()
        before = state()
        work()
        assert state() == before
    finally:
        for module, mode in reversed(list(zip((gdal, ogr, osr), usual))):
            module.UseExceptions() if mode else module.DontUseExceptions()
