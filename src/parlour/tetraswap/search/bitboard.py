"""Boards packed into single integers, for the searches of the bot and the solver.

A search tries millions of swaps, and `board.resolve` is too slow for that. Packed into one integer, a
whole board can be compared with its own neighbours in one operation. Tests hold `settle` equal to `resolve`.

**The layout.** Each cell has six bits, one for each colour and the last for a stone, of which at most one is
set. The cells run up the first column, then up the second, and so on. Each column has a spare cell on top
that is always empty, so that the top of one column never seems to touch the foot of the next. These are the
first bits of the cells of a board 3 wide and 2 high:

    spare   12  30  48
    row 1    6  24  42      The cell above is always 6 bits on (`UP`), and
    row 0    0  18  36      the cell to the right 18 bits on (`_across`).

Red is a cell's bit 0 and green its bit 1, so a red at the bottom left under a green is `1 << 0 | 1 << 7`.

**The trick.** `position >> UP` moves every element one cell down. So `position & position >> UP` keeps a
bit only where an element has the same colour directly above it, for all cells and colours at once. (In
Python `>>` and `<<` bind tighter than `&`, and `&` tighter than `^` and `|`.) Every other integer here is
such a *mask*: a position with only some of its elements left in it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from parlour.tetraswap.board import COLOURS, SHAPE_SIZE, Cell, Colour

Bits = int  # a whole position, or a mask of one

UP = len(Colour)  # the shift from a cell to the one above it
CELL = (1 << UP) - 1  # all the bits of the first cell
_BITS = {colour: 1 << index for index, colour in enumerate((*COLOURS, Colour.STONE))}
_STONE = _BITS[Colour.STONE]


class Swap(NamedTuple):
    """Two neighbouring cells, and where their bits begin."""

    start: Cell
    end: Cell
    start_bit: int
    end_bit: int

    def reversed(self) -> "Swap":
        """The same swap, made from the other end."""
        return Swap(self.end, self.start, self.end_bit, self.start_bit)


class Bitboard:
    """The masks and shifts for boards of one size. The boards themselves are plain integers."""

    def __init__(self, width: int, height: int) -> None:
        self._across = (height + 1) * UP  # the shift from a cell to the one on its right
        self._columns = [self.lowest(column, height) for column in range(width)]  # a mask for each column
        everywhere = sum(self._columns) // CELL  # the lowest bit of every cell
        self._colours = [everywhere * _BITS[colour] for colour in COLOURS]  # a mask for each colour
        self._coloured = sum(self._colours)
        self.stones = everywhere * _STONE  # a mask for the stones
        cells = [Cell(column, row) for column in range(width) for row in range(height)]
        self.swaps = [
            Swap(start, end, self._bit(*start), self._bit(*end))
            for start in cells
            for end in (Cell(start.column + 1, start.row), Cell(start.column, start.row + 1))
            if end.column < width and end.row < height
        ]

    def _bit(self, column: int, row: int) -> int:
        return column * self._across + row * UP

    def lowest(self, column: int, rows: int) -> Bits:
        """A mask for that many cells at the foot of a column."""
        return ((1 << rows * UP) - 1) << self._bit(column, 0)

    def pack(self, columns: Iterable[Iterable[Colour]]) -> Bits:
        """The position of a board's columns. An empty board is 0."""
        return sum(
            sum(_BITS[colour] << row * UP for row, colour in enumerate(tower)) << self._bit(column, 0)
            for column, tower in enumerate(columns)
        )

    def junctions(self, position: Bits) -> tuple[Bits, Bits]:
        """Two masks: the elements with two or more neighbours of their colour, and with three or more."""
        position &= self._coloured
        # Each of these four holds the elements that have their own colour on that side.
        above, right = position & position >> UP, position & position >> self._across
        below, left = above << UP, right << self._across
        # Two neighbours are either opposite each other or round a corner. Three or four are always both.
        opposite = above & below | left & right
        corner = (above | below) & (left | right)
        return opposite | corner, opposite & corner

    def matching_edges(self, position: Bits) -> int:
        """How many edges lie between two elements of one colour."""
        position &= self._coloured
        return (position & position >> UP).bit_count() + (position & position >> self._across).bit_count()

    def cores(self, position: Bits) -> Bits:
        """A mask with at least one element of every group, which is 0 if nothing clears.

        Groups are found without walking the board, from each element's count of like neighbours:

            1 2 2 1     2 2     1 2         1 2 2     1 3 1         1 2 1
                        2 2       2 1           1       1
               I         O        S            L        T        only three

        A T has an element with three. Every other tetromino has two elements side by side that have two
        each. A group of three has neither. So those elements, the *cores*, lie in every group of four or
        more and in no smaller one, and spreading out from them gives all that clears.
        """
        two, three = self.junctions(position)
        return three | two & (two >> UP | two >> self._across)

    def settle(self, position: Bits) -> tuple[Bits, int]:
        """What is left when the chain has ended, and its number of links."""
        links = 0
        while cores := self.cores(position):
            gone = self._spread(position, cores)
            if stones := position & self.stones:
                gone |= stones & self._beside(gone)
            position = self._remove(position, gone)
            links += 1
        return position, links

    def _spread(self, position: Bits, found: Bits) -> Bits:
        """Grow a mask by one cell of the same colour in each direction, until it grows no more."""
        across = self._across
        while more := position & ~found & (found << UP | found >> UP | found << across | found >> across):
            found |= more
        return found

    def _beside(self, elements: Bits) -> Bits:
        """The stone's bit of every cell that shares an edge with one of these coloured elements."""
        # Adding 0b11111 to a cell carries into its sixth bit, the stone's, if any colour's bit is set.
        cells = (elements + self._coloured) & self.stones
        return cells << UP | cells >> UP | cells << self._across | cells >> self._across

    def _remove(self, position: Bits, gone: Bits) -> Bits:
        """Take out the elements of the mask `gone`, and close the gaps."""
        position ^= gone
        # Close the highest gap first, so that the gaps still to be closed stay where they are.
        while gone:
            bit = gone.bit_length() - 1
            gone ^= 1 << bit
            # Shifting down and up again drops the lower bits, which leaves what is above the gap.
            above = position >> bit << bit & self._columns[bit // self._across]
            position ^= above ^ above >> UP  # Take it away, and put it back one cell lower.
        return position

    def hopeless(self, position: Bits) -> bool:
        """Whether the board can never be emptied, because a colour has too few elements, or stones have none.

        No swap crosses an empty column, so each run of filled columns is an island that is judged alone.
        """
        island = 0
        for column in *self._columns, 0:  # The extra empty column ends the last island.
            if position & column:
                island |= position & column
            elif island:
                if any(0 < (island & colour).bit_count() < SHAPE_SIZE for colour in self._colours):
                    return True
                if not island & self._coloured:
                    return True
                island = 0
        return False


@lru_cache(maxsize=4)
def bitboard_for(width: int, height: int) -> Bitboard:
    """The bitboard of that size, which is slow enough to build to be worth keeping."""
    return Bitboard(width, height)


def try_swaps(position: Bits, swaps: Iterable[Swap]) -> Iterator[tuple[Swap, Bits]]:
    """Those swaps that exchange two different colours, each with its result before anything clears."""
    for swap in swaps:
        _, _, start, end = swap
        # Two different colours give two bits here. Equal colours give none, and an empty cell just one.
        colours = (position >> start ^ position >> end) & CELL
        if colours.bit_count() == 2 and not colours & _STONE:
            # Flipping both bits in both cells turns each colour into the other.
            yield swap, position ^ colours << start ^ colours << end
