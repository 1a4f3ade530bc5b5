"""A board with a chain hidden in it, and that chain taken apart link by link."""

from typing import NamedTuple

from msgspec import Struct

from parlour.tetraswap.board import Board, Cell, Colour, groups, stones_touching
from parlour.tetraswap.search.solver import Swaps


class Link(NamedTuple):
    """One clear of a chain."""

    board: Board  # as it stands when the clear begins
    cells: frozenset[Cell]  # the elements that clear, without the stones that they break
    origins: frozenset[Cell]  # where those elements were when the chain began

    @property
    def colours(self) -> list[Colour]:
        """The colour of each element that clears, from left to right."""
        return [self.board.columns[column][row] for column, row in sorted(self.cells)]


class ChainPuzzle(Struct, frozen=True):
    """A `board` on which the `swaps` start a chain of that many `links`. Only the last swap clears."""

    board: Board
    swaps: Swaps
    links: int

    def swapped(self) -> Board:
        """The board after the swaps, before anything clears."""
        columns = [list(stack) for stack in self.board.columns]
        for (x, y), (to_x, to_y) in self.swaps:
            columns[x][y], columns[to_x][to_y] = columns[to_x][to_y], columns[x][y]
        return Board(tuple(map(tuple, columns)), self.board.height)

    def chain(self) -> list[Link]:
        """The links, as `board.resolve` plays them."""
        start = self.swapped()
        # Each element is known by the cell where it starts, so that it can be followed as it falls.
        standing = [[Cell(x, y) for y in range(len(stack))] for x, stack in enumerate(start.columns)]
        links: list[Link] = []
        while True:
            columns = tuple(tuple(start.columns[x][y] for x, y in stack) for stack in standing)
            cells = frozenset(cell for group in groups(columns) for cell in group)
            if not cells:
                return links
            origins = frozenset(standing[x][y] for x, y in cells)
            links.append(Link(Board(columns, start.height), cells, origins))
            gone = cells.union(stones_touching(columns, cells))
            standing = [
                [origin for y, origin in enumerate(stack) if (x, y) not in gone]
                for x, stack in enumerate(standing)
            ]

    def elements(self) -> set[tuple[Cell, Colour]]:
        """All that the chain clears, each with its place when the chain begins."""
        columns = self.swapped().columns
        return {(cell, columns[cell.column][cell.row]) for link in self.chain() for cell in link.origins}
