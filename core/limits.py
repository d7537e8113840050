"""The largest inputs that are accepted. Each is well above real use, and is checked before the work starts."""

FACTORS = 256
CATEGORIES = 1024
CLASSES = 64
SAMPLES = 5_000_000
SAMPLE_VALUES = 200_000_000  # samples times factors
MODEL_BYTES = 2**30
MODEL_TEXT_BYTES = 2**25
ENSEMBLE_MEMBERS = 64
TYPED_CHARACTERS = 100_000
GRID_CELLS = 2**36
CATEGORY_CODE = 2**24  # Float32 holds every whole number up to this
