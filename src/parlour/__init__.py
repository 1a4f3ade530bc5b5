"""Parlour: the card game War, and the speed puzzle Tetraswap."""

__version__ = "1.2.0"
