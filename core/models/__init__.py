"""Models: how they are fitted, applied and stored."""
