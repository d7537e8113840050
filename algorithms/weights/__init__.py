"""The bivariate weights tables."""
