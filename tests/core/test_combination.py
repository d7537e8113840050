"""Each bivariate map against its rule of combination, applied factor by factor as the textbooks write it."""

from functools import reduce

import numpy as np
import pytest

from susceptibility_mapper.core import weights
from susceptibility_mapper.core.raster.factor import Factor
from susceptibility_mapper.core.weights.counts import Counts


def counted(cells, occurrences):
    return Counts(Factor("f"), np.arange(len(cells)), np.array(cells), np.array(occurrences))


def mapped(method, counts, classes, layer=""):
    rule = weights.rule(method)
    return rule.combine(sum(terms[row] for terms, row in zip(rule.terms(counts), classes)).T, counts[0], layer)


def mycin(x, y):
    opposed = (x + y) / (1 - np.minimum(abs(x), abs(y)))
    return np.where((x >= 0) & (y >= 0), x + y - x * y, np.where((x < 0) & (y < 0), x + y + x * y, opposed))


def dempster(first, second):
    (b, s, u), (c, t, v) = first, second
    return np.array([b * c + b * v + u * c, s * t + s * v + u * t, u * v]) / (1 - b * t - s * c)


@pytest.mark.parametrize("seed", range(10))
def test_maps_follow_their_rules(seed):
    rng = np.random.default_rng(seed)
    counts = [
        counted(rng.multinomial(10**5, [0.2] * 5), 5 + rng.multinomial(175, rng.dirichlet([3] * 5))) for _ in range(4)
    ]
    classes = rng.integers(0, 5, (4, 50))

    def figures(method, column):
        return np.array([table[column][row] for table, row in zip(weights.rule(method).table(counts), classes)])

    def check(method, expected, layer=""):
        np.testing.assert_allclose(mapped(method, counts, classes, layer), expected, rtol=1e-9, atol=1e-12)

    check("fr", figures("fr", "fr").sum(axis=0))
    check("ioe", (figures("ioe", "fr") * figures("ioe", "w")).sum(axis=0))
    check("cf", reduce(mycin, figures("cf", "cf")))
    odds = 200 / (10**5 - 200) * np.exp(figures("woe", "w_plus").sum(axis=0))
    check("woe", odds / (1 + odds))
    check("woe", odds / (1 + odds) * np.sqrt(1 / 200 + (figures("woe", "s_w_plus") ** 2).sum(axis=0)), "uncertainty")
    belief, disbelief, doubt = reduce(dempster, np.stack([figures("ebf", name) for name in ("bel", "dis", "unc")], 1))
    for layer, expected in {
        "": belief,
        "disbelief": disbelief,
        "uncertainty": doubt,
        "plausibility": 1 - disbelief,
    }.items():
        check("ebf", expected, layer)


@pytest.mark.parametrize("method", weights.METHODS)
@pytest.mark.parametrize(
    ("cells", "occurrences"),
    [([5, 4995, 5000], [0, 10, 20]), ([5000, 4000, 1000], [0, 0, 30]), ([4997, 5000, 3], [0, 27, 3])],
    ids=["a small barren class", "a class with all", "three cells that are all occurrences"],
)
def test_extreme_classes_neither_blank_a_cell_nor_flatten_the_other_factor(method, cells, occurrences):
    counts = [counted(cells, occurrences), counted([4000, 3000, 3000], [4, 10, 16])]
    scores = mapped(method, counts, np.indices((3, 3)).reshape(2, -1)).reshape(3, 3)
    assert np.isfinite(scores).all() and (np.diff(scores, axis=1) > 0).all() and (scores[0] < scores[2]).all()
    table = weights.rule("woe").table(counts)[0]
    assert table["w_plus"][0] < 0 < table["w_plus"][2] and np.isfinite(table["studentised"]).all()


def test_fifteen_favourable_factors_still_rank_cells():
    counts = [counted([1000, 9000], [70, 30])] * 15
    for method in ("cf", "woe", "ebf"):
        assert (np.diff(mapped(method, counts, np.tri(16, 15, -1, int).T)) < 0).all()
