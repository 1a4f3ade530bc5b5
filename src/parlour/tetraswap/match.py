"""A match: a well for each player, all kept to the same tick, until one of them is lost."""

from copy import copy
from typing import Self

from msgspec import Struct

from parlour.rng import Generator
from parlour.tetraswap.commands import Command
from parlour.tetraswap.events import Event
from parlour.tetraswap.feed import Feed
from parlour.tetraswap.score import Tally
from parlour.tetraswap.setup import Setup, streams
from parlour.tetraswap.well import Well


class MatchResult(Struct, frozen=True):
    """Where a match stands. Playing the same commands again must reach the same result."""

    ticks: int
    finished: bool
    winner: int | None  # a seat
    tallies: tuple[Tally, ...]


class Match:
    """A game in play, wholly decided by its set-up and the commands. `copy.copy` gives an independent one.

    The commands of a tick come first, through `apply`, and `tick` then does the rest. Seats count from 0.
    `modes.start_match` makes the right kind of match for a set-up.
    """

    well_type = Well  # A mode with rules of its own subclasses both the match and the well.

    def __init__(self, setup: Setup, feed: Feed | None) -> None:
        places = streams(setup.seed).places
        self.setup = setup
        self.wells = [
            self.well_type(setup.timing, setup.board, feed, Generator(places)) for _ in setup.players
        ]
        self.over = False

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), wells=[copy(well) for well in self.wells])
        return twin

    @property
    def ticks(self) -> int:
        """How many ticks have been played."""
        return self.wells[0].ticks

    @property
    def winner(self) -> int | None:
        """The last seat standing. None while the match lasts, in a solo game, and if all lost together."""
        standing = [seat for seat, well in enumerate(self.wells) if not well.lost]
        return standing[0] if self.over and standing else None

    @property
    def result(self) -> MatchResult:
        """Where the match stands."""
        return MatchResult(self.ticks, self.over, self.winner, tuple(well.tally for well in self.wells))

    def apply(self, seat: int, command: Command) -> list[Event]:
        """Carry out one player's command, as part of the coming tick."""
        return [] if self.over else self.wells[seat].apply(command)

    def tick(self) -> list[list[Event]]:
        """Play one tick, and return what happened in each well."""
        happened = [[] if self.over else well.tick() for well in self.wells]
        self.over = any(well.lost for well in self.wells)
        return happened
