"""What decides a game that nobody chose: a fresh seed, or the date. All else that is random follows."""

import os
from datetime import datetime
from typing import NamedTuple

SHORT_SEEDS = 1_000_000  # six digits can be read out to a friend


class Today(NamedTuple):
    """The player's own date."""

    daily: str  # as it names the daily game, such as "2026-03-14"
    local: int  # as `date.toordinal` counts it, by which practice comes due
    minutes_left: int = 24 * 60  # until the next day


def fresh_seed() -> int:
    """An unpredictable seed."""
    return int.from_bytes(os.urandom(8)) % SHORT_SEEDS


def today() -> Today:
    """Read the date from the system's clock."""
    now = datetime.now().astimezone()
    return Today(now.date().isoformat(), now.toordinal(), (24 - now.hour) * 60 - now.minute)
