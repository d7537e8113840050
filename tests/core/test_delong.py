import numpy as np
import pytest
from support import build
from support.programs import in_r, rscript

from susceptibility_mapper.core.validation.delong import Placements


def test_agrees_with_proc():
    rng = np.random.default_rng(0)
    presence, groups = np.arange(130) < 55, np.arange(130)
    first = (rng.normal(size=130) + presence).round(1)
    second = (first + rng.normal(size=130)).round(1)
    curves = ";".join(f"{n} <- roc({in_r(presence)}, {in_r(s)}, quiet=TRUE)" for n, s in (("a", first), ("b", second)))
    theirs = rscript("pROC", f"{curves}; c(auc(a), sqrt(var(a)), ci.auc(a)[c(1, 3)], roc.test(a, b)$p.value)")
    a, b = (Placements.of(presence, scores, groups) for scores in (first, second))
    estimate = a.estimate()
    assert [estimate.value, estimate.se, *estimate.interval(), (a - b).estimate().p(0)] == pytest.approx(theirs)


@pytest.mark.parametrize(("polygons", "largest"), [(40, 10), (12, 14)])
def test_the_interval_covers_chance_on_polygons_and_smooth_noise(polygons, largest):
    rng, covered, naive = np.random.default_rng(0), 0, 0
    fields = [build.smooth((300, 300), seed, 6) for seed in range(10)]
    for trial in range(1000):
        field, corners, sides = (
            fields[trial % 10],
            rng.integers(0, 285, (polygons, 2)),
            rng.integers(2, largest, polygons),
        )
        parts = [field[row : row + side, col : col + side].ravel() for (row, col), side in zip(corners, sides)]
        count = sum(map(len, parts))
        scores, presence = np.concatenate([*parts, rng.choice(field.ravel(), count)]), np.arange(2 * count) < count
        groups = np.append(np.repeat(np.arange(polygons), sides**2), polygons + np.arange(count))
        low, high = Placements.of(presence, scores, groups).estimate().interval()
        covered += low <= 0.5 <= high
        naive += Placements.of(presence, scores, np.arange(2 * count)).estimate().p(0.5) > 0.05
    assert 930 <= covered <= 975 and naive < 500
