"""What decides a game that nobody chose: a fresh seed, or the date. All else that is random follows."""

import os
from datetime import UTC, datetime
from typing import NamedTuple

SHORT_SEEDS = 1_000_000  # six digits can be read out to a friend


class Today(NamedTuple):
    """The present day, by the two calendars that Parlour uses."""

    daily: str  # UTC's date, which names the daily game, so that it is the same all over the world
    local: int  # the player's own date, as `date.toordinal` counts it, by which practice comes due


def fresh_seed() -> int:
    """An unpredictable seed."""
    return int.from_bytes(os.urandom(8)) % SHORT_SEEDS


def today() -> Today:
    """Read the date from the system's clock."""
    now = datetime.now(UTC)
    return Today(now.date().isoformat(), now.astimezone().toordinal())
