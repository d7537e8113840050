"""Conditioning factors from vector layers."""
