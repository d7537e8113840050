"""What logistic regression, MARS and the logistic model tree all promise."""

import copy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.utils.estimator_checks import parametrize_with_checks
from support.equations import Log, design_of, reference_table, reload, train

import susceptibility_mapper
from susceptibility_mapper.core.errors import Cancelled
from susceptibility_mapper.core.learners.lmt.estimator import LMTClassifier
from susceptibility_mapper.core.learners.mars.estimator import MARSClassifier
from susceptibility_mapper.core.progress import Progress
from susceptibility_mapper.core.state import Damaged

each_learner = pytest.mark.parametrize("name", ["lr", "mars", "lmt"])


@parametrize_with_checks([LMTClassifier(), MARSClassifier()])
def test_estimator_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("kind", [LMTClassifier, MARSClassifier])
def test_estimators_have_the_learners_defaults_and_take_category_codes(kind):
    design, estimator = reference_table(1, 300, nominal=True), kind(categorical=[4])
    assert kind.learner.complete({}).items() <= estimator.get_params().items()
    x = design.x * [1, 1, 1, 1, 10] + [0, 0, 0, 0, 7]
    estimator.fit(x, np.where(design.y, "spring", "dry"), groups=np.arange(300) // 2)
    assert estimator.model_.columns[4].levels == ("7", "17", "27")
    assert ((estimator.predict(x) == "spring") == (estimator.model_.predict(design.x) > 0.5)).all()
    with pytest.raises(ValueError, match="not seen"):
        estimator.predict(design.x)


@each_learner
@pytest.mark.parametrize("seed", range(40))
def test_awkward_tables_give_scores_that_survive_saving(name, seed):
    rng = np.random.default_rng(seed)
    rows = int(rng.choice([2, 3, 6, 20, 70]))
    kinds = [
        rng.integers(0, 4, rows),
        rng.normal(size=rows) * 10.0 ** rng.integers(-25, 26),
        np.full(rows, 0.1),
        rng.integers(0, 3, rows) + 1e6,
        rng.standard_cauchy(rows),
    ]
    chosen = rng.integers(0, len(kinds), rng.integers(1, 7))
    x = np.column_stack([kinds[kind] for kind in chosen])
    y = rng.random(rows) < rng.random() if seed % 2 else x[:, 0] > np.median(x[:, 0])
    y[:2] = True, False
    design = design_of(x, y, dict.fromkeys(np.flatnonzero(chosen == 0), 5), 2 * (np.arange(rows) // (1 + seed % 3)) + y)
    far = np.vstack([design.x, *(np.where(chosen == 0, 4, value) for value in (-1e30, 1e30))]).astype(np.float32)
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        fit = train(name, design)
        scores = fit.predict(far)
    assert ((scores >= 0) & (scores <= 1)).all()
    assert (reload(fit).predict(np.asfortranarray(far)) == scores).all()
    assert fit.predict(far[1:2]) == pytest.approx(scores[1:2], abs=1e-12)


@each_learner
def test_units_do_not_matter(name):
    design = reference_table(3, 500, nominal=True)
    scaled = design_of(design.x * 2.0 ** np.array([-30, 30, 5, -12, 0]), design.y, {4: 3})
    assert train(name, scaled).predict(scaled.x) == pytest.approx(train(name, design).predict(design.x), abs=1e-6)


def places(content):
    """Every container in a state, with each of its keys."""
    for key, value in content.items() if isinstance(content, dict) else enumerate(content):
        yield content, key
        if isinstance(value, (dict, list)):
            yield from places(value)


@each_learner
def test_a_damaged_state_is_refused_or_harmless(name):
    design = reference_table(1, 600, nominal=True)
    fit, refused = train(name, design), 0
    state = copy.deepcopy(fit.state())
    for content, key in list(places(state)):
        sound = content[key]
        shifted = [sound[:-1], sound + sound.dtype.type(7)] if isinstance(sound, np.ndarray) else []
        for content[key] in [None, -2, 4, 10**6, "x", [], *shifted]:
            try:
                assert np.isfinite(reload(fit, state).predict(design.x)).all()
            except Damaged:
                refused += 1
        content[key] = sound
    assert refused > 30


@each_learner
@pytest.mark.parametrize("share", [0.1, 0.9])
def test_training_can_be_cancelled(name, share):
    design, log = reference_table(0, 300), Log()
    train(name, design, Progress(log))
    with pytest.raises(Cancelled):
        train(name, design, Progress(Log(stop=int(share * log.checks))))


def test_mapping_needs_neither_scipy_nor_scikit_learn():
    code = (
        "import sys; from susceptibility_mapper.core.learners import learner;"
        "[learner(name).fit for name in ('lr', 'mars', 'lmt')]; print({'scipy', 'sklearn'} & set(sys.modules))"
    )
    folder = Path(susceptibility_mapper.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).strip() == "set()"
