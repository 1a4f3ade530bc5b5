"""Tetraswap in the window."""
