"""Stones in play. They cannot be selected or swapped, and break when a clear touches them by an edge."""

from parlour.tetraswap.board import Cell, Colour, stones_touching
from parlour.tetraswap.events import Cleared, Event, Obstacle
from parlour.tetraswap.match import Match
from parlour.tetraswap.well import Well


class StonesBroken(Event, frozen=True):
    """A clear has touched these stones. The stones flash and are removed with the clear."""

    cells: tuple[Cell, ...]


class StoneWell(Well):
    """A well that may hold stones. Without any it plays exactly as a plain one."""

    def obstacle(self, cell: Cell) -> Obstacle | None:
        """Why `cell` cannot be selected or swapped; None if it holds a fixed element."""
        return super().obstacle(cell) or ("stone" if self.stack[cell].colour is Colour.STONE else None)

    def _on_clear(self, cleared: Cleared) -> list[Event]:
        """The fixed stones that the clear touches become part of it. A falling stone is out of reach."""
        broken = tuple(stones_touching(self.stack.fixed_colours(), cleared.cells))
        for cell in broken:
            self.stack[cell] = self.stack[cell]._replace(flashing=self.flashing[-1])
        return super()._on_clear(cleared) + ([StonesBroken(broken)] if broken else [])


class StoneMatch(Match):
    """A game alone, on a board that may hold stones."""

    well_type = StoneWell
