"""Stones, on a board at rest, in the searches and in play."""

import pytest
from hypothesis import given, strategies

from parlour.tetraswap.board import COLOURS, Board, BoardError, Cell, Colour, resolve
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Refused
from parlour.tetraswap.meter import RECHARGE_TICKS
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.puzzles.lessons import VERSUS_LESSON
from parlour.tetraswap.search.bitboard import bitboard_for
from parlour.tetraswap.search.solver import solve
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.versus.stones import StonesBroken
from tests.tetraswap.support import RULES, apply, only, picture, seeded, settle, swap, wait

columns = strategies.lists(strategies.sampled_from([*COLOURS[:2], *COLOURS[:2], Colour.STONE]), max_size=7)
stony_boards = strategies.lists(columns.map(tuple), min_size=1, max_size=6).map(
    lambda it: Board(tuple(it), 7)
)


def puzzle_well(board):
    return start_match(Setup("puzzle", RULES, 0, board)).wells[0]


def test_a_stone_is_not_one_of_the_five_colours():
    assert "".join(COLOURS) == "RGBYP"
    assert str(Board.parse("s./RS")) == "S.\nRS"


@pytest.mark.parametrize(
    ("text", "left", "links"),
    [
        ("SSSS", "SSSS", 0),  # They join no group.
        ("S...S./RRRRGS", "....S./....GS", 1),  # An edge breaks one, and a corner does not.
        ("S...../S...../RRRRSS", "....../....../S....S", 1),  # One stone does not break the next.
        ("G.../S.../RRRR/BGGG", "..../..../G.../BGGG", 1),
        (".G../.S../RRRR/BGGG", "..../..../..../B...", 2),
    ],
)
def test_a_clear_breaks_the_stones_that_it_touches(text, left, links):
    result = resolve(Board.parse(text))
    assert (result.board, result.links, result.shapes) == (Board.parse(left), links, links)


@seeded
@given(stony_boards)
def test_the_bitboard_and_a_well_agree_with_resolve(board):
    result, bitboard, well = resolve(board), bitboard_for(board.width, board.height), puzzle_well(board)
    assert bitboard.settle(bitboard.pack(board.columns)) == (
        bitboard.pack(result.board.columns),
        result.links,
    )
    settle(well)
    assert (well.stack.board(), well.tally.longest_chain) == (result.board, result.links)


def test_a_stone_cannot_be_selected_or_swapped():
    well = puzzle_well(Board.parse("SR"))
    assert apply(well, Key.SELECT) == [Refused("stone", swapping=False)]
    assert apply(well, *swap(1, 0, Key.LEFT))[-1] == Refused("stone", swapping=True)
    assert picture(well) == "SR"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("..R./RRSR", "impossible"),  # Only moving the stone would do.
        ("RRRR.S", "impossible"),
        ("S......./RRRGRGGG", "solved"),
        ("S..../S..../RRRR.", "impossible"),
    ],
)
def test_the_solver_must_break_every_stone_and_may_move_none(text, outcome):
    assert solve(Board.parse(text)).outcome == outcome


@pytest.mark.parametrize("mode", ["classic", "rush", "blitz"])
def test_a_mode_without_stones_refuses_a_board_with_them(mode):
    with pytest.raises(BoardError, match=f"the board has stones .S., and {mode} is played without them"):
        timed_setup(mode, 0, board=Board.parse("RS"))


def test_the_lesson_runs_the_meter_out_and_breaks_the_stones():
    (well,) = start_match(VERSUS_LESSON.setup).wells
    wait(well, 2 * RECHARGE_TICKS)
    happened = apply(well, *swap(5, 0, Key.LEFT), Key.SELECT, Key.LEFT)
    assert happened[-1] == Refused("meter", swapping=True)
    happened += wait(well, RECHARGE_TICKS)
    assert not any(VERSUS_LESSON.passed(event, well) for event in happened)
    (broken,) = only(StonesBroken, apply(well, Key.SELECT, Key.LEFT))
    assert (broken.cells, well.swaps_left) == ((Cell(1, 1), Cell(2, 1)), 2)
    assert VERSUS_LESSON.passed(broken, well)
