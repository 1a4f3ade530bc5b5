"""How the bot chooses its next few swaps: a beam search, run a little at a time.

1. `Observation.of` looks at the well, and packs what a person could see into bitboards.
2. `plan` tries the swaps nearest to the cursor. Each gives a `Candidate`, whose *gain* is either the worth
   of the clear that it sets off or, if it clears nothing, how much it brings like colours together.
3. The few most promising candidates that have not cleared are kept, and each is made one swap longer in the
   same way, until the plans are as long as the bot's style allows.
4. Of all the candidates seen, the one with the most gain for each key pressed is the plan.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from typing import NamedTuple, Self

from parlour.tetraswap.board import SHAPE_SIZE, Cell
from parlour.tetraswap.search.bitboard import CELL, Bitboard, Bits, Swap, bitboard_for, try_swaps
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.versus.attacks import attack_pairs
from parlour.tetraswap.versus.incoming import incoming
from parlour.tetraswap.well import Well

# What things are worth to the bot, in points of its own.
JOIN = 4  # two of a colour side by side
THREE = 5  # a third with them
CLEAR = 30  # any clear, before what a style adds for its size and its links
KEY = 2  # the price of pressing one key

LONG_CHAIN = 3  # A patient bot fires a chain of this many links at once.
ELEMENTS_PER_PAIR = 2
KEYS_PER_SWAP = 2  # select, and a direction


class PlayStyle(NamedTuple):
    """How far a bot thinks, and what it is after."""

    reaches: tuple[int, ...]  # for each swap of a plan, how many of the nearest it tries
    beam: int  # how many candidates are kept at each length, to be made a swap longer
    element: int = 0  # the worth of each element cleared; at 0 any clear is as good as another
    link: int = 0  # the worth of each link of a chain after the first
    patience: int = 0  # with fewer elements than this it builds, and clears only with a long chain
    stone: int = 0  # the further worth of each stone broken
    attack: int = 0  # the worth of each pair of stones that a chain's links send
    # Added to a plan's keys when plans are compared, for the time that thinking takes. A bot with more
    # of it prefers one big plan to several small ones.
    overhead: int = 2


class Observation(NamedTuple):
    """All that the bot knows of a well. A person can see every part of it."""

    bitboard: Bitboard
    steady: Bits  # the elements that are fixed, and not about to move
    loose: Bits  # the others, where they will be once everything has landed and cleared
    cursor: Cell
    announced: int  # elements that the opponent has sent

    @classmethod
    def of(cls, well: Well) -> Self:
        """Look at a well."""
        board = well.stack.board()
        bitboard = bitboard_for(board.width, board.height)
        now = bitboard.pack(board.columns)
        later, _ = bitboard.settle(now)
        steady = 0
        for column, colours in enumerate(well.stack.fixed_colours()):
            # A column is steady up to its first element that is moving, or that a chain will move.
            rows = [*colours, None].index(None)
            while (now ^ later) & bitboard.lowest(column, rows):
                rows -= 1
            steady |= now & bitboard.lowest(column, rows)
        return cls(bitboard, steady, later ^ steady, well.cursor, ELEMENTS_PER_PAIR * len(incoming(well)))

    @property
    def load(self) -> int:
        """How many elements the well holds, or has coming from the opponent."""
        return (self.steady | self.loose).bit_count() + self.announced


class Move(NamedTuple):
    """A planned swap, and the steady elements that it expects to find."""

    swap: Swap
    expected: Bits

    def still_fits(self, observed: Observation) -> bool:
        """Whether its two elements are in place, and not about to move."""
        cells = CELL << self.swap.start_bit | CELL << self.swap.end_bit
        return observed.steady & cells == self.expected & cells


class Candidate(NamedTuple):
    """A possible plan: some swaps, the position that they lead to, and what they gain and cost."""

    promise: int  # This is the gain less the price of the keys. Candidates sort by this first field.
    gain: int
    keys: int
    moves: tuple[Move, ...]
    steady: Bits
    links: int  # of the chain that the last swap sets off, or 0 if it clears nothing

    def pays_better(self, other: "Candidate", style: PlayStyle) -> bool:
        """Whether this gains more for each key. The fractions are multiplied out, to stay whole numbers."""
        return self.gain * (other.keys + style.overhead) > other.gain * (self.keys + style.overhead)


def plan(observed: Observation, style: PlayStyle) -> Steps[Candidate]:
    """The swaps that gain most for each key, or none if nothing gains. A node is one swap tried."""
    seen = {observed.steady}  # Swaps in another order often reach the same position.
    beam = [Candidate(0, 0, 0, (), observed.steady, links=0)]
    best = beam[0]
    for reach in style.reaches:
        promising = []
        for candidate in beam:
            for longer in islice(_extend(candidate, observed, style, seen), reach):
                if longer.pays_better(best, style):
                    best = longer
                if not longer.links:  # a clear ends a plan, since the well needs a fresh look
                    promising.append(longer)
                yield  # The search may be paused here, between any two swaps.
        beam = nlargest(style.beam, promising)
    return best


def _extend(
    candidate: Candidate, observed: Observation, style: PlayStyle, seen: set[Bits]
) -> Iterator[Candidate]:
    """The candidate with one swap more, in each way that reaches a new position, the nearest first."""
    bitboard, before = observed.bitboard, observed.steady | observed.loose
    tidiness, patient = _tidiness(bitboard, before), observed.load < style.patience
    cursor = candidate.moves[-1].swap.end if candidate.moves else observed.cursor
    for swap, steady in try_swaps(candidate.steady, nearest_first(bitboard, cursor)):
        if steady in seen:
            continue
        seen.add(steady)
        after, links = bitboard.settle(steady | observed.loose)
        if not links:
            gain = _tidiness(bitboard, after) - tidiness
        elif patient and links < LONG_CHAIN:
            gain = 0
        else:
            gain = clear_gain(observed, style, after, links)
        keys = candidate.keys + _distance(cursor, swap.start) + KEYS_PER_SWAP
        yield Candidate(
            gain - KEY * keys, gain, keys, (*candidate.moves, Move(swap, candidate.steady)), steady, links
        )


def clear_gain(observed: Observation, style: PlayStyle, after: Bits, links: int) -> int:
    """The worth of a chain of that many links, which leaves the position `after`."""
    before, stones = observed.steady | observed.loose, observed.bitboard.stones
    return (
        CLEAR
        + style.element * (before.bit_count() - after.bit_count())
        + style.stone * ((before & stones).bit_count() - (after & stones).bit_count())
        + style.link * (links - 1)
        + style.attack * sum(attack_pairs(link, SHAPE_SIZE) for link in range(2, links + 1))
    )


def keys_for(cursor: Cell, moves: Iterable[Move]) -> int:
    """How many keys it takes to walk to each swap in turn, and make it."""
    keys = 0
    for move in moves:
        keys += _distance(cursor, move.swap.start) + KEYS_PER_SWAP
        cursor = move.swap.end
    return keys


def _tidiness(bitboard: Bitboard, position: Bits) -> int:
    """How near the elements are to making shapes, judged by their pairs and threes of one colour."""
    middles, _ = bitboard.junctions(position)
    return JOIN * bitboard.matching_edges(position) + THREE * middles.bit_count()


def _distance(start: Cell, end: Cell) -> int:
    return abs(start.column - end.column) + abs(start.row - end.row)


@lru_cache(maxsize=256)
def nearest_first(bitboard: Bitboard, cursor: Cell) -> list[Swap]:
    """Every swap, each starting from the end that is nearer the cursor."""
    swaps = [
        swap if _distance(cursor, swap.start) < _distance(cursor, swap.end) else swap.reversed()
        for swap in bitboard.swaps
    ]
    return sorted(swaps, key=lambda swap: _distance(cursor, swap.start))
