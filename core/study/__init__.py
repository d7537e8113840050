"""A whole study, made of the same steps as the single algorithms."""
