"""Finding the chains that a player could have made, and did not.

A chance is a *fair* one only if all of this holds:

- The same swaps gave the same chain on every tick of a whole second. In that second no clear was under way,
  the elements to swap had landed, and the swap meter allowed the swaps.
- Only the last of the swaps clears anything.
- It is longer than any chain that was played while it lasted, or just after. So a player who took the chance,
  or spoilt it on the way to something better, has missed nothing.

The search works on boards at rest. `trial.py` then makes sure that falling pairs do not spoil the chain.
"""

from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.survey import NODES_PER_BOARD, Chain, GameSurvey, Stretch, spend
from parlour.tetraswap.search.bitboard import Bits, Swap, bitboard_for, try_swaps
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.timing import TICKS_PER_SECOND

FAIR_TICKS = TICKS_PER_SECOND
AFTERMATH_TICKS = 3 * TICKS_PER_SECOND  # A chain this soon after a chance has gone may be made from it.
FEWEST_LINKS = 2

Plan = tuple[Swap, ...]  # one swap, or two in order


class Chance(NamedTuple):
    """A chain that was there to be made from `tick` until `gone`."""

    puzzle: ChainPuzzle
    tick: int
    gone: int
    played_links: int  # the longest chain that the player's swaps began in that time, or 0


class ChanceFinder:
    """A search for fair chances in the positions of a game, as far as it has been surveyed."""

    def __init__(self, survey: GameSurvey) -> None:
        board = survey.playback.recording.setup.board
        self._survey, self._stretches = survey, survey.stretches
        self._bitboard = bitboard_for(board.width, board.height)
        self._positions: dict[int, Bits | None] = {}  # by the index of their stretch
        self._searched: set[tuple[int, int]] = set()  # the index of a stretch, and a number of swaps
        self._followed: dict[tuple[Plan, int], int] = {}  # when each plan last lost its chain of that length

    def find(self, ticks: range, swaps: int) -> Steps[list[Chance]]:
        """The chances of one or of two swaps in a span of the game, from a position every `ticks.step`.

        No position is searched twice, so a second call looks at positions between those of the first.
        """
        found: list[Chance] = []
        due = ticks.start
        for index in range(self._index_at(ticks.start), self._index_at(ticks.stop)):
            yield
            start = self._stretches[index].start
            if start >= due and (index, swaps) not in self._searched and self._begins_a_calm_second(index):
                due = start + ticks.step
                self._searched.add((index, swaps))
                found += yield from self._chances_in(index, swaps)
        return found

    def _index_at(self, tick: int) -> int:
        return bisect_left(self._stretches, tick, key=attrgetter("start"))

    def _begins_a_calm_second(self, index: int) -> bool:
        """Whether nothing was clearing in the second from the start of a stretch."""
        end = self._stretches[index].start + FAIR_TICKS
        second = self._stretches[index : self._index_at(end + 1)]
        return end < self._survey.ticks and all(stretch.board for stretch in second)

    def _position(self, index: int) -> Steps[Bits | None]:
        """A stretch's board, packed. None if a clear is under way, or a falling pair is about to make one."""
        if index not in self._positions:
            board = self._stretches[index].board
            position = self._bitboard.pack(board.columns) if board else None
            at_rest = position is not None and not self._bitboard.settle(position)[1]
            self._positions[index] = position if at_rest else None
            yield from spend(NODES_PER_BOARD)
        return self._positions[index]

    def _chances_in(self, index: int, swaps: int) -> Steps[list[Chance]]:
        position = yield from self._position(index)
        if position is None:
            return []
        found = []
        to_beat = FEWEST_LINKS - 1
        if swaps > 1:  # Two swaps are worth showing only where they do better than any one.
            singles = yield from self._lengths(position, swaps=1)
            to_beat = max([to_beat, *singles.values()])
        for plan, links in (yield from self._lengths(position, swaps)).items():
            if links > to_beat and (chance := (yield from self._missed(index, plan, links))):
                found.append(chance)
        return found

    def _lengths(self, position: Bits, swaps: int) -> Steps[dict[Plan, int]]:
        """Every plan of that many swaps that ends in a clear, with the length of its chain."""
        lengths: dict[Plan, int] = {}
        for first, swapped in try_swaps(position, self._bitboard.swaps):
            yield
            links = self._bitboard.settle(swapped)[1]
            if swaps == 1 and links:
                lengths[first,] = links
            elif swaps > 1 and not links:
                yield from spend(NODES_PER_BOARD)
                for second, twice in try_swaps(swapped, self._bitboard.swaps):
                    yield
                    if links := self._bitboard.settle(twice)[1]:
                        lengths[first, second] = links
        return lengths

    def _missed(self, index: int, plan: Plan, links: int) -> Steps[Chance | None]:
        """The chance that a plan was from a stretch on, if it was fair, and has not been found before."""
        tick, board, *_ = self._stretches[index]
        if tick < self._followed.get((plan, links), 0):  # It has lasted from an earlier position.
            return None
        gone = yield from self._follow(index, plan, links)
        if gone is None:
            return None
        self._followed[plan, links] = gone
        if gone + AFTERMATH_TICKS > self._survey.ticks and not self._survey.ended:
            return None  # What became of it is not known yet.
        if any(chain.links >= links for chain in self._chains(tick, gone + AFTERMATH_TICKS)):
            return None
        assert board
        played = max((chain.links for chain in self._chains(tick, gone) if chain.by_swap), default=0)
        puzzle = ChainPuzzle(board, tuple((swap.start, swap.end) for swap in plan), links)
        return Chance(puzzle, tick, gone, played)

    def _follow(self, first: int, plan: Plan, links: int) -> Steps[int | None]:
        """The tick by which a plan no longer gave its chain. None unless it first held for a fair second."""
        fair_until = self._stretches[first].start + FAIR_TICKS
        for index in range(first, len(self._stretches)):
            yield from spend(len(plan))
            stretch, position = self._stretches[index], (yield from self._position(index))
            length = None if position is None else self._length(position, plan)
            if stretch.start <= fair_until and not (length == links and _allows(stretch, plan)):
                return None
            if length is not None and length < links:  # Later, a clear elsewhere may leave the chance whole.
                return stretch.start
        return self._survey.ticks

    def _length(self, position: Bits, plan: Plan) -> int:
        """The links that a plan gives. 0 if a swap is impossible, or if any but the last clears."""
        links = 0
        for swap in plan:
            made = next(try_swaps(position, [swap]), None)
            if links or made is None:
                return 0
            position, links = self._bitboard.settle(made[1])
        return links

    def _chains(self, start: int, end: int) -> Sequence[Chain]:
        chains = self._survey.chains
        first, last = (bisect_left(chains, tick, key=attrgetter("tick")) for tick in (start, end))
        return chains[first:last]


def _allows(stretch: Stretch, plan: Plan) -> bool:
    """Whether the meter had enough swaps, and all the elements to swap had landed."""
    landed = all(row < stretch.fixed[column] for swap in plan for column, row in (swap.start, swap.end))
    return landed and len(plan) <= stretch.swaps_allowed
