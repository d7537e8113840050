"""Several steps at once."""
