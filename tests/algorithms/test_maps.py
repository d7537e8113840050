"""Maps, zones and their validation."""

import numpy as np
import pytest
from osgeo import gdal
from sklearn import metrics
from support import build
from support.calls import LEARNERS, QUICK, WEIGHTS


def scores_at(path, samples):
    values, rows = build.band(path), build.records(samples)
    found = [values[int((build.NORTH - row["y"]) / 10), int((row["x"] - build.WEST) / 10)] for row in rows]
    return np.array([row["presence"] for row in rows], bool), np.array(found)


@pytest.mark.parametrize("name", [*WEIGHTS, *LEARNERS])
def test_every_method_maps_with_its_uncertainty_and_applicability(run, calls, mapped, chain, out, name):
    model = run(name, **calls.of(name, out))["MODEL"]
    result = mapped(model, chain.stack, UNCERTAINTY=out / "u.tif", APPLICABILITY=out / "a.tif")
    valid, doubt, inside = np.isfinite(build.band(chain.stack)), build.band(out / "u.tif"), build.band(out / "a.tif")
    assert all((np.isfinite(values) == valid).all() for values in (result.values, doubt, inside))
    assert np.nanmin(doubt) >= 0 and np.nanmax(doubt) > 0 and np.nanmean(inside) > 0.8
    assert name in WEIGHTS or 0 <= np.nanmin(result.values) < np.nanmax(result.values) <= 1
    assert metrics.roc_auc_score(*scores_at(result["OUTPUT"], chain.validation)) > 0.75


@pytest.mark.parametrize("name", LEARNERS)
def test_hybrids_are_named_and_recount_their_weights(run, calls, mapped, chain, out, name):
    other = run("frequencyratio", FACTORS=chain.classed, TRAINING=chain.validation, MODEL=out / "other.smodel")["MODEL"]
    maps = [
        mapped(run(name, **calls.of(name, out, WEIGHTS=table))["MODEL"], chain.stack) for table in (chain.fr, other)
    ]
    np.testing.assert_array_equal(maps[0].values, maps[1].values)
    assert list(build.read(maps[0]["OUTPUT"])) == [f"fr-{name[5:]}" + "-linear" * ("KERNEL" in QUICK.get(name, {}))]


def test_cells_unlike_any_sample_are_outside_the_area_of_applicability(stacked, mapped, chain, out):
    slope = np.float32(build.band(chain.layers[0]))
    slope[40:50] += 80
    stack = stacked(build.raster(out / "slope.tif", slope), *chain.layers[1:], chain.rock)["OUTPUT"]
    inside = build.band(mapped(chain.lr, stack, APPLICABILITY=out / "a.tif")["APPLICABILITY"])
    assert not inside[40:50].any() and inside[50:].mean() > 0.85


def test_belief_disbelief_and_uncertainty_add_up(run, calls, mapped, stops, chain, out):
    assert "evidential belief" in stops("generatemap", DISBELIEF=out / "dis.tif")
    files = {name: out / f"{name}.tif" for name in ("DISBELIEF", "UNCERTAINTY", "PLAUSIBILITY")}
    belief = mapped(run("evidentialbelief", **calls.of("evidentialbelief", out))["MODEL"], chain.stack, **files).values
    disbelief, doubt, plausibility = map(build.band, files.values())
    np.testing.assert_allclose([(belief + disbelief + doubt)[6:], (plausibility + disbelief)[6:]], 1, atol=1e-6)


def test_roc_agrees_with_scikit_learn(run, mapped, chain, out):
    files = {name: out / f"{name}.csv" for name in ("TABLE", "CURVES", "PAIRS")}
    maps = [mapped(chain.lr, chain.stack)["OUTPUT"], chain.map]
    result = run("roc", MAPS=maps, SAMPLES=chain.validation, TRAINING=chain.training, **files)
    rows = {(row["map"], row["role"]): row for row in build.records(files["TABLE"])}
    (presence, scores), row = scores_at(maps[0], chain.validation), rows["lr", "validation"]
    false, true, cuts = metrics.roc_curve(*scores_at(maps[0], chain.training))
    assert row["threshold"] == pytest.approx(cuts[(true - false).argmax()], abs=0.01)
    fit = rows["lr", "training"]
    assert fit["sensitivity"] + fit["specificity"] - 1 == pytest.approx((true - false).max())
    said = scores >= np.float32(row["threshold"])
    expected = {"sensitivity": metrics.recall_score, "ppv": metrics.precision_score, "kappa": metrics.cohen_kappa_score}
    assert [row[name] for name in expected] == pytest.approx([measure(presence, said) for measure in expected.values()])
    assert result["AUC"] == pytest.approx(row["auc"]) == pytest.approx(metrics.roc_auc_score(presence, scores))
    (pair,) = build.records(files["PAIRS"])
    assert pair["difference"] == pytest.approx(row["auc"] - rows["fr", "validation"]["auc"])
    assert {row["curve"] for row in build.records(files["CURVES"])} == {"roc", "success", "prediction"}


