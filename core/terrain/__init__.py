"""Conditioning factors from a digital elevation model."""
