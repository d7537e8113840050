"""The parameters that several algorithms share."""

from __future__ import annotations

from ...core import limits
from ...core.classes.methods import DEFAULT_CLASSES, METHODS
from ...core.i18n import tr
from .parameters import POLYGON, Parameter, advanced, choice, layers, model, number, raster, string, vector

DEFAULT_SEED = 1

latest: dict[str, str] = {}
"""The file that each output was last written to."""


def factors(text: str = "", label: str = "") -> Parameter:
    return raster("FACTORS", label or tr("Factor stack"), text or tr("A raster with a named band for each factor."))


def use_factors() -> Parameter:
    text = tr("The names of the bands to use, with commas between them. Leave it empty to use all.")
    return advanced(string("USE_FACTORS", tr("Factors to use"), text))


def training(optional: bool = False, text: str = "") -> Parameter:
    text = text or tr(
        "The training samples from Prepare samples, or your own layer. A field called presence tells occurrences (1) "
        "from absences (0); without one, every feature is an occurrence."
    )
    return vector("TRAINING", tr("Training samples"), text, optional=optional)


def reference() -> Parameter:
    return raster("REFERENCE", tr("Reference raster"), tr("The output takes this raster's grid and CRS."))


def band_name(text: str) -> Parameter:
    return string("NAME", tr("Name"), text)


def mask(text: str) -> Parameter:
    return vector("MASK", tr("Study area"), text, [POLYGON], optional=True)


def nodata() -> Parameter:
    text = tr(
        "A value that means no data although the file does not declare it, such as -9999, or several with semicolons "
        "between. Enter none if such values are real measurements."
    )
    return advanced(string("NODATA", tr("Undeclared no-data value"), text))


def seed() -> Parameter:
    text = tr("The same inputs and seed always give the same result.")
    return advanced(number("SEED", tr("Random seed"), text, DEFAULT_SEED, 0))


def threads() -> Parameter:
    text = tr("How many processor cores to use; 0 means all. The result does not depend on it.")
    return advanced(number("THREADS", tr("Threads"), text, 0, 0, 1024))


def stack_layers() -> list[Parameter]:
    measured = tr("Rasters of measurements, such as slope, or whole stacks. A stack's bands keep their kinds.")
    categorical = tr("Rasters whose values are codes, such as lithology or land use.")
    return [
        layers("LAYERS", tr("Measured factors"), measured, optional=True),
        layers("CATEGORICAL", tr("Categorical factors"), categorical, optional=True),
    ]


def classing() -> list[Parameter]:
    text = tr(
        "natural: the breaks with the least variance within classes (Fisher–Jenks). quantile: equally many cells in "
        "each. equal: equal widths. geometric: widths that grow or shrink by one ratio. stddev: one standard deviation "
        "wide. manual: only the breaks that you give."
    )
    count = tr("There are fewer where the values allow no more.")
    return [
        choice("METHOD", tr("Class breaks"), text, METHODS, METHODS[0]),
        number("CLASSES", tr("Number of classes"), count, DEFAULT_CLASSES, 2, limits.CLASSES),
    ]


def class_rules() -> list[Parameter]:
    breaks = tr(
        "A line for each factor whose breaks you choose. The others follow the method. Sectors of aspect wrap around "
        "north unless 0 is a break."
    )
    groups = tr("A line for each group of categories to merge: the factor, the group's name, and the labels or codes.")
    return [
        string("BREAKS", tr("Manual breaks, as in  slope: 6; 14; 24"), breaks, lines=True),
        string("GROUPS", tr("Merged categories, as in  rock: Soft = Marl; Shale"), groups, lines=True),
    ]


def validation() -> Parameter:
    text = tr("The validation samples from Prepare samples, or your own layer. The model must not have seen them.")
    return vector("SAMPLES", tr("Validation samples"), text)


def any_model() -> Parameter:
    """A model is no layer that a list could offer, so the dialog starts with the one that was made last."""
    parameter = model("MODEL", tr("Model"), tr("A .smodel file from a weights table, a learner or an ensemble."))
    if "MODEL" in latest:
        parameter.setGuiDefaultValueOverride(latest["MODEL"])
    return parameter


def model_factors() -> Parameter:
    return factors(tr("A stack with the model's factors, under the same names. Other bands are passed over."))


def folds() -> Parameter:
    return number(
        "FOLDS", tr("Folds"), tr("Into how many parts the features are divided, each held out in turn."), 5, 2, 100
    )


def repeats(default: int) -> Parameter:
    text = tr("How many times the folds are drawn. More repeats give a steadier mean.")
    return number("REPEATS", tr("Repeats of the folds"), text, default, 1, 1000)


def names() -> Parameter:
    text = tr(
        "A name for each band, measured factors first, with commas between. By default a band keeps its own name, or "
        "takes its file's. Models match factors by these names."
    )
    return string("NAMES", tr("Names"), text)
