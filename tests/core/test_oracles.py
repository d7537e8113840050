"""The printed tables of the three studies. A figure is compared wherever the table's own numbers reproduce it."""

from itertools import groupby

import numpy as np
import pytest
from support import build

from susceptibility_mapper.core import weights
from susceptibility_mapper.core.raster.factor import Factor
from susceptibility_mapper.core.validation.confusion import Confusion
from susceptibility_mapper.core.validation.delong import Estimate
from susceptibility_mapper.core.validation.scai import scai
from susceptibility_mapper.core.weights.counts import Counts


@pytest.fixture
def oracle(shared_data):
    return lambda name: build.records(shared_data.parent / "oracles" / f"{name}.csv")


def tabulated(method, rows, cells, occurrences):
    """Each row with our figures for it."""
    for name, group in groupby(rows, lambda row: row["factor"]):
        group = list(group)
        columns = (np.array([row[column] for row in group]) for column in (cells, occurrences))
        (table,) = weights.rule(method).table([Counts(Factor(name), np.arange(len(group)), *columns)])
        for index, row in enumerate(group):
            yield row, {column: values[index] for column, values in table.items()}


def agreeing(pairs, printed, ours=None):
    """Compare each usable row, and count them."""
    usable = [(row, figures) for row, figures in pairs if row[f"{printed}_ok"] == 1]
    for row, figures in usable:
        assert figures[ours or printed] == pytest.approx(row[f"{printed}_printed"], abs=row[f"{printed}_tol"]), row
    return len(usable)


@pytest.mark.parametrize(
    ("method", "column", "cells", "count"),
    [("fr", "fr", "pixels_repaired", 81), ("cf", "cf", "pixels_repaired", 74), ("ebf", "bel", "pixels_printed", 77)],
)
def test_booshehr(oracle, method, column, cells, count):
    assert agreeing(tabulated(method, oracle("booshehr_tableA1"), cells, "wells_printed"), column) == count


def test_disbelief_and_uncertainty_of_booshehr(oracle):
    for row, figures in tabulated("ebf", oracle("booshehr_tableA1"), "pixels_repaired", "wells_printed"):
        if row["bel_ref"] + row["dis_ref"] <= 1:
            for name in ("bel", "dis", "unc", "pls"):
                assert figures[name] == pytest.approx(row[f"{name}_ref"], abs=1e-6)


def test_kabgian(oracle):
    rows = [{**row, "cells": max(1e5 * row["area_pct_printed"], 1)} for row in oracle("kabgian_table3_classes")]
    pairs = list(tabulated("ioe", rows, "cells", "springs_inferred"))
    assert agreeing(pairs, "fr") == agreeing(pairs, "pd") == 92
    by_factor = {row["factor"]: figures for row, figures in pairs}
    factors = [(row, by_factor[row["factor"]]) for row in oracle("kabgian_table3_factors") if row["reproduces"]]
    for printed, ours in (("h", "h"), ("hmax", "h_max"), ("i", "i"), ("v", "v")):
        assert agreeing(factors, printed, ours) == 13


def test_shahroud(oracle):
    """The study leaves two small terms out of each variance, which moves its studentised contrast by under 0.7%."""
    compared = 0
    for row, figures in tabulated("woe", oracle("shahroud_table3"), "pixels_printed", "gullies_printed"):
        if not row["gullies_printed"]:
            assert figures["contrast"] < 0
        elif row["reproduces"] and row["gullies_printed"] < row["total_gullies"]:
            assert figures["contrast"] == pytest.approx(row["c_printed"], abs=0.005)
            assert figures["studentised"] == pytest.approx(row["w_printed"], abs=0.005 + 0.007 * abs(row["w_printed"]))
            compared += 1
    assert compared == 42


def test_confusion_measures(oracle):
    for row in oracle("kabgian_table4"):
        measures = Confusion(*(row[f"{count}_inferred"] for count in Confusion._fields)).measures()
        percentages = {name: 100 * value for name, value in measures.items()}
        assert all(agreeing([(row, percentages)], name) for name in ("sensitivity", "specificity", "ppv", "npv"))
        assert percentages["accuracy"] == pytest.approx(row["accuracy_calc"])
    absent, present = oracle("shahroud_table4")[:2]
    counts = [row[f"predicted_{said}_printed"] for row, said in ((present, 1), (present, 0), (absent, 0), (absent, 1))]
    assert 1 - Confusion(*counts).measures()["specificity"] == pytest.approx(absent["error_printed"], abs=5e-5)


def test_intervals(oracle):
    for row in oracle("booshehr_table2") + oracle("shahroud_table6"):
        found = dict(zip(("ci_low", "ci_high"), Estimate(row["auc_printed"], row["se_printed"], np.inf).interval()))
        assert agreeing([(row, found)], "ci_low") and agreeing([(row, found)], "ci_high")


def test_scai_follows_shahrouds_definition_and_not_its_table(oracle):
    for _, rows in groupby(oracle("shahroud_table7"), lambda row: row["model"]):
        rows = list(rows)
        area, found = (sum(row[name] for row in rows) for name in ("area_km2_printed", "gully_cells_inferred"))
        for row in rows:
            index = scai(row["area_km2_printed"] / area, row["gully_cells_inferred"] / found)
            assert index == pytest.approx(row["scai_ref"], rel=2e-3)


def test_tolerance_and_vif_of_shahroud(oracle):
    """Two factors that are correlated so as to have the printed tolerance must get the printed VIF."""
    from susceptibility_mapper.core.collinearity import Collinearity
    from susceptibility_mapper.core.progress import SILENT

    first, other = np.array([[1, 1, -1, -1], [1, -1, 1, -1]], np.float32)
    for row in oracle("shahroud_table2"):
        second = np.sqrt(1 - row["tolerance_printed"]) * first + np.sqrt(row["tolerance_printed"]) * other
        table = Collinearity([Factor("a"), Factor("b")], np.float32([first, second]), SILENT).table()
        assert agreeing([(row, {"vif": table["vif"][0]})], "vif")
