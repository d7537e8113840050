"""Susceptibility Mapper."""
