"""Applying a model to every cell."""
