"""Ways to play without looking at the colours, which `balance.py` tries against the rules.

Each sees the heights of the pile, the stones, and its meter. Most use the mouse's jump, and swap only when
the meter allows it, so they lose nothing to slow hands or to refusals.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from parlour.rng import Generator
from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.commands import DIRECTIONS, Command, Key, neighbour
from parlour.tetraswap.meter import MeteredWell

Swap = tuple[Cell, Key]
KEY_TICKS = 6  # ten keys a second
NEARLY_FULL = 80  # elements


class RandomKeys(NamedTuple):
    """Presses select and a random direction in turn, and now and then walks a cell."""

    chance: Generator

    def commands(self, well: MeteredWell) -> list[Command]:
        """The keys for the coming tick."""
        if well.ticks % KEY_TICKS:
            return []
        if well.obstacle(well.cursor) == "empty":
            return [Key.DOWN]
        walks = well.selected or self.chance.below(2)
        return [list(DIRECTIONS)[self.chance.below(len(DIRECTIONS))] if walks else Key.SELECT]


class RandomSwaps(NamedTuple):
    """Spends every swap as it comes, on a random one of those that it `likes`."""

    likes: Callable[[MeteredWell, Swap], bool]
    chance: Generator

    def commands(self, well: MeteredWell) -> list[Command]:
        """The commands for the coming tick. It lets a chain run undisturbed."""
        if well.ticks % KEY_TICKS or well.clearing or not well.swaps_left:
            return []
        swaps = [swap for swap in possible_swaps(well) if self.likes(well, swap)]
        if not swaps:
            return []
        cell, direction = swaps[self.chance.below(len(swaps))]
        return [cell, Key.SELECT, direction]


def possible_swaps(well: MeteredWell) -> list[Swap]:
    """Every swap that would not be refused for an obstacle."""
    cells = [Cell(x, y) for x, column in enumerate(well.stack.columns) for y in range(len(column))]
    free = {cell for cell in cells if not well.obstacle(cell)}
    return [
        (cell, way) for cell in sorted(free) for way in (Key.UP, Key.RIGHT) if neighbour(cell, way) in free
    ]


def anywhere(well: MeteredWell, swap: Swap) -> bool:
    """Any swap will do."""
    return True


def at_the_bottom(well: MeteredWell, swap: Swap) -> bool:
    """A low clear moves the most elements, and so has the best chance of a chain."""
    return swap[0].row < 3


def in_the_middle(well: MeteredWell, swap: Swap) -> bool:
    """Away from the walls and the floor an element has the most neighbours to join."""
    return 2 <= swap[0].column < 5 and 1 <= swap[0].row < 5


def at_the_top(well: MeteredWell, swap: Swap) -> bool:
    """The newest elements have not been stirred yet."""
    return swap[0].row >= len(well.stack.columns[swap[0].column]) - 3


def under_stones(well: MeteredWell, swap: Swap) -> bool:
    """It digs if there are stones, and otherwise swaps anywhere."""
    column, row = swap[0]
    above = [each.colour for each in well.stack.columns[column][row + 1 : row + 3]]
    return Colour.STONE in above or not well.stack.board().stones


def when_nearly_full(well: MeteredWell, swap: Swap) -> bool:
    """It stalls, to spend a full meter on a full well, where chains are longest."""
    return sum(map(len, well.stack.columns)) >= NEARLY_FULL


LIKINGS = anywhere, at_the_bottom, in_the_middle, at_the_top, under_stones, when_nearly_full
BLIND_PLAYERS = {"random keys": RandomKeys} | {
    f"swaps {likes.__name__.replace('_', ' ')}": partial(RandomSwaps, likes) for likes in LIKINGS
}
