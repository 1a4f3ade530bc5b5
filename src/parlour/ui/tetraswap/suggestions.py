"""Marking a good swap for a player who has been idle for a while."""

from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.search.suggestion import good_swap
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.well import Well

IDLE_TICKS = 4 * TICKS_PER_SECOND


class Suggestions:
    """The swap that is marked, if any. Once it shows, it leads the player swap by swap to the next clear."""

    def __init__(self) -> None:
        self.marks: tuple[Cell, ...] = ()
        self._swaps = 0
        self._idle_since = 0  # a tick
        self._chosen_for: list[list[Colour]] | None = None  # the fixed elements when the mark was chosen

    def follow(self, well: Well, swaps: int) -> None:
        """Keep up with a well, in which the player has made so many swaps."""
        if swaps != self._swaps or well.clearing:
            self._swaps, self._idle_since = swaps, well.ticks
        if well.clearing:
            self.marks, self._chosen_for = (), None
        elif self.marks or well.ticks - self._idle_since >= IDLE_TICKS:
            fixed = [list(filter(None, tower)) for tower in well.stack.fixed_colours()]
            if fixed != self._chosen_for:  # A swap or a landing may have spoilt the old choice.
                self.marks, self._chosen_for = good_swap(well), fixed
