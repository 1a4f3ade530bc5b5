"""A player who never looks at the colours. Rules that reward thought must let it lose."""

from parlour.rng import Generator
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Key, direction_towards, neighbour
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.well import Well

REGRAB_TICKS = TICKS_PER_SECOND // 4


class Scribbler:
    """A player who drags an element to a random cell of the pile on every tick, like a shaken mouse."""

    def __init__(self, generator: Generator) -> None:
        self._generator = generator
        self._goal = Cell(0, 0)
        self._held: Cell | None = None  # where the dragged element should be by now
        self._rest = 0  # ticks until it grabs again

    def commands(self, well: Well) -> list[Command]:
        """The commands for the coming tick. To be asked once for every tick."""
        if self._held and (well.cursor != self._held or well.obstacle(self._held)):
            self._held, self._rest = None, REGRAB_TICKS
        self._rest = max(0, self._rest - 1)
        if self._rest or not any(well.stack.columns):
            return []
        if not self._held:
            self._held = self._goal = self._somewhere(well)
            return [self._held]
        if self._held == self._goal:
            self._goal = self._somewhere(well)
        if self._held == self._goal:  # The same cell has come up again.
            return []
        direction = direction_towards(self._held, self._goal)
        self._held = neighbour(self._held, direction)
        return [Key.SELECT, direction]

    def _somewhere(self, well: Well) -> Cell:
        pile = [Cell(x, y) for x, column in enumerate(well.stack.columns) for y in range(len(column))]
        return pile[self._generator.below(len(pile))]
