"""Marking a good swap for a player who has been idle for a while."""

from parlour.tetraswap.board import Cell
from parlour.tetraswap.search.suggestion import good_swap
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.well import Well

IDLE_TICKS = 4 * TICKS_PER_SECOND


class Suggestions:
    """The swap that is marked, if any. It stays until the player swaps, or something clears."""

    def __init__(self) -> None:
        self.marks: tuple[Cell, ...] = ()
        self._swaps = 0
        self._idle_since = 0  # a tick

    def follow(self, well: Well, swaps: int) -> None:
        """Keep up with a well, in which the player has made so many swaps."""
        if swaps != self._swaps or well.clearing:
            self.marks, self._swaps, self._idle_since = (), swaps, well.ticks
        elif not self.marks and well.ticks - self._idle_since >= IDLE_TICKS:
            self.marks, self._idle_since = good_swap(well), well.ticks
