"""A board with a chain hidden in it."""

from msgspec import Struct

from parlour.tetraswap.board import Board, Cell, Colour, Link, chain_of
from parlour.tetraswap.puzzles.building import swapped
from parlour.tetraswap.search.solver import Swaps


class ChainPuzzle(Struct, frozen=True):
    """A `board` on which the `swaps` start a chain of that many `links`. Only the last swap clears."""

    board: Board
    swaps: Swaps
    links: int

    def swapped(self) -> Board:
        """The board after the swaps, before anything clears."""
        columns = self.board.columns
        for swap in self.swaps:
            columns = swapped(columns, *swap)
        return Board(columns, self.board.height)

    def chain(self) -> list[Link]:
        """The links that the swaps set off."""
        return chain_of(self.swapped())

    def elements(self) -> set[tuple[Cell, Colour]]:
        """All that the chain clears, each with its place when the chain begins."""
        columns = self.swapped().columns
        return {(cell, columns[cell.column][cell.row]) for link in self.chain() for cell in link.origins}
