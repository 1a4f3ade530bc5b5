"""A match as it is written down. A saved game is a recording that is not finished."""

from typing import NamedTuple

from msgspec import Struct

from parlour.tetraswap.commands import Command
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.players import HUMAN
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
    # Only a round over the network has these two. Both sides play the same set-up, so it cannot say who
    # sat where.
    names: tuple[str, ...] = ()  # one for each seat
    seat: int | None = None  # the seat of the side that made this recording, or None for a watcher

    @property
    def own_seat(self) -> int | None:
        """The seat whose play is the player's own. None if they only watched, or if there is no telling."""
        people = [seat for seat, player in enumerate(self.setup.players) if player == HUMAN]
        if self.names:
            return self.seat if self.seat in people else None
        return people[0] if len(people) == 1 else None

    @property
    def shown_seat(self) -> int:
        """The seat to show or review unless another is asked for: this side's, or failing that the first."""
        return self.seat or self.own_seat or 0
