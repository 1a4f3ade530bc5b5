"""Tetraswap's screens."""
