"""How well maps and models do on data that they have not seen."""
