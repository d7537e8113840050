"""The files of the demo area. The toolbox reads this while it loads, so it imports nothing heavy."""

from ..i18n import noop

# By result key: the file's name, and what it holds.
FILES = {
    "DEM": ("dem.tif", noop("Elevation")),
    "LANDUSE": ("landuse.tif", noop("Land use")),
    "LITHOLOGY": ("lithology.tif", noop("Lithology")),
    "UNITS": ("lithology.gpkg", noop("Geological map")),
    "RIVERS": ("rivers.gpkg", noop("Rivers")),
    "FAULTS": ("faults.gpkg", noop("Faults")),
    "ROADS": ("roads.gpkg", noop("Roads")),
    "GAUGES": ("gauges.gpkg", noop("Rain gauges")),
    "SPRINGS": ("springs.gpkg", noop("Springs")),
    "GULLIES": ("gullies.gpkg", noop("Gullies")),
    "SPRINGS_PROBABILITY": ("springs_probability.tif", noop("True probability of a spring")),
    "GULLIES_PROBABILITY": ("gullies_probability.tif", noop("True probability of a gully")),
}
