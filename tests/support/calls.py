"""A small valid call of every algorithm, so that one bad input can be tried wherever it can be given."""

from pathlib import Path

from osgeo import gdal

WEIGHTS = ("frequencyratio", "certaintyfactor", "evidentialbelief", "weightsofevidence", "indexofentropy")
LEARNERS = ("trainrf", "trainlmt", "trainsvm", "trainbrt", "trainmars", "trainlr")
QUICK = {"trainrf": {"TREES": 10}, "trainbrt": {"TREES": 10}, "trainsvm": {"KERNEL": "linear"}}
_SUFFIXES = {"rasterDestination": ".tif", "sink": ".csv", "folderDestination": ""}


def inputs_of(files):
    """By algorithm, for the files of the fixture `chain`."""
    derived = {"REFERENCE": files.dem}
    training = {"FACTORS": files.stack, "TRAINING": files.training}
    refit = {"MODEL": files.fr, **training, "FOLDS": 2}
    return {
        "terrainfactors": {"DEM": files.dem, "DERIVE": "slope,twi"},
        "distance": {"INPUT": files.faults, **derived},
        "linedensity": {"INPUT": files.faults, **derived},
        "categories": {"INPUT": files.units, "FIELD": "unit", **derived},
        "kriging": {"INPUT": files.stations, "FIELD": "rain", **derived},
        "stackfactors": {"LAYERS": files.layers, "CATEGORICAL": [files.rock]},
        "classifyfactors": {"FACTORS": files.stack},
        "multicollinearity": training,
        "preparesamples": {"INVENTORY": files.inventory, "FACTORS": files.stack},
        **{name: {**training, "FACTORS": files.classed} for name in WEIGHTS},
        **{name: {**training, **QUICK.get(name, {})} for name in LEARNERS},
        "ensemble": {"MODELS": [files.fr, files.lr], **training, "FOLDS": 2},
        "generatemap": {"MODEL": files.fr, "FACTORS": files.stack},
        "classifymap": {"MAP": files.map},
        "explain": refit,
        "roc": {"MAPS": [files.map], "SAMPLES": files.validation},
        "scai": {"ZONES": [files.zones], "SAMPLES": files.validation},
        "crossvalidate": {**refit, "REPEATS": 1},
        "study": {"INVENTORY": files.inventory, "LAYERS": files.layers, "METHODS": "fr", "FOLDS": 2},
        "demodata": {"SIZE": 64},
    }


class Calls:
    def __init__(self, provider, files):
        self.inputs = inputs_of(files)
        self._algorithms = {algorithm.name(): algorithm for algorithm in provider.algorithms()}

    def definitions(self, name):
        return self._algorithms[name].parameterDefinitions()

    def outputs(self, name, folder, reports=False):
        """A file in `folder` for each output that the dialog makes unasked."""
        return {
            each.name(): str(folder / f"{each.name()}{_SUFFIXES.get(each.type(), '.' + each.defaultFileExtension())}")
            for each in self.definitions(name)
            if each.isDestination() and each.createByDefault() and (reports or each.name() != "REPORT")
        }

    def of(self, name, folder, **changes):
        return {**self.inputs[name], **self.outputs(name, folder), **changes}

    def taking(self, kind):
        """Each algorithm and parameter of this kind, with a function that makes a value for it from one item."""
        for name in self.inputs:
            for each in self.definitions(name):
                if kind_of(each) == kind:
                    yield name, each.name(), (lambda item: [item]) if each.type() == "multilayer" else lambda item: item


def kind_of(definition):
    from qgis.core import QgsProcessing

    if definition.type() != "multilayer":
        return definition.type()
    types = QgsProcessing.SourceType
    return {types.TypeRaster: "raster", types.TypeFile: "file"}.get(definition.layerType(), "source")


def contents(folder):
    """Every file and folder under `folder`, hidden ones too, with the files' bytes."""
    return {str(p.relative_to(folder)): p.is_file() and p.read_bytes() for p in sorted(Path(folder).rglob("*"))}


def edited(path, edit):
    """Call `edit` with the open raster."""
    dataset = gdal.Open(str(path), gdal.GA_Update)
    edit(dataset)
    dataset.FlushCache()
    return str(path)


def translated(target, source, **options):
    gdal.Translate(str(target), str(source), **options).FlushCache()
    return str(target)


def factors_of(path):
    from susceptibility_mapper.core.raster.stack import Stack

    return {factor.name: factor for factor in Stack.open(str(path)).factors}
