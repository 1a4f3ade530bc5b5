"""Blitz: two minutes, for score, with the swap meter.

Pairs do not come by the clock, since a good player would run out of elements. The well is topped up instead.
"""

from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.meter import MeteredWell
from parlour.tetraswap.timing import TICKS_PER_SECOND

STOCK = 64  # how many elements the well is topped up to


class TimeUp(Event, frozen=True):
    """The game is over, because its time has run out."""


class BlitzWell(MeteredWell):
    """A well that is kept stocked, and cannot be lost."""

    @property
    def waited(self) -> int:
        """No pair is ever due here, so none waits."""
        return 0

    def _admit_pairs(self) -> list[Event]:
        """Nothing enters during a clear, so that a chain runs as the player planned it."""
        happened: list[Event] = []
        while self.feed and not self.clearing and self._short_of_a_pair() and self.stack.places():
            happened += self._enter(self.feed.pair)
            self.feed = self.feed.rest()
        return happened

    def _short_of_a_pair(self) -> bool:
        return sum(map(len, self.stack.columns)) + 2 <= STOCK


class BlitzMatch(Match):
    """One well, until the time is up."""

    well_type = BlitzWell
    time_limit = 120 * TICKS_PER_SECOND

    @property
    def winner(self) -> None:
        """A game alone has no winner."""
        return None

    def tick(self) -> list[list[Event]]:
        """Play one tick, and return what happened in the well."""
        (happened,) = super().tick()
        if not self.over and self.ticks >= self.time_limit:
            self.over = True
            happened.append(TimeUp())
        return [happened]
