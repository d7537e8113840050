"""Grids, and reading and writing rasters in blocks."""
