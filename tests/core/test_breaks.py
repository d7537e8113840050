from itertools import combinations

import numpy as np
import pytest
from support.programs import in_r, rscript

from susceptibility_mapper.core.classes.breaks import choose_breaks, fisher_jenks
from susceptibility_mapper.core.classes.codes import class_of
from susceptibility_mapper.core.classes.labels import COMPASS
from susceptibility_mapper.core.classes.summary import Summary


def breaks_of(values, method, classes, blocks=1):
    summary = Summary()
    for part in np.array_split(np.float32(values), blocks):
        summary.add(part)
    return choose_breaks(summary, method, classes)


def scatter(values, classes):
    return sum(values[classes == each].var() * (classes == each).sum() for each in np.unique(classes))


@pytest.mark.parametrize("seed", range(20))
def test_natural_breaks_are_the_best_of_all(seed):
    rng = np.random.default_rng(seed)
    values, counts, classes = np.sort(rng.lognormal(0, 2, 11)), rng.integers(1, 9, 11), 2 + seed % 4

    def cost(starts):
        return scatter(values.repeat(counts), np.digitize(np.arange(11), starts).repeat(counts))

    assert cost(fisher_jenks(values, counts, classes)) == pytest.approx(
        min(map(cost, combinations(range(1, 11), classes - 1)))
    )


def test_natural_breaks_agree_with_classint():
    values = np.float32(np.random.default_rng(0).gamma(2, 10, 300)).round(2)
    theirs = rscript("classInt", f"classIntervals({in_r(values)}, 5, style='fisher')$brks")[1:-1]
    np.testing.assert_array_equal(
        np.digitize(values, np.float32(breaks_of(values, "natural", 5))), np.digitize(values, theirs)
    )


def test_a_far_outlier_costs_the_bulk_no_resolution():
    bulk = np.random.default_rng(0).normal(np.repeat([10, 11, 12], 50_000), 0.1)
    first, second, _ = breaks_of(np.append(bulk, 1e12), "natural", 4)
    assert 10.3 < first < 10.7 and 11.3 < second < 11.7


@pytest.mark.parametrize("method", ["natural", "quantile", "equal", "geometric", "stddev"])
def test_neither_order_nor_blocks_change_the_breaks(method):
    values = np.random.default_rng(1).lognormal(size=100_000)
    assert breaks_of(values, method, 5) == breaks_of(np.sort(values)[::-1], method, 5, blocks=17)


def test_the_simple_methods():
    values = np.random.default_rng(2).normal(50, 10, 200_000)
    np.testing.assert_allclose(breaks_of(values, "quantile", 4), np.percentile(values, [25, 50, 75]), atol=0.02)
    np.testing.assert_allclose(breaks_of(values, "stddev", 4), [40, 50, 60], atol=0.1)
    assert breaks_of([0, 3, 100], "equal", 4) == (25, 50, 75)
    skewed = np.exp(values / 10)
    widths = np.diff([skewed.min(), *breaks_of(skewed, "geometric", 5), skewed.max()])
    np.testing.assert_allclose(widths[1:] / widths[:-1], widths[1] / widths[0], rtol=1e-3)


def test_a_class_holds_its_lower_bound_and_north_wraps():
    assert class_of(np.float32([0.1, 0.099, 0.3]), [0.1, 0.3], "continuous").tolist() == [2, 1, 3]
    directions = np.float32([-1, 0, 22.4, 22.5, 180, 337.4, 337.5, 360])
    assert class_of(directions, COMPASS, "circular").tolist() == [1, 2, 2, 3, 6, 9, 2, 2]
