"""What decides a game that nobody chose: a fresh seed, or the date. All other chance follows from those."""

import os
from datetime import UTC, datetime

SHORT_SEEDS = 1_000_000  # six digits can be read out to a friend


def fresh_seed() -> int:
    """An unpredictable seed."""
    return int.from_bytes(os.urandom(8)) % SHORT_SEEDS


def today() -> str:
    """The date that names the daily game. It is UTC's, so that it is the same all over the world."""
    return datetime.now(UTC).date().isoformat()