def test_without_absences_the_occurrences_meet_all_cells(run, chain, out):
    presence, scores = scores_at(chain.map, chain.validation)
    rows = [row for row in build.records(chain.validation) if row["presence"]]
    springs = build.vector(out / "springs.gpkg", [f"POINT({row['x']} {row['y']})" for row in rows])
    cells = (values := build.band(chain.map))[np.isfinite(values)]
    expected = metrics.roc_auc_score(np.arange(len(rows) + cells.size) < len(rows), np.append(scores[presence], cells))
    assert run("roc", MAPS=[chain.map], SAMPLES=springs, TABLE=out / "t.csv")["AUC"] == pytest.approx(expected)


def test_an_inventory_in_one_corner_is_also_scored_inside_its_hull(run, out):
    row, col = np.indices((100, 100))
    scores = build.raster(out / "map.tif", np.float32(-np.maximum(row, col)))
    springs = build.vector(out / "springs.gpkg", [build.point(r, c) for r in range(0, 31, 5) for c in range(0, 31, 5)])
    result = run("roc", MAPS=[scores], SAMPLES=springs, TABLE=out / "t.csv")
    (found,) = build.records(out / "t.csv")
    assert found["auc"] > 0.9 and found["auc_hull"] < 0.55 and "MASK" in result.log


def test_zones_and_scai(run, chain, out):
    run("classifymap", MAP=chain.map, METHOD="quantile", OUTPUT=out / "z.tif", TABLE=out / "z.csv")
    zones, rows = build.band(out / "z.tif"), build.records(out / "z.csv")
    assert [row["label"] for row in rows] == ["Very low", "Low", "Moderate", "High", "Very high"]
    assert [row["area_km2"] for row in rows] == pytest.approx([(zones == code).sum() / 1e4 for code in range(1, 6)])
    assert [row["area_percent"] for row in rows] == pytest.approx([20] * 5, abs=1)
    run("scai", ZONES=[out / "z.tif", chain.zones], SAMPLES=chain.validation, TABLE=out / "s.csv")
    presence, found = scores_at(out / "z.tif", chain.validation)
    rows = build.records(out / "s.csv")
    assert len(rows) == 10 and rows[4]["scai"] == pytest.approx(
        rows[4]["area_percent"] / 100 / (found[presence] == 5).mean()
    )


def test_a_large_map_is_tiled_and_has_overviews(mapped, chain, out):
    bands = build.read(chain.stack)
    stack = build.raster(out / "wide.tif", np.float32(np.tile(list(bands.values()), 20)), names=list(bands))
    dataset = gdal.Open(mapped(chain.fr, stack)["OUTPUT"])
    band = dataset.GetRasterBand(1)
    assert band.GetBlockSize() == [256, 256] and dataset.GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE")
    np.testing.assert_array_equal(band.GetOverview(0).ReadAsArray(), band.ReadAsArray()[::4, ::4])


def test_outputs_load_named_and_styled(provider, chain):
    import processing
    from qgis.core import QgsProject

    for name, given in (
        ("generatemap", {"MODEL": chain.fr, "FACTORS": chain.stack}),
        ("classifymap", {"MAP": chain.map}),
    ):
        processing.runAndLoadResults(f"susceptibility:{name}", {**given, "OUTPUT": "TEMPORARY_OUTPUT"})
    renderers = {layer.name(): layer.renderer() for layer in QgsProject.instance().mapLayers().values()}
    assert renderers["Susceptibility (fr)"].type() == "singlebandpseudocolor"
    assert [each.label[:8] for each in renderers["Zones (fr)"].classes()][::4] == ["Very low", "Very hig"]
    QgsProject.instance().clear()
