"""The elements in a well, and how they fall.

Each column is one packed list from the floor up, airborne elements included. An element's index is
the row where it will come to rest, and its `lift` is how far above that it still is. Lift never
shrinks going up a column, so elements cannot overlap, and once all have landed there are no holes.

    row 4   Y      This column is the list [R, G, Y]. R and G rest, with a lift of 0.
    row 3   .      Y has index 2, so it will land in row 2, and its lift is two rows.
    row 2   .      If G is removed, Y gets index 1 and a lift of three rows: it has
    row 1   G      not moved, but has further to fall.
    row 0   R
"""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.tetraswap.board import Board, Cell, Colour
from parlour.tetraswap.events import Removed
from parlour.tetraswap.timing import ROW


class Clear(NamedTuple):
    """The groups found by one check. They flash until the tick `ends`, and then go."""

    number: int  # Two clears can start in one tick, and this tells them apart.
    link: int
    ends: int


class Element(NamedTuple):
    """One element. It is fixed unless it is in the air or belongs to a clear."""

    colour: Colour
    lift: int = 0
    flashing: Clear | None = None  # the clear that will remove it
    dropped_by: Clear | None = None  # the clear that dropped this element, until all that fell have landed

    @property
    def fixed(self) -> bool:
        """Whether it can be selected, be swapped, and form groups."""
        return not (self.lift or self.flashing or self.dropped_by)


PairColumns = tuple[int, int]  # the columns that a pair's two halves go to


class Stack:
    """All the elements of one well."""

    def __init__(self, board: Board) -> None:
        self.height = board.height
        self.columns = [[Element(colour) for colour in column] for column in board.columns]

    def __getitem__(self, cell: Cell) -> Element:
        return self.columns[cell.column][cell.row]

    def __setitem__(self, cell: Cell, element: Element) -> None:
        self.columns[cell.column][cell.row] = element

    def __copy__(self) -> "Stack":
        twin = Stack(Board((), self.height))
        twin.columns = [list(elements) for elements in self.columns]
        return twin

    def board(self) -> Board:
        """Every element in the cell where it will come to rest."""
        return Board(tuple(tuple(each.colour for each in column) for column in self.columns), self.height)

    def fixed_colours(self) -> list[list[Colour | None]]:
        """The columns as `groups` wants them, with None for whatever is not fixed."""
        # `Element.fixed` is spelt out, since calling it for every element would slow every check.
        return [
            [None if lift or flashing or dropped else colour for colour, lift, flashing, dropped in column]
            for column in self.columns
        ]

    def covers(self, cell: Cell) -> bool:
        """Whether an element, fixed or not, is nearer to `cell` than to any other."""
        return any(
            row + round(each.lift / ROW) == cell.row for row, each in enumerate(self.columns[cell.column])
        )

    def places(self) -> list[PairColumns]:
        """Where a pair has room: side by side if that is possible anywhere, and otherwise upright."""
        room = [self.height - len(column) for column in self.columns]
        side_by_side = [(left, left + 1) for left in range(len(room) - 1) if room[left] and room[left + 1]]
        return side_by_side or [(column, column) for column, free in enumerate(room) if free >= 2]

    def add(self, colours: Iterable[Colour], place: PairColumns) -> list[Cell]:
        """Start a pair on the top line, or just above what is in its way. Returns its final cells."""
        rise = 1 if place[0] == place[1] else 0  # how many rows the second half is above the first
        start = max((self.height - 1 - rise) * ROW, *(self._top(column) for column in place))
        cells = []
        for colour, column in zip(colours, place, strict=True):
            row = len(self.columns[column])
            self.columns[column].append(Element(colour, lift=start - row * ROW))
            cells.append(Cell(column, row))
            start += rise * ROW
        return cells

    def _top(self, column: int) -> int:
        """The height of the upper edge of a column's highest element."""
        elements = self.columns[column]
        return len(elements) * ROW + elements[-1].lift if elements else 0

    def fall(self, pair_speed: int, drop_speed: int) -> list[Cell]:
        """Lower everything airborne by one tick's worth. Returns the cells where halves of pairs landed."""
        landed = []
        for column, elements in enumerate(self.columns):
            row = len(elements) - 1
            # Go down from the top, and stop at the first resting element: all below it rest too.
            while row >= 0 and elements[row].lift:
                colour, lift, flashing, dropped_by = elements[row]
                lift = max(0, lift - (drop_speed if flashing or dropped_by else pair_speed))
                elements[row] = Element(colour, lift, flashing, dropped_by)
                if not (lift or flashing or dropped_by):
                    landed.append(Cell(column, row))
                row -= 1
        return landed

    def remove(self, clear: Clear) -> list[Removed]:
        """Take out a clear's elements. All above them stay where they are for now, with further to fall."""
        removed = []
        for column, elements in enumerate(self.columns):
            kept: list[Element] = []
            for row, element in enumerate(elements):
                if element.flashing == clear:
                    removed.append(Removed(Cell(column, row), element.lift, element.colour))
                    continue
                if gap := row - len(kept):
                    # A pair still on its way down keeps its own pace, and is no part of the chain.
                    let_fall = element.fixed or element.dropped_by
                    element = element._replace(
                        lift=element.lift + gap * ROW, dropped_by=clear if let_fall else None
                    )
                kept.append(element)
            self.columns[column] = kept
        return removed

    def settle(self, clear: Clear) -> list[Cell] | None:
        """Fix all that a clear let fall, and return their cells; or None while one is still in the air."""
        cells = []
        for column, elements in enumerate(self.columns):
            for row, element in enumerate(elements):
                if element.dropped_by == clear:
                    if element.lift:
                        return None
                    cells.append(Cell(column, row))
        for cell in cells:
            self[cell] = Element(self[cell].colour)
        return cells
