"""A good swap to point out to a beginner."""

from parlour.tetraswap.board import Cell
from parlour.tetraswap.search.bitboard import Bits, Swap, bitboard_for, try_swaps
from parlour.tetraswap.well import Well

NEAR = 2  # A swap can prepare another that is at most this many steps away.


def good_swap(well: Well) -> tuple[Cell, ...]:
    """The cells of a swap that clears, or else prepares a clear, or else brings like colours together."""
    board = well.stack.board()
    bitboard = bitboard_for(board.width, board.height)
    swaps = [swap for swap in bitboard.swaps if not (well.obstacle(swap.start) or well.obstacle(swap.end))]
    resting = bitboard.pack([[each for each in tower if each] for tower in well.stack.fixed_colours()])

    def merit(tried: tuple[Swap, Bits]) -> tuple[int, bool, int]:
        swap, after = tried
        near = (other for other in swaps if _distance(swap.start, other.start) <= NEAR)
        prepares = any(bitboard.cores(further) for _, further in try_swaps(after, near))
        return bitboard.settle(after)[1], prepares, bitboard.matching_edges(after)

    best = max(try_swaps(resting, swaps), key=merit, default=None)
    return (best[0].start, best[0].end) if best else ()


def _distance(one: Cell, other: Cell) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)
