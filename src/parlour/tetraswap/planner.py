"""The bot's head: it looks at a well, and chooses the next few swaps.

It tries the swaps near the cursor, keeps the most promising few, and tries the swaps near each of those.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from typing import NamedTuple, Self

from parlour.tetraswap.board import Cell
from parlour.tetraswap.grid import CELL, Grid, Position, Swap, grid_of, try_swaps
from parlour.tetraswap.thought import Steps
from parlour.tetraswap.well import Well

# What things are worth to the bot, in points of its own.
JOIN = 4  # two of a colour side by side
THREE = 5  # a third with them
CLEAR = 30  # any clear, before what a style adds for its size and its links
KEY = 2  # the price of pressing one

LONG_CHAIN = 3  # links
KEYS_PER_SWAP = 2  # select, and a direction
KEYS_PER_PLAN = 2  # about what could be pressed in the time that thinking takes


class Style(NamedTuple):
    """How far a bot thinks, and what it is after."""

    reaches: tuple[int, ...]  # for each swap of a plan, how many of the nearest it tries
    lines: int  # how many plans it keeps in mind, to make them a swap longer
    element: int = 0  # the worth of each element cleared; at 0 any clear is as good as another
    link: int = 0  # the worth of each link of a chain after the first
    patience: int = 0  # with fewer elements than this it builds, and clears only with a long chain


class View(NamedTuple):
    """All that the bot knows of a well. A person can see every part of it."""

    grid: Grid
    steady: Position  # the elements that are fixed, and not about to move
    loose: Position  # the others, where they will be once everything has landed and cleared
    cursor: Cell
    announced: int  # elements that the opponent has sent

    @classmethod
    def of(cls, well: Well) -> Self:
        """Look at a well."""
        board = well.stack.board()
        grid = grid_of(board.width, board.height)
        now = grid.pack(board.columns)
        later, _ = grid.settle(now)
        steady = 0
        for column, colours in enumerate(well.stack.fixed_colours()):
            rows = [*colours, None].index(None)
            while (now ^ later) & grid.lowest(column, rows):
                rows -= 1
            steady |= now & grid.lowest(column, rows)
        return cls(grid, steady, later ^ steady, well.cursor, 2 * len(well.threats))


class Move(NamedTuple):
    """A planned swap, and the steady elements that it expects to find."""

    swap: Swap
    expected: Position

    def still_fits(self, view: View) -> bool:
        """Whether its two elements are in place, and not about to move."""
        cells = CELL << self.swap.start_bit | CELL << self.swap.end_bit
        return view.steady & cells == self.expected & cells


class Line(NamedTuple):
    """Some swaps, and where they lead."""

    merit: int  # the gain less the price of the keys; it comes first, so lines sort by it
    gain: int
    keys: int
    moves: tuple[Move, ...]
    steady: Position
    clears: bool


def plan(view: View, style: Style) -> Steps[tuple[Move, ...]]:
    """The swaps that gain most for each key, or none if nothing gains. A node is one swap tried."""
    seen = {view.steady}
    lines = [Line(0, 0, 0, (), view.steady, clears=False)]
    best = lines[0]
    for reach in style.reaches:
        promising = []
        for line in lines:
            for longer in islice(_extend(line, view, style, seen), reach):
                if longer.gain * (best.keys + KEYS_PER_PLAN) > best.gain * (longer.keys + KEYS_PER_PLAN):
                    best = longer
                if not longer.clears:  # a clear ends a plan, since the well needs a fresh look
                    promising.append(longer)
                yield
        lines = nlargest(style.lines, promising)
    return best.moves


def _extend(line: Line, view: View, style: Style, seen: set[Position]) -> Iterator[Line]:
    """The line with one swap more, in each way that reaches a new position, the nearest first."""
    grid, before = view.grid, view.steady | view.loose
    elements, tidiness = before.bit_count(), _tidiness(grid, before)
    patient = elements + view.announced < style.patience
    cursor = line.moves[-1].swap.end if line.moves else view.cursor
    for swap, steady in try_swaps(line.steady, _nearest_first(grid, cursor)):
        if steady in seen:
            continue
        seen.add(steady)
        after, links = grid.settle(steady | view.loose)
        if not links:
            gain = _tidiness(grid, after) - tidiness
        elif patient and links < LONG_CHAIN:
            gain = 0
        else:
            gain = CLEAR + style.element * (elements - after.bit_count()) + style.link * (links - 1)
        keys = line.keys + _distance(cursor, swap.start) + KEYS_PER_SWAP
        yield Line(gain - KEY * keys, gain, keys, (*line.moves, Move(swap, line.steady)), steady, links > 0)


def _tidiness(grid: Grid, position: Position) -> int:
    """How near the elements are to making shapes."""
    middles, _ = grid.joints(position)
    return JOIN * grid.joins(position) + THREE * middles.bit_count()


def _distance(start: Cell, end: Cell) -> int:
    return abs(start.column - end.column) + abs(start.row - end.row)


@lru_cache(maxsize=256)
def _nearest_first(grid: Grid, cursor: Cell) -> list[Swap]:
    """Every swap, each starting from the end that is nearer the cursor."""
    swaps = [
        swap if _distance(cursor, swap.start) < _distance(cursor, swap.end) else swap.reversed()
        for swap in grid.swaps
    ]
    return sorted(swaps, key=lambda swap: _distance(cursor, swap.start))
