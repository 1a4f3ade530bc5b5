"""A match as it is written down. A saved game is a recording that is not finished."""

from typing import NamedTuple

from msgspec import Struct

from parlour.tetraswap.commands import Command
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.tally import Tally


class Entry(NamedTuple):
    """A command, given after `tick` ticks had been played."""

    tick: int
    player: int
    command: Command


class Result(Struct, frozen=True):
    """Where a match stood when it ended or was left. Playing the commands again must reach the same."""

    ticks: int
    finished: bool
    winner: int | None  # counted from 0
    tallies: tuple[Tally, ...]


class Recording(Struct, frozen=True):
    """A set-up, the commands in the order given, and the result that they are claimed to reach."""

    setup: Setup
    entries: tuple[Entry, ...]
    result: Result
