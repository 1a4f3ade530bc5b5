"""Seeds for games that nobody chose. All other chance follows from a seed."""

import os

SHORT_SEEDS = 1_000_000  # six digits can be read out to a friend


def fresh_seed() -> int:
    """An unpredictable seed."""
    return int.from_bytes(os.urandom(8)) % SHORT_SEEDS
