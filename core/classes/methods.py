"""The names of the ways to choose breaks. The provider imports this, so it needs no NumPy."""

METHODS = ("natural", "quantile", "equal", "geometric", "stddev", "manual")
DEFAULT_CLASSES = 5
