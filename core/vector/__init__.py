"""Features, and the cells that they cover."""
