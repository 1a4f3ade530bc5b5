"""Tetraswap's screens: playing, watching, puzzles and the tutorial."""
