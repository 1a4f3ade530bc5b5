"""Proving a built puzzle's par, and judging how hard its solution is to see."""

from math import log2

from parlour.tetraswap.puzzles.building import Built
from parlour.tetraswap.search.bitboard import Bits, bitboard_for, try_swaps
from parlour.tetraswap.search.incremental import Steps

DEEPEST_COUNT = 3  # Counting the solutions of more swaps would take too long, so only their ends are counted.
# Hardness is roughly the bits of guessing that a solution takes. These weigh its parts.
UNCOUNTED = 3  # for the other ways to begin a solution that is too long to count
CLEARING_SWAP = 0.45  # A swap that clears catches the eye, and so is less of a guess than a quiet one.
LINK = 0.5  # for each further link of a chain, which has to be foreseen
DECOY = 0.8  # for each doubling of the clears that tempt, and fail


class Judge:
    """The searches on one built puzzle. A node is one swap tried."""

    def __init__(self, built: Built) -> None:
        board, self._built = built.board, built
        self._bitboard = bitboard = bitboard_for(board.width, board.height)
        self._swaps = [swap for swap in bitboard.swaps if swap.end.row < len(board.columns[swap.end.column])]
        self._counts: dict[tuple[Bits, int], int] = {}
        self._path = [bitboard.pack(board.columns)]  # the position before each swap of the solution
        self._links: list[int] = []  # that each of those swaps sets off
        for cells in built.swaps:
            own = (swap for swap in self._swaps if (swap.start, swap.end) == cells)
            ((_, swapped),) = try_swaps(self._path[-1], own)
            after, links = bitboard.settle(swapped)
            self._path.append(after)
            self._links.append(links)

    def hardness_at_most(self) -> float:
        """What the hardness would be if the solution were the only one. This needs no search."""
        hardness: float = -UNCOUNTED * (len(self._links) > DEEPEST_COUNT)
        for position, links in zip(self._path, self._links, strict=False):
            results = [swapped for _, swapped in try_swaps(position, self._swaps)]
            decoys = sum(bool(self._bitboard.cores(swapped)) for swapped in results) - bool(links)
            hardness += log2(len(results)) * (CLEARING_SWAP if links else 1)
            hardness += LINK * max(0, links - 1) + DECOY * log2(1 + decoys)
        return hardness

    def hardness(self) -> Steps[float | None]:
        """How hard the puzzle is, or None if fewer swaps solve it than it was built with."""
        par = len(self._built.swaps)
        if par > 1 and (yield from self._count(self._path[0], par - 1)):
            return None
        depth = min(par, DEEPEST_COUNT)
        solutions = yield from self._count(self._path[par - depth], depth)
        return self.hardness_at_most() - log2(solutions)

    def _count(self, position: Bits, spare: int) -> Steps[int]:
        """In how many ways a position can be emptied within some swaps."""
        if (position, spare) not in self._counts:
            ways = 0
            for _, swapped in try_swaps(position, self._swaps):
                yield
                after, links = self._bitboard.settle(swapped)
                if not after:
                    ways += 1
                elif spare > 1 and not (links and self._bitboard.hopeless(after)):
                    ways += yield from self._count(after, spare - 1)
            self._counts[position, spare] = ways
        return self._counts[position, spare]
