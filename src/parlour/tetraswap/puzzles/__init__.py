"""Boards without a clock: puzzles and the tutorial's lessons."""
