"""Cutting factors and maps into classes."""
