"""What must not change a result."""

import numpy as np
import pytest
from osgeo import ogr
from support import build
from support.calls import LEARNERS, WEIGHTS, contents, translated

LAYOUTS = [["TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16"], ["BLOCKYSIZE=1", "COMPRESS=LZW", "INTERLEAVE=PIXEL"]]


def shuffled_features(source, path, rng, east=0.0, north=0.0):
    dataset = ogr.Open(source)
    features = list(dataset.GetLayer(0))
    features = [features[index] for index in rng.permutation(len(features))]
    points = [f"POINT({f.GetGeometryRef().GetX() + east} {f.GetGeometryRef().GetY() + north})" for f in features]
    return build.vector(path, points, **{name: [feature[name] for feature in features] for name in features[0].items()})


@pytest.mark.parametrize(("seed", "name"), list(enumerate([*WEIGHTS, *LEARNERS])))
def test_a_map_depends_on_neither_blocks_threads_nor_any_order(run, calls, mapped, chain, out, monkeypatch, seed, name):
    rng, settings = (
        np.random.default_rng(seed),
        {"KERNEL": "rbf", "COST": 2, "GAMMA": 0.2} if name == "trainsvm" else {},
    )

    def made(stack, inventory, threads):
        samples = run("preparesamples", INVENTORY=inventory, FACTORS=stack, TRAINING=out / "samples.gpkg")["TRAINING"]
        factors = run("classifyfactors", FACTORS=stack, OUTPUT=out / "c.tif")["OUTPUT"] if name in WEIGHTS else stack
        samples = shuffled_features(samples, out / f"shuffled-{threads}.gpkg", rng)
        model = run(
            name,
            **{**calls.inputs[name], **settings, "FACTORS": factors, "TRAINING": samples},
            THREADS=threads,
            MODEL=out / "m.smodel",
        )
        return mapped(model["MODEL"], stack, THREADS=threads).values

    expected = made(chain.stack, chain.inventory, 1)
    monkeypatch.setattr("susceptibility_mapper.core.raster.stack.BLOCK", int(rng.choice([16, 32, 64])))
    stack = translated(
        out / "other.tif", chain.stack, bandList=(rng.permutation(4) + 1).tolist(), creationOptions=LAYOUTS[seed % 2]
    )
    found = made(stack, shuffled_features(chain.inventory, out / "other.gpkg", rng), 3)
    np.testing.assert_allclose(found, expected, rtol=0, atol=5e-6 * (name == "trainsvm"))
    np.testing.assert_array_equal(mapped(out / "m.smodel", stack, THREADS=1).values, found)


@pytest.mark.parametrize("seed", range(3))
def test_tables_do_not_change_when_the_grid_is_shifted(run, chain, tmp_path, seed):
    rng = np.random.default_rng(seed)

    def tables(folder, east, north):
        folder.mkdir()
        corners = [build.WEST + east, build.NORTH + north, build.WEST + east + 1100, build.NORTH + north - 900]
        stack = translated(tmp_path / "stack.tif", chain.stack, outputBounds=corners)
        inventory = shuffled_features(chain.inventory, tmp_path / f"{folder.name}.gpkg", rng, east, north)
        run("study", INVENTORY=inventory, LAYERS=[stack], METHODS="woe,lr", FOLDS=3, FOLDER=folder)
        return contents(folder / "tables")

    assert tables(tmp_path / "here", 0, 0) == tables(tmp_path / "there", *rng.uniform(-9000, 9000, 2))
    zones, weights = (build.records(tmp_path / "here" / "tables" / f"{name}.csv") for name in ("zones", "weights_woe"))
    assert sum(row["cells"] for row in zones) / 2 == sum(row["cells"] for row in weights) / 4 == 90 * 110 - 54
