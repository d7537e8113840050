"""A synthetic study area whose true susceptibility is known."""
