import numpy as np
import pytest
from scipy.spatial.distance import cdist
from support import build


@pytest.fixture
def prepared(run, area, tmp_path):
    def prepared(inventory=area.inventory, **parameters):
        files = {name: tmp_path / f"{name}.csv" for name in ("TRAINING", "VALIDATION")}
        run("preparesamples", INVENTORY=inventory, FACTORS=area.stack, **parameters, **files)
        return [build.records(path) for path in files.values()]

    return prepared


@pytest.fixture
def gullies(tmp_path):
    boxes = [build.box(10 + 8 * row, 10 + 9 * col, 1 + row % 4, 3) for row in range(8) for col in range(10)]
    return build.vector(tmp_path / "gullies.gpkg", boxes, year=[2000 + index % 10 for index in range(80)])


def places(rows, presence):
    return [(row["x"], row["y"]) for row in rows if row["presence"] == presence]


@pytest.mark.parametrize(
    ("options", "least", "most"),
    [
        ({}, 24, 24),
        ({"SPLIT": "spatial"}, 18, 30),
        ({"SPLIT": "expression", "VALIDATION_EXPRESSION": "year >= 2008"}, 16, 16),
    ],
)
def test_a_split_keeps_features_whole(prepared, gullies, options, least, most):
    training, validation = prepared(gullies, **options)
    kept, held = ({row["feature"] for row in rows} - {None} for rows in (training, validation))
    assert not kept & held and len(kept | held) == 80 and least <= len(held) <= most
    assert len(places(training + validation, 1)) == len(places(training + validation, 0)) == 600
    assert len({(row["x"], row["y"]) for row in training + validation}) == 1200
    assert {row["role"] for row in validation} == {"validation"} and places(validation, 0)


def test_a_spatial_split_keeps_the_sides_apart(prepared):
    def gap(split):
        training, validation = prepared(SPLIT=split)
        return cdist(places(validation, 1), places(training, 1)).min(axis=1).mean()

    assert gap("spatial") > 1.5 * gap("random")


def test_ratio_buffer_mask_and_cap(prepared, gullies, tmp_path):
    mask = build.vector(tmp_path / "mask.gpkg", [build.box(0, 0, 90, 50)])
    rows, _ = prepared(gullies, MASK=mask, RATIO=2, BUFFER=25, MAX_CELLS=2, VALIDATION_PERCENT=0)
    assert len(places(rows, 1)) == 80 and len(places(rows, 0)) == 160
    assert max(row["x"] for row in rows) < build.WEST + 500 and cdist(places(rows, 0), places(rows, 1)).min() > 25


def test_absences_are_spread_evenly_and_follow_the_seed(prepared):
    first, again, other = (prepared(RATIO=20, VALIDATION_PERCENT=0, SEED=seed)[0] for seed in (1, 1, 2))
    assert first == again != other
    np.testing.assert_allclose(np.mean(places(first, 0), axis=0), [build.WEST + 553, build.NORTH - 452], atol=15)


def test_expressions_choose_occurrences_and_absences(prepared, gullies):
    rows, _ = prepared(gullies, PRESENCE="year > 2006", ABSENCE="year < 2002", VALIDATION_PERCENT=0, MAX_CELLS=1)
    assert (len(places(rows, 1)), len(places(rows, 0))) == (24, 16) and None not in {row["feature"] for row in rows}
