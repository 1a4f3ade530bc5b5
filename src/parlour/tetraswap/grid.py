"""Boards packed into single integers, for the searches of the bot and the solver.

A search tries millions of swaps, and `resolve` is too slow for that. Here each cell is five bits, one
for each colour, so one shift and one `&` compare every element with its neighbour. The cells run up each
column in turn, with a spare one on top that keeps the columns apart. Tests hold `settle` to `resolve`.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from parlour.tetraswap.board import COLOURS, SHAPE_SIZE, Cell, Colour

Position = int

UP = len(COLOURS)  # the shift from a cell to the one above it
CELL = (1 << UP) - 1
_BITS = {colour: 1 << index for index, colour in enumerate(COLOURS)}


class Swap(NamedTuple):
    """Two neighbouring cells, and where their bits begin."""

    start: Cell
    end: Cell
    start_bit: int
    end_bit: int

    def reversed(self) -> "Swap":
        """The same swap, made from the other end."""
        return Swap(self.end, self.start, self.end_bit, self.start_bit)


class Grid:
    """The arithmetic for positions of one size."""

    def __init__(self, width: int, height: int) -> None:
        self._across = (height + 1) * UP  # the shift from a cell to the one on its right
        self._columns = [self.lowest(column, height) for column in range(width)]
        everywhere = sum(self._columns) // CELL
        self._colours = [everywhere * bit for bit in _BITS.values()]
        cells = [Cell(column, row) for column in range(width) for row in range(height)]
        self.swaps = [
            Swap(start, end, self._bit(*start), self._bit(*end))
            for start in cells
            for end in (Cell(start.column + 1, start.row), Cell(start.column, start.row + 1))
            if end.column < width and end.row < height
        ]

    def _bit(self, column: int, row: int) -> int:
        return column * self._across + row * UP

    def lowest(self, column: int, rows: int) -> int:
        """A mask for that many cells at the foot of a column."""
        return ((1 << rows * UP) - 1) << self._bit(column, 0)

    def pack(self, columns: Iterable[Iterable[Colour]]) -> Position:
        """The position of a board's columns. An empty board is 0."""
        return sum(
            sum(_BITS[colour] << row * UP for row, colour in enumerate(stack)) << self._bit(column, 0)
            for column, stack in enumerate(columns)
        )

    def joints(self, position: Position) -> tuple[int, int]:
        """The elements that touch their own colour on two sides or more, and on three or more."""
        above, right = position & position >> UP, position & position >> self._across
        below, left = above << UP, right << self._across
        upright, level = above | below, left | right
        between = above & below | left & right
        corner = upright & level
        return between | corner, between & corner

    def joins(self, position: Position) -> int:
        """How many edges lie between two elements of one colour."""
        return (position & position >> UP).bit_count() + (position & position >> self._across).bit_count()

    def settle(self, position: Position) -> tuple[Position, int]:
        """What is left when the chain has ended, and its number of links."""
        links = 0
        while True:
            two, three = self.joints(position)
            # A T has an element with three neighbours. Every other shape has two in a row with two each.
            cores = three | two & (two >> UP | two >> self._across)
            if not cores:
                return position, links
            position = self._remove(position, self._spread(position, cores))
            links += 1

    def _spread(self, position: Position, found: int) -> int:
        """All that is joined to the elements found."""
        across = self._across
        while more := position & ~found & (found << UP | found >> UP | found << across | found >> across):
            found |= more
        return found

    def _remove(self, position: Position, gone: int) -> Position:
        position ^= gone
        while gone:  # from the top down, so that what is still to go has not moved
            bit = gone.bit_length() - 1
            gone ^= 1 << bit
            above = position >> bit << bit & self._columns[bit // self._across]
            position ^= above ^ above >> UP
        return position

    def hopeless(self, position: Position) -> bool:
        """Whether some colour has too few elements to ever go. Nothing can cross an empty column."""
        island = 0
        for column in *self._columns, 0:
            if position & column:
                island |= position & column
            elif island:
                if any(0 < (island & colour).bit_count() < SHAPE_SIZE for colour in self._colours):
                    return True
                island = 0
        return False


@lru_cache(maxsize=4)
def grid_of(width: int, height: int) -> Grid:
    """The grid of that size, which is slow enough to build to be worth keeping."""
    return Grid(width, height)


def try_swaps(position: Position, swaps: Iterable[Swap]) -> Iterator[tuple[Swap, Position]]:
    """Those swaps that exchange two different elements, each with its result before anything clears."""
    for swap in swaps:
        _, _, start, end = swap
        colours = (position >> start ^ position >> end) & CELL
        if colours.bit_count() == 2:
            yield swap, position ^ colours << start ^ colours << end
