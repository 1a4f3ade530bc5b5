"""What the coach keeps in the database: a puzzle to practise."""

from typing import Annotated

import msgspec
from msgspec import Meta

from parlour.store.formats.header import FormatHeader, unpack
from parlour.tetraswap.board import Board, Cell, Colour, resolve
from parlour.tetraswap.commands import direction_between
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.chances import FEWEST_LINKS
from parlour.tetraswap.review.practice import Exercise

EXERCISE = FormatHeader("parlour-exercise", 1)

Count = Annotated[int, Meta(ge=0)]
StoredCell = tuple[int, int]  # a column and a row, counted from 1


class StoredExercise(FormatHeader):
    """A puzzle to practise. The database holds its day beside it."""

    board: str
    swaps: list[tuple[StoredCell, StoredCell]]
    links: Annotated[int, Meta(ge=FEWEST_LINKS)]
    failures: Count


def encode_exercise(exercise: Exercise) -> bytes:
    """An exercise, without its day."""
    puzzle = exercise.puzzle
    swaps = [((x + 1, y + 1), (to_x + 1, to_y + 1)) for (x, y), (to_x, to_y) in puzzle.swaps]
    stored = StoredExercise(
        EXERCISE.format, EXERCISE.version, str(puzzle.board), swaps, puzzle.links, exercise.failures
    )
    return msgspec.json.encode(stored)


def decode_exercise(data: bytes, due: int) -> Exercise:
    """Raises `ValueError` for data that is damaged, or is from a later release."""
    stored = unpack(data, EXERCISE, StoredExercise)
    board = Board.parse(stored.board)
    swaps = tuple((Cell(x - 1, y - 1), Cell(to_x - 1, to_y - 1)) for (x, y), (to_x, to_y) in stored.swaps)
    movable = {
        Cell(column, row)
        for column, tower in enumerate(board.columns)
        for row, colour in enumerate(tower)
        if colour is not Colour.STONE
    }
    puzzle = ChainPuzzle(board, swaps, stored.links)
    possible = swaps and all(movable.issuperset(swap) and direction_between(*swap) for swap in swaps)
    if not possible or resolve(board).links or resolve(puzzle.swapped()).links != puzzle.links:
        raise ValueError("its swaps do not give its chain")
    return Exercise(puzzle, stored.failures, due)
