"""Four ways to build a chain, and the steps of a lesson on each."""

from typing import NamedTuple

from parlour.language import translatable
from parlour.rng import Generator
from parlour.tetraswap.board import COLOURS, Board, Colour, chain_of
from parlour.tetraswap.puzzles.building import swapped, undo_swap
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.search.bitboard import bitboard_for, try_swaps
from parlour.tetraswap.search.solver import Swaps

SWAPS_IN_EACH_STEP = 1, 2, 1, 1, 2  # It is shown, then built by marked swaps, and then drilled three times.


class Pattern(NamedTuple):
    """A shape of chain. Its `board` is at the moment when the reds have just been joined."""

    name: str
    idea: str
    board: str


PATTERNS = (
    Pattern(
        translatable("Stairs"),
        translatable("Stack three of a colour, and put the fourth on top of the stack before it."),
        "G../RB./RGB/RGB/RGB",
    ),
    Pattern(
        translatable("Sandwich"),
        translatable("Put one colour between the halves of another. When it goes, they meet."),
        "BB/GG/RR/RR/GG/BB",
    ),
    Pattern(
        translatable("Dominoes"),
        translatable("Stand two of a colour beside the place where two more will land."),
        ".GB./.GB./RRGB/RRGB",
    ),
    Pattern(
        translatable("Shelves"),
        translatable("Lay a pair on a row that will go, next to where its other half lies."),
        "..YY../..GGYY/GGRRRR",
    ),
)


def lesson_steps(pattern: Pattern, seed: int) -> list[ChainPuzzle]:
    """The pattern with a swap or two left to make. The drills are in other colours, and may be mirrored."""
    chance, shown = Generator(seed), Board.parse(pattern.board)
    steps: list[ChainPuzzle] = []
    while len(steps) < len(SWAPS_IN_EACH_STEP):
        board = shown if len(steps) < 2 else _disguised(shown, chance)
        step = _unfinished(board, SWAPS_IN_EACH_STEP[len(steps)], chance)
        if step and step not in steps:
            steps.append(step)
    return steps


def _disguised(board: Board, chance: Generator) -> Board:
    colours: dict[Colour, Colour] = dict(zip(COLOURS, chance.shuffled(COLOURS), strict=True))
    columns = board.columns[:: 1 if chance.below(2) else -1]
    return Board(tuple(tuple(colours[each] for each in tower) for tower in columns), board.height)


def _unfinished(board: Board, count: int, chance: Generator) -> ChainPuzzle | None:
    """A board with some swaps undone. None if that fails, or if one swap does what was meant to take two."""
    columns, links = board.columns, len(chain_of(board))
    swaps: Swaps = ()
    for _ in range(count):
        if not (swap := undo_swap(columns, chance, after=swaps[0] if swaps else None)):
            return None
        columns, swaps = swapped(columns, swap.start, swap.end), ((swap.start, swap.end), *swaps)
    bitboard = bitboard_for(board.width, board.height)
    chains = (bitboard.settle(after)[1] for _, after in try_swaps(bitboard.pack(columns), bitboard.swaps))
    return (
        None
        if count > 1 and max(chains) >= links
        else ChainPuzzle(Board(columns, board.height), swaps, links)
    )
