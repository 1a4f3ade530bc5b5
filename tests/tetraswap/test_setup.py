"""Opening boards, levels and modes."""

import pytest

from parlour.tetraswap.board import COLOURS, Board, BoardError, groups
from parlour.tetraswap.modes import is_ranked, start_match, timed_setup
from parlour.tetraswap.setup import LEVELS
from parlour.tetraswap.timing import Timing


@pytest.mark.parametrize(("level", "rows"), [(1, 3), (2, 4), (3, 5), (4, 6), (5, 7)])
def test_a_level_fills_its_rows_at_random_without_a_group(level, rows):
    openings = {timed_setup("classic", seed, level).board for seed in range(30)}
    assert len(openings) == 30
    assert {colour for board in openings for column in board.columns for colour in column} == set(COLOURS)
    for board in openings:
        assert board.height == 14
        assert [len(column) for column in board.columns] == [rows] * 8
        assert not groups(board.columns)


def test_every_level_has_the_same_rules_and_the_same_pairs():
    assert len({start_match(timed_setup("classic", 4, level)).wells[0].feed for level in LEVELS}) == 1


def test_a_given_board_is_set_in_the_bottom_left_corner():
    board = timed_setup("classic", 0, board=Board.parse("G./RB")).board
    assert str(board).split() == ["........"] * 12 + ["G.......", "RB......"]


@pytest.mark.parametrize("text", ["RGBYPRGBY", "R/G/B/" * 5])
def test_a_timed_game_refuses_a_board_that_does_not_fit(text):
    with pytest.raises(BoardError, match="the game's is 8×14"):
        timed_setup("classic", 0, board=Board.parse(text))


def test_rush_is_the_classic_game_from_the_speed_of_six_minutes():
    rush, classic = timed_setup("rush", 9), timed_setup("classic", 9)
    assert rush.board == classic.board
    for tick in 0, 7199, 7200:
        assert rush.timing.stage(tick) == classic.timing.stage(tick + 6 * 3600)
    assert start_match(rush).wells[0].feed.rest().due_exactly == 843.75 * 60 / 1000


def test_only_a_persons_own_random_game_is_ranked():
    assert is_ranked(timed_setup("classic", 1))
    assert is_ranked(timed_setup("rush", 1))
    assert not is_ranked(timed_setup("classic", 1, chosen=True))
    assert not is_ranked(timed_setup("classic", 1, board=Board.parse("RG")))
    assert not is_ranked(timed_setup("classic", 1, players=("hard",)))
    assert not is_ranked(timed_setup("versus", 1, players=("human", "human")))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: timed_setup("classic", -1), "a seed is"),
        (lambda: timed_setup("classic", 0, level=6), "a level is"),
        (lambda: start_match(timed_setup("versus", 0)), "players in versus is 2"),
        (lambda: Timing(interval_ms=0), "interval_ms"),
    ],
)
def test_an_unplayable_set_up_is_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make()
