"""The puzzle maker's rules."""

import pytest

from parlour.tetraswap.board import Board, Cell, Colour
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import HEIGHT, Draft, puzzle_text
from parlour.tetraswap.search.solver import solve


def painted(text):
    draft = Draft()
    for column, stack in enumerate(Board.parse(text).columns):
        for colour in stack:
            draft.paint(Cell(column, HEIGHT - 1), colour)
    return draft


def test_paint_falls_replaces_erases_and_is_undone():
    draft = painted("B/G/R")
    draft.paint(Cell(0, 0), Colour.YELLOW)
    draft.paint(Cell(0, 1), None)
    draft.paint(Cell(5, 5), None)  # This changes nothing, so there is nothing to undo.
    assert draft.board.columns[0] == tuple("YB")
    draft.undo()
    assert draft.board.columns[0] == tuple("YGB")


def test_another_drafts_sketch_is_taken_up_as_one_change():
    sketch, draft = painted("B./GR").sketch, Draft()
    draft.take_up(sketch)
    assert draft.sketch == sketch
    draft.undo()
    assert draft.state == "empty"


@pytest.mark.parametrize(
    ("text", "state"),
    [
        (".", "empty"),
        ("RRRR", "joined"),
        ("RRBRR", "too-few"),
        ("RR.RR", "impossible"),
        ("RRRBRBBB", "solved"),
    ],
)
def test_only_a_board_with_a_proved_par_is_a_puzzle(text, state):
    draft = painted(text)
    while draft.think(100):
        pass
    assert (draft.state, draft.puzzle is not None) == (state, state == "solved")


@pytest.mark.parametrize("title", ["Zoë's", "a/b # par: 9", "# note: x", "R G B"])
def test_the_text_opens_as_the_same_puzzle_and_any_change_needs_a_new_proof(title):
    draft = painted("..RGRG/..GRGR")
    draft.title = title
    draft.think(10_000)
    puzzle = Puzzle.parse(puzzle_text(draft.puzzle))
    assert puzzle == Puzzle(title, Board.parse("RGRG/GRGR"), len(solve(puzzle.board).swaps))
    draft.paint(Cell(2, 2), Colour.STONE)
    assert (draft.state, draft.puzzle) == ("proving", None)
