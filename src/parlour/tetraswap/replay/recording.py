"""A match as it is written down. A saved game is a recording that is not finished."""

from typing import NamedTuple

from msgspec import Struct

from parlour.tetraswap.commands import Command
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.setup import Setup


class Entry(NamedTuple):
    """A command, given after `tick` ticks had been played."""

    tick: int
    seat: int
    command: Command


class Recording(Struct, frozen=True):
    """A set-up, the commands in the order given, and the result that they are claimed to reach."""

    setup: Setup
    entries: tuple[Entry, ...]
    result: MatchResult
