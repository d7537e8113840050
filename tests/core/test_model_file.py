import contextlib
import io
import json
import os
import shlex
import subprocess
import tracemalloc
import zipfile

import numpy as np
import pytest
from support import models

from susceptibility_mapper.core import limits
from susceptibility_mapper.core.errors import UserError
from susceptibility_mapper.core.models import archive, file

KINDS = ["ebf", "rf", "brt", "svm", "lmt", "mars", "ioe-lr", "ensemble"]
CELLS = models.rows(300, 2)


def saved(model):
    content = io.BytesIO()
    file.write(model, content)
    return content.getvalue()


def opened(content):
    return file.read(io.BytesIO(content), "“m”")


def rewritten(content):
    """With a valid checksum, as someone who means harm would write it."""
    out = io.BytesIO()
    archive.write(content, out)
    return out.getvalue()


@pytest.mark.parametrize("method", models.METHODS)
def test_a_model_survives_a_round_trip(method):
    model = models.fitted(method)
    again = opened(saved(model))
    assert again.method == method and saved(again) == saved(model)
    np.testing.assert_array_equal(again.predict(CELLS), model.predict(CELLS))


def test_files_pass_between_the_oldest_and_the_newest_libraries(tmp_path):
    if not (other := os.environ.get("OTHER_PYTHON")):
        pytest.skip("OTHER_PYTHON does not name the Python of a second QGIS")
    mine, theirs = tmp_path / "mine", tmp_path / "theirs"
    mine.mkdir(), theirs.mkdir()
    models.save_all(mine)
    code = "import runpy, sys; sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"
    subprocess.run([*shlex.split(other), "-c", code, models.__file__, mine, theirs], check=True)
    np.testing.assert_allclose(
        np.load(theirs / "scores.npy"), [models.score_all(mine), models.score_all(theirs)], atol=1e-5
    )


def test_entropy_changes_what_a_machine_sees():
    assert np.abs(models.fitted("ioe-svm").predict(CELLS) - models.fitted("fr-svm").predict(CELLS)).mean() > 0.02


def test_files_that_are_no_whole_model_are_refused():
    content = saved(models.fitted("fr"))
    edited = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(edited, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"Marl", b"Clay"))
    for broken in (b"", b"slope,1\n", content[:-30], content[: len(content) // 2], edited.getvalue(), rewritten({})):
        with pytest.raises(UserError, match="“m” is not a model"):
            opened(broken)
    with pytest.raises(UserError, match="newer"):
        opened(rewritten({"format": file.FORMAT, "version": file.VERSION + 1}))


def test_sizes_are_checked_before_anything_is_unpacked():
    def zipped(text):
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target:
            for name, data in ((archive.CONTENT, text), (archive.ARRAYS, bytes(800)), (archive.CHECKSUM, b"")):
                target.writestr(name, data)
        return out.getvalue()

    array = {"$array": "float64", "shape": [100], "offset": 0}
    texts = [" " * (limits.MODEL_TEXT_BYTES + 1), "[" * 100_000, json.dumps({**array, "shape": [2**30] * 3})]
    bombs = [zipped(text) for text in (*texts, json.dumps([array] * 20_000), json.dumps({**array, "$array": "object"}))]
    tracemalloc.start()
    for bomb in bombs:
        with pytest.raises(UserError):
            opened(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8e6


def places(content):
    for key, value in content.items() if isinstance(content, dict) else enumerate(content):
        yield content, key
        if isinstance(value, (dict, list)):
            yield from places(value)


def spoiled(value, rng):
    if isinstance(value, np.ndarray) and value.size and rng.random() < 0.8:
        value = value.copy()
        with np.errstate(all="ignore"):
            value.flat[rng.integers(value.size)] = np.array(
                rng.choice([-2, -1, 0, 1, 3, 999, 2**31 - 1, 1e29, np.nan])
            ).astype(value.dtype)
        return value if rng.random() < 0.8 else value[1:]
    others = [
        None,
        -1,
        0,
        1,
        2,
        10**30,
        1e308,
        float("nan"),
        True,
        "",
        "rf",
        [],
        {},
        [[]],
        np.zeros(0),
        np.ones((2, 2)),
    ]
    return others[rng.integers(len(others))]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("method", KINDS)
def test_a_forged_file_is_refused_or_harmless(method):
    original, rng, refusals = saved(models.fitted(method)), np.random.default_rng(0), 0
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", 150))):
        content = archive.read(io.BytesIO(original))[0]
        spots = list(places(content))
        arrays = [(parent, key) for parent, key in spots if isinstance(parent[key], np.ndarray)]
        spots = arrays if rng.random() < 0.5 else spots
        parent, key = spots[rng.integers(len(spots))]
        parent[key] = spoiled(parent[key], rng)
        try:
            model = opened(rewritten(content))
            if {factor.key for factor in model.factors} <= {factor.key for factor in CELLS.factors}:
                assert np.isfinite(model.scorer(10**9)(list(CELLS.conformed(model.factors).values))).all(), key
        except UserError:
            refusals += 1
    assert refusals > 30


def test_damaged_bytes_are_refused_or_change_nothing():
    original, rng = saved(models.fitted("rf")), np.random.default_rng(0)
    for _ in range(500):
        content = bytearray(original)
        content[rng.choice([rng.integers(60), -rng.integers(1, 200), rng.integers(len(content))])] = rng.integers(256)
        with contextlib.suppress(UserError):
            assert saved(opened(bytes(content))) == original
