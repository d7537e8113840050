import numpy as np
import pytest
from support import build
from support.calls import WEIGHTS, factors_of
from support.programs import in_r, rscript

COLUMNS = ("fr", "cf", "bel dis unc pls", "w_plus w_minus contrast s_contrast studentised", "fr pd h h_max i v w")


@pytest.mark.parametrize(("name", "columns"), list(zip(WEIGHTS, COLUMNS)))
def test_tables_count_the_cells_and_the_occurrences(run, area, tmp_path, name, columns):
    files = {"TABLE": tmp_path / "table.csv", "WEIGHTED": tmp_path / "weighted.tif"}
    run(name, FACTORS=area.classed, TRAINING=area.training, **files)
    classes, weighted = build.read(area.classed), build.read(files["WEIGHTED"])
    valid, found = np.isfinite(classes["slope"]), np.zeros(area.shape, bool)
    for row in build.records(area.training):
        found[int((build.NORTH - row["y"]) / 10), int((row["x"] - build.WEST) / 10)] = row["presence"]
    rows = build.records(files["TABLE"])
    for row in rows:
        inside = valid & (classes[row["factor"]] == row["class"])
        assert (row["cells"], row["occurrences"]) == (inside.sum(), found[inside].sum())
        assert row["cells_percent"] == pytest.approx(100 * inside.sum() / valid.sum()) and set(columns.split()) < set(
            row
        )
        np.testing.assert_allclose(
            weighted[row["factor"]][inside], row[columns.split()[0]] * row.get("w", 1), atol=1e-6
        )
    assert sum(row["occurrences"] for row in rows) == 4 * 105
    assert [row["label"] for row in rows if row["factor"] == "rock"] == ["Shale", "Limestone", "Granite"]


def test_cloncurrys_published_weights_and_auc(run, shared_data, tmp_path):
    """The authors count 258 points in units of 1 km², and we count the 252 cells that hold them."""
    folder = shared_data / "cloncurry"
    deposits, table, model = folder / "IOCG_Deposits.shp", tmp_path / "table.csv", tmp_path / "woe.smodel"
    names = ["Dist2Breccia", "Dist2Fault", "FaultDensity", "StratNo"]
    stack = run(
        "stackfactors", CATEGORICAL=[folder / "response" / f"{name}.tif" for name in names], OUTPUT=tmp_path / "s.tif"
    )
    run("weightsofevidence", FACTORS=stack["OUTPUT"], TRAINING=deposits, TABLE=table, MODEL=model)
    ours = {(row["factor"], row["class"]): row for row in build.records(table)}
    for name in names:
        for row in build.records(folder / "response" / f"{name}_CT.csv"):
            assert ours[name, row["CLASS"]]["w_plus"] == pytest.approx(row["WPLUS"], abs=0.06 + 0.1 * row["S_WPLUS"])
    posterior = run("generatemap", MODEL=model, FACTORS=stack["OUTPUT"], OUTPUT=tmp_path / "map.tif")["OUTPUT"]
    assert run("roc", MAPS=[posterior], SAMPLES=deposits, TABLE=table)["AUC"] == pytest.approx(0.7145, abs=0.005)

    for name, kind, prefix in (("StratNo", "CT", ""), ("Dist2Breccia", "CA", "asc_"), ("FaultDensity", "CD", "desc_")):
        stack = run("stackfactors", CATEGORICAL=[folder / "weights" / f"{name}.tif"], OUTPUT=tmp_path / "one.tif")
        run("weightsofevidence", FACTORS=stack["OUTPUT"], TRAINING=deposits, TABLE=table)
        ours = {row["class"]: row for row in build.records(table)}
        assert all(row["w_plus"] < 0 for row in ours.values() if not row["occurrences"])
        for row in build.records(folder / "weights" / f"{name}_{kind}.csv"):
            if 0 < row["NO_POINTS"] < 250:
                assert ours[row["CLASS"]][f"{prefix}w_plus"] == pytest.approx(
                    row["WPLUS"], abs=0.05 + 0.4 * row["S_WPLUS"]
                )


