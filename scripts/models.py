"""Write the three models of the toolbox, which follow three published studies."""

from __future__ import annotations

from typing import Any, NamedTuple

from application import start
from model_builder import Builder, Step

from susceptibility_mapper.algorithms.framework import common
from susceptibility_mapper.algorithms.samples import sampling
from susceptibility_mapper.algorithms.workflows.published import path_of

LANE = 2  # columns for each method: its steps, and their outputs beside them


class Prepared(NamedTuple):
    """The wires that every study starts from."""

    stack: Any
    classed: Any
    training: Any
    validation: Any
    seed: Any


def prepare(model: Builder) -> Prepared:
    layers, categorical = (model.input(each, (index, 0)) for index, each in enumerate(common.stack_layers()))
    mask = model.input(common.mask("The area that was surveyed. Samples and maps are confined to it."), (2, 0))
    inventory = model.input(sampling.inventory(), (4, 0))
    presence, absence = (model.input(each, (5, 0.3 + 0.6 * index)) for index, each in enumerate(sampling.outcomes()))
    seed = model.input(common.seed(), (5, 1.6))
    note = "Puts every factor on the first layer's grid, under its band's or file's name.", (0, 1)
    stack = model.step("stackfactors", "Stack", (1, 1), comment=note, LAYERS=layers, CATEGORICAL=categorical, MASK=mask)
    note = "Five natural classes for each measurement. Type your own in this step's manual breaks.", (0, 2)
    classed = model.step("classifyfactors", "Classes", (1, 2), comment=note, FACTORS=stack["OUTPUT"])
    samples = model.step(
        "preparesamples",
        "Samples",
        (4, 2),
        comment=("70% of the features train, and 30% validate. Only the last steps see those.", (3, 1.9)),
        INVENTORY=inventory,
        FACTORS=stack["OUTPUT"],
        PRESENCE=presence,
        ABSENCE=absence,
        SEED=seed,
    )
    return Prepared(stack["OUTPUT"], classed["OUTPUT"], samples["TRAINING"], samples["VALIDATION"], seed)


def collinearity(model: Builder, data: Prepared) -> None:
    note = "Leave out any factor with a VIF above 10, and run again.", (6, 2.8)
    keep = {"TABLE": ("VIF table", (6, 3.4))}
    model.step("multicollinearity", "VIF", (5, 3), keep, note, FACTORS=data.stack, TRAINING=data.training)


def weights(model: Builder, data: Prepared, algorithm: str, name: str, column: float) -> Step:
    keep = {"TABLE": (f"{name} table", (column + 1, 3.3))}
    return model.step(algorithm, name, (column, 3), keep, FACTORS=data.classed, TRAINING=data.training)


def learn(model: Builder, data: Prepared, learner: str, name: str, column: float, **settings: Any) -> Step:
    keep = {} if "WEIGHTS" in settings else {"IMPORTANCE": (f"{name} importance", (column + 1, 4.5))}
    values = {"FACTORS": data.stack, "TRAINING": data.training, "SEED": data.seed, **settings}
    return model.step(f"train{learner}", f"Train {name}", (column, 4.2), keep, **values)


def draw(model: Builder, data: Prepared, fitted: Step, name: str, column: float) -> Any:
    keep = {"OUTPUT": (f"{name} map", (column + 1, 5.5))}
    step = model.step("generatemap", f"Map {name}", (column, 5.2), keep, MODEL=fitted["MODEL"], FACTORS=data.stack)
    return step["OUTPUT"]


def zone(model: Builder, scores: Any, name: str, column: float) -> Any:
    keep = {"OUTPUT": (f"{name} zones", (column + 1, 6.5))}
    return model.step("classifymap", f"Zone {name}", (column, 6.2), keep, MAP=scores)["OUTPUT"]


def judge(model: Builder, data: Prepared, algorithm: str, column: float, note: str, **values: Any) -> None:
    name = algorithm.upper()
    keep = {"TABLE": (f"{name} table", (column + 1, 7.8)), "REPORT": (f"{name} report", (column + 1, 8.2))}
    model.step(algorithm, name, (column, 7.6), keep, (note, (column - 1, 7.8)), SAMPLES=data.validation, **values)


def booshehr() -> Builder:
    model = Builder("Booshehr")
    data, maps = prepare(model), {}
    tables = {"FR": "frequencyratio", "CF": "certaintyfactor", "EBF": "evidentialbelief"}
    for index, (prefix, algorithm) in enumerate(tables.items()):
        table = weights(model, data, algorithm, prefix, 2 * LANE * index + 0.5)
        for lane, learner in enumerate(("rf", "lmt"), 2 * index):
            name = f"{prefix}-{learner.upper()}"
            fitted = learn(model, data, learner, name, LANE * lane, WEIGHTS=table["MODEL"])
            maps[name] = draw(model, data, fitted, name, LANE * lane)
    zone(model, maps["CF-RF"], "CF-RF", 2 * LANE)
    note = "The three forests see nearly the same data. Read the paired tests before ranking them."
    judge(model, data, "roc", 6, note, MAPS=list(maps.values()), TRAINING=data.training)
    return model


def kabgian() -> Builder:
    model = Builder("Kabgian")
    data, maps = prepare(model), []
    collinearity(model, data)
    table = weights(model, data, "indexofentropy", "Entropy", 1)
    for lane, (kernel, name) in enumerate({"linear": "Linear", "sigmoid": "Sigmoid", "rbf": "RBF"}.items()):
        fitted = learn(model, data, "svm", f"{name} SVM", LANE * lane, WEIGHTS=table["MODEL"], KERNEL=kernel)
        maps.append(draw(model, data, fitted, f"{name} SVM", LANE * lane))
        zone(model, maps[-1], f"{name} SVM", LANE * lane)
    note = "The weights come from the training samples alone, so these figures are truly held out."
    judge(model, data, "roc", 3, note, MAPS=maps, TRAINING=data.training)
    return model


def shahroud() -> Builder:
    model = Builder("Shahroud")
    data = prepare(model)
    collinearity(model, data)
    fitted = {"WoE": weights(model, data, "weightsofevidence", "WoE", 0)}
    for lane, learner in enumerate(("rf", "brt", "mars"), 1):
        fitted[learner.upper()] = learn(model, data, learner, learner.upper(), LANE * lane)
    maps = [draw(model, data, step, name, LANE * lane) for lane, (name, step) in enumerate(fitted.items())]
    zones = [zone(model, scores, name, LANE * lane) for lane, (name, scores) in enumerate(zip(fitted, maps))]
    note = "Each gully counts as one piece of evidence, however many cells it covers."
    judge(model, data, "roc", 1.5, note, MAPS=maps, TRAINING=data.training)
    judge(model, data, "scai", 5.5, "On a good map the index falls from the lowest zone to the highest.", ZONES=zones)
    return model


if __name__ == "__main__":
    start()
    for build in (booshehr, kabgian, shahroud):
        build().save(path_of(build.__name__))
