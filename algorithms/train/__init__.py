"""The machine learning methods."""
