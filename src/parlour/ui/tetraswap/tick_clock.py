"""Turning the time between frames into whole ticks, so that a game is the same at any frame rate."""

from parlour.tetraswap.timing import TICKS_PER_SECOND

SLACK = 1e-6  # A tick counts as due this much early, so that rounding never holds one back.


class TickClock:
    """A counter of ticks, which carries the part of one that a frame leaves over into the next."""

    def __init__(self) -> None:
        self._owed = 0.0

    def ticks_in(self, seconds: float) -> range:
        """The ticks that fall due as some time passes."""
        self._owed += seconds * TICKS_PER_SECOND
        due = int(self._owed + SLACK)
        self._owed -= due
        return range(due)