def test_polygons_count_once_in_the_studentised_contrast(run, area, tmp_path):
    boxes = [build.box(8 + 9 * row, 10 + 9 * col, 3, 3) for row in range(8) for col in range(5)]
    run(
        "weightsofevidence",
        FACTORS=area.classed,
        TRAINING=build.vector(tmp_path / "g.gpkg", boxes),
        TABLE=tmp_path / "t.csv",
    )
    rows = [row for row in build.records(tmp_path / "t.csv") if row["factor"] == "rock"]
    assert all(2.3 < row["studentised"] / row["studentised_by_feature"] < 3.1 for row in rows)


def test_agterberg_cheng_notices_a_factor_that_is_given_twice(run, area, tmp_path):
    def test(*layers):
        stack = run("stackfactors", LAYERS=list(layers), NAMES="a,b", OUTPUT=tmp_path / "s.tif")["OUTPUT"]
        classed = run("classifyfactors", FACTORS=stack, OUTPUT=tmp_path / "c.tif")["OUTPUT"]
        result = run("weightsofevidence", FACTORS=classed, TRAINING=area.inventory, MODEL=tmp_path / "m.smodel")
        return result["INDEPENDENCE_Z"], result["OBSERVED_OVER_EXPECTED"]

    (apart, fair), (twice, inflated) = test(*area.layers[:2]), test(area.layers[0], area.layers[0])
    assert apart < 1.645 < twice and inflated < 0.85 < fair


def test_vif_agrees_with_car(run, tmp_path):
    rng = np.random.default_rng(0)
    a, rock = rng.normal(size=(12, 15)).astype(np.float32), rng.integers(1, 4, (12, 15)).astype(np.uint8)
    b = np.float32(a + (rock == 2) + 0.4 * rng.normal(size=a.shape))
    layers = [build.raster(tmp_path / f"{name}.tif", values) for name, values in (("a", a), ("b", b), ("rock", rock))]
    stack = run("stackfactors", LAYERS=layers[:2], CATEGORICAL=layers[2:], OUTPUT=tmp_path / "s.tif")["OUTPUT"]
    rows = build.records(run("multicollinearity", FACTORS=stack, TABLE=tmp_path / "t.csv")["TABLE"])
    data = f"a <- {in_r(a.ravel().round(5))}; b <- {in_r(b.ravel().round(5))}; r <- factor({in_r(rock.ravel())})"
    assert [row["gvif"] for row in rows] == pytest.approx(
        rscript("car", f"{data}; vif(lm(1:180 ~ a + b + r))[, 1]"), rel=1e-3
    )
    assert rows[0]["tolerance"] == pytest.approx(1 / rows[0]["gvif"])


def test_a_class_table_that_is_empty_or_misspelt(run, stops, calls, out, tmp_path):
    (table := tmp_path / "classes.csv").write_text(header := "Factor;Class;Label;Lower;Upper;Members\r\n")
    assert "has no classes" in stops("classifyfactors", CLASS_TABLE=table)
    table.write_text(f"{header}slope;1;;;7,5;\r\nslope;2;;7,5;;\r\nnoize;1;;;0;\r\n")
    assert "rows for noize" in run("classifyfactors", **calls.of("classifyfactors", out, CLASS_TABLE=table)).log
    assert factors_of(out / "OUTPUT.tif")["slope"].breaks == (7.5,)


def test_manual_classes_and_a_table_that_is_edited_and_fed_back(run, area, tmp_path):
    def classes(**parameters):
        run("classifyfactors", FACTORS=area.stack, **parameters, OUTPUT=tmp_path / "c.tif", TABLE=tmp_path / "t.csv")
        return build.read(tmp_path / "c.tif")

    typed, raw = classes(BREAKS="slope: 15; 25", GROUPS="rock: Hard = Limestone; granite"), build.read(area.stack)
    np.testing.assert_array_equal(typed["slope"][6:], np.digitize(raw["slope"][6:], [15, 25]) + 1)
    np.testing.assert_array_equal(typed["rock"], np.minimum(raw["rock"], 2))
    (tmp_path / "edited.csv").write_text((tmp_path / "t.csv").read_text("utf-8").replace(",25,", ",22.5,"), "utf-8")
    fed = classes(CLASS_TABLE=tmp_path / "edited.csv", METHOD="manual")
    np.testing.assert_array_equal(fed["slope"][6:], np.digitize(raw["slope"][6:], [15, 22.5]) + 1)
    np.testing.assert_array_equal(
        [fed[name] for name in ("rock", "noise", "aspect")], [typed[n] for n in ("rock", "noise", "aspect")]
    )
