"""Building a puzzle backwards, from the empty board that it ends on.

Played forwards, a swap joins a shape, the shape goes, and what falls may join the next. So backwards:

1. Push a shape into the pile, so that it is the only group. When it goes, the pile is as it was.
2. For a longer chain, push in another, which has to split the first. When the second goes, the first is
   whole.
3. Make a swap that leaves no group. The same swap, made again, sets the chain off.

Each further swap of the solution repeats this. A *quiet* swap, which only prepares, is step 3 by itself.
"""

from collections.abc import Sequence
from itertools import pairwise, repeat
from typing import NamedTuple, TypeVar

from parlour.rng import Generator
from parlour.tetraswap.board import Board, Cell, Colour
from parlour.tetraswap.search.bitboard import Swap, bitboard_for, try_swaps
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.search.solver import Swaps

Item = TypeVar("Item")
Columns = tuple[tuple[Colour, ...], ...]

HEIGHT = 7
PUSHES_TRIED = 60
NODES_PER_PUSH = 8  # what trying one costs, in swaps tried
STEEPEST = 2  # Neighbouring towers differ by no more than this, so that the pile looks stacked and not spilt.
# The 19 tetrominoes. Each is, for its columns from the left, the lowest row and the number of cells.
SHAPES = (
    *([(0, 4)], [(0, 1)] * 4, [(0, 2)] * 2),  # I and O
    *([(0, 1), (0, 2), (0, 1)], [(1, 1), (0, 2), (1, 1)], [(0, 3), (1, 1)], [(1, 1), (0, 3)]),  # T
    *([(0, 1), (0, 2), (1, 1)], [(1, 1), (0, 2), (0, 1)], [(1, 2), (0, 2)], [(0, 2), (1, 2)]),  # S and Z
    *([(0, 3), (0, 1)], [(0, 3), (2, 1)], [(0, 1), (0, 3)], [(2, 1), (0, 3)]),  # L and J, upright
    *([(0, 2), (0, 1), (0, 1)], [(0, 2), (1, 1), (1, 1)], [(0, 1), (0, 1), (0, 2)], [(1, 1), (1, 1), (0, 2)]),
)


class Recipe(NamedTuple):
    """What to build."""

    chains: tuple[int, ...]  # for each swap of the solution in turn, the links that it sets off
    width: int
    colours: Sequence[Colour]
    stones: int


class Built(NamedTuple):
    """A board, and some swaps that empty it. There may be a shorter way."""

    board: Board
    swaps: Swaps


def pick(items: Sequence[Item], chance: Generator) -> Item:
    """One of some items, at random."""
    return items[chance.below(len(items))]


def build(recipe: Recipe, chance: Generator) -> Steps[Built | None]:
    """One attempt at a recipe. None if it comes to a dead end."""
    columns: Columns = ((),) * recipe.width
    swaps: Swaps = ()
    shapes_left, stones_left = sum(recipe.chains), recipe.stones
    for links in reversed(recipe.chains):
        for _ in range(links):
            if with_stone := chance.below(shapes_left) < stones_left:
                stones_left -= 1
            shapes_left -= 1
            if not (longer := (yield from _lengthen_chain(columns, recipe.colours, with_stone, chance))):
                return None
            columns = longer
        if not (swap := undo_swap(columns, chance, after=swaps[0] if swaps and not links else None)):
            return None
        columns, swaps = swapped(columns, swap.start, swap.end), ((swap.start, swap.end), *swaps)
    left = next(index for index, tower in enumerate(columns) if tower)
    board = Board(tuple(filter(None, columns)), max(map(len, columns)))
    return Built(board, tuple((Cell(x - left, y), Cell(to_x - left, to_y)) for (x, y), (to_x, to_y) in swaps))


def _lengthen_chain(
    columns: Columns, colours: Sequence[Colour], with_stone: bool, chance: Generator
) -> Steps[Columns | None]:
    """Push a shape in, so that the board settles as it did before, but by a chain of one link more."""
    bitboard = bitboard_for(len(columns), HEIGHT)
    rest, links = bitboard.settle(bitboard.pack(columns))
    for _ in range(PUSHES_TRIED):
        yield from repeat(None, NODES_PER_PUSH)
        pushed = _push(columns, pick(colours, chance), with_stone, chance)
        if pushed and bitboard.settle(bitboard.pack(pushed)) == (rest, links + 1):
            return pushed
    return None


def _push(columns: Columns, colour: Colour, with_stone: bool, chance: Generator) -> Columns | None:
    """The pile with a random shape at a random place, lifting what was there. None if it does not fit."""
    shape = pick(SHAPES, chance)
    left = chance.below(len(columns) - len(shape) + 1)
    highest_base = min(len(columns[left + index]) - lowest for index, (lowest, _) in enumerate(shape))
    if highest_base < 0:
        return None
    base, stone_in, towers = chance.below(highest_base + 1), chance.below(len(shape)), list(columns)
    for index, (lowest, cells) in enumerate(shape):
        tower, row = towers[left + index], base + lowest
        stone = (Colour.STONE,) if with_stone and index == stone_in else ()
        towers[left + index] = tower[:row] + (colour,) * cells + stone + tower[row:]
    return tuple(towers) if _is_tidy(list(map(len, towers))) else None


def _is_tidy(heights: list[int]) -> bool:
    """Whether some towers make one pile that fits, with no cliff inside it."""
    filled = [index for index, height in enumerate(heights) if height]
    pile = heights[filled[0] : filled[-1] + 1]
    return (
        all(pile)
        and max(pile) <= HEIGHT
        and all(abs(one - next_) <= STEEPEST for one, next_ in pairwise(pile))
    )


def undo_swap(columns: Columns, chance: Generator, after: tuple[Cell, Cell] | None) -> Swap | None:
    """A random swap that leaves no group. A quiet one lies near the swap that comes `after` it."""
    bitboard = bitboard_for(len(columns), HEIGHT)
    near = (swap for swap in bitboard.swaps if not after or _prepares(swap, after))
    calm = [swap for swap, result in try_swaps(bitboard.pack(columns), near) if not bitboard.cores(result)]
    return pick(calm, chance) if calm else None


def _prepares(swap: Swap, later: tuple[Cell, Cell]) -> bool:
    gaps = (abs(x - column) + abs(y - row) for x, y in (swap.start, swap.end) for column, row in later)
    return (swap.start, swap.end) != later and min(gaps) <= 2


def swapped(columns: Columns, start: Cell, end: Cell) -> Columns:
    """The columns with two cells exchanged."""
    towers = [list(tower) for tower in columns]
    towers[start.column][start.row] = columns[end.column][end.row]
    towers[end.column][end.row] = columns[start.column][start.row]
    return tuple(map(tuple, towers))


def places_before(cells: frozenset[Cell], swaps: Swaps) -> frozenset[Cell]:
    """Trace the elements in some `cells` back through the `swaps` that brought them there."""
    for start, end in reversed(swaps):
        cells = frozenset({start: end, end: start}.get(cell, cell) for cell in cells)
    return cells
