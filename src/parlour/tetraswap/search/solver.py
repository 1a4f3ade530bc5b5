"""The fewest swaps that empty a board, when it settles after each."""

from typing import Literal

from msgspec import Struct

from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.search.bitboard import Bits, bitboard_for, try_swaps
from parlour.tetraswap.search.incremental import IncrementalSearch, Steps

DEPTH = 5
BUDGET = 1_500_000

Outcome = Literal["solved", "impossible", "gave-up"]
Swaps = tuple[tuple[Cell, Cell], ...]


class Solution(Struct, frozen=True):
    """How a search ended. `impossible` is a proof, and holds for any number of swaps."""

    outcome: Outcome
    swaps: Swaps | None = None
    ruled_out: int = 0  # after giving up: no solution has this many swaps, or fewer


class SolutionSearch(IncrementalSearch[Solution]):
    """A search of every way of one swap, then of two, up to `depth`. A node is one swap tried.

    Starting afresh for each length repeats a little work. In return only the positions that were searched
    are remembered, not the far greater number that they lead to, so a large board cannot fill the memory.
    """

    def __init__(self, board: Board, depth: int = DEPTH, budget: int = BUDGET) -> None:
        self._budget = budget
        self._bitboard = bitboard_for(board.width, board.height)
        # Columns only ever shrink, so a cell that is empty now needs no further look.
        self._swaps = [
            swap
            for swap in self._bitboard.swaps
            if all(row < len(board.columns[column]) for column, row in (swap.start, swap.end))
        ]
        self._searched: dict[Bits, int] = {}  # with how many swaps to spare
        start, _ = self._bitboard.settle(self._bitboard.pack(board.columns))
        super().__init__(self._deepen(start, depth))

    def _deepen(self, start: Bits, depth: int) -> Steps[Solution]:
        if not start:
            return Solution("solved", ())
        if self._bitboard.hopeless(start):
            return Solution("impossible")
        for length in range(1, depth + 1):
            known = len(self._searched)
            if swaps := (yield from self._empty(start, length)):
                return Solution("solved", swaps)
            if self.nodes >= self._budget:
                return Solution("gave-up", ruled_out=length - 1)
            if len(self._searched) == known:  # one more swap reached nothing new, so no number will
                return Solution("impossible")
        return Solution("gave-up", ruled_out=depth)

    def _empty(self, position: Bits, spare: int) -> Steps[Swaps | None]:
        """Look for a way to empty `position` within `spare` swaps, pausing before each node."""
        self._searched[position] = spare
        for swap, swapped in try_swaps(position, self._swaps):
            if self.nodes >= self._budget:
                break
            yield
            after, links = self._bitboard.settle(swapped)
            if not after:
                return ((swap.start, swap.end),)
            if spare == 1 or self._searched.get(after, 0) >= spare - 1:
                continue
            if links and self._bitboard.hopeless(after):
                continue
            if rest := (yield from self._empty(after, spare - 1)):
                return ((swap.start, swap.end), *rest)
        return None


def solve(board: Board, depth: int = DEPTH, budget: int = BUDGET) -> Solution:
    """A shortest solution of at most `depth` swaps, trying at most `budget` swaps on the way."""
    solution = SolutionSearch(board, depth, budget).advance(budget + 1)
    assert solution is not None  # the budget has run out by then
    return solution
