"""Trying a chance, and when a failed one comes back."""

import json

import pytest

from parlour.store.formats.coach_notes import decode_exercise, encode_exercise
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.chance_session import ChanceSession
from parlour.tetraswap.review.practice import Exercise, due_on
from parlour.tetraswap.review.trial import swap_commands
from tests.store.played import FIXTURES

CHAIN, OTHER_WAY, MISS = (Cell(3, 0), Cell(4, 0)), (Cell(8, 0), Cell(9, 0)), (Cell(1, 1), Cell(1, 0))
PUZZLE = ChainPuzzle(Board.parse(".YBB.....GGY./RRRBRBSGPGPPP"), (CHAIN,), 2)
IDLE = Cell(11, 1), Cell(10, 1)
TWO_SWAPS = ChainPuzzle(PUZZLE.board, (IDLE, CHAIN), 2)


def play(session, *swaps):
    for cells in swaps:
        for command in swap_commands(session.well, *cells):
            session.apply(command)
        while session.in_motion:
            session.tick()
    return session


@pytest.mark.parametrize("swap", [CHAIN, CHAIN[::-1], OTHER_WAY])
def test_any_swap_that_does_as_well_counts(swap):
    session = play(ChanceSession(PUZZLE), swap)
    assert (session.finished, session.failed) == (True, False)


def test_a_miss_is_undone_and_two_are_forgiven_once_the_chain_is_found():
    session = play(ChanceSession(PUZZLE), MISS)
    assert (session.well.stack.board().columns, session.failed) == (PUZZLE.board.columns, True)
    assert not play(session, MISS, CHAIN).failed
    assert play(ChanceSession(PUZZLE), MISS, MISS, MISS, CHAIN).failed


def test_the_first_hint_shows_what_falls_together_where_it_is_now_and_the_second_the_swap():
    session = ChanceSession(PUZZLE)
    session.take_hint()
    assert (session.hinted_cells, session.marked_swap) == ({(2, 1), (3, 1), (3, 0), (5, 0)}, ())
    session.take_hint()
    assert session.marked_swap == CHAIN
    assert play(session, CHAIN).failed


def test_the_answer_stops_at_each_link_and_takes_no_swap_meanwhile():
    session, held = ChanceSession(PUZZLE), []
    session.watch()
    for command in swap_commands(session.well, *MISS):
        session.apply(command)
    while session.in_motion:
        session.tick()
        held.append(session.links)
    assert all(held.count(links) >= 90 for links in (0, 1, 2))
    assert (session.swaps, session.finished, session.failed) == ((CHAIN,), True, True)


def test_the_links_of_a_chain_follow_its_elements_as_they_fall():
    first, second = PUZZLE.chain()
    assert (first.colours, second.colours) == (list("RRRR"), list("BBBB"))
    assert second.cells == {(2, 0), (3, 0), (4, 0), (5, 0)}
    assert second.origins == {(2, 1), (3, 1), (4, 0), (5, 0)}
    assert (second.board, second.after.stones) == (first.after, 0)


def test_a_failed_chance_comes_back_on_later_days_at_growing_intervals():
    exercise, days = Exercise(PUZZLE, due=100), []
    for _ in range(5):
        exercise = exercise.failed(today=exercise.due)
        days.append(exercise.due)
    assert days == [101, 103, 107, 114, 121]
    earlier = Exercise(PUZZLE, 1, due=50)
    assert (due_on(120, [exercise]), due_on(121, [exercise, earlier])) == ([], [earlier, exercise])


def test_an_exercise_survives_storing_and_the_first_formats_still_open():
    exercise = Exercise(PUZZLE, 2, 739_000)
    assert decode_exercise(encode_exercise(exercise), 739_000) == exercise
    assert decode_exercise((FIXTURES / "exercise-1.json").read_bytes(), 739_000) == exercise


@pytest.mark.parametrize(
    "damage",
    [
        {"links": 3},
        {"swaps": []},
        {"swaps": [[[4, 1], [40, 1]]]},
        {"swaps": [[[0, 1], [1, 1]]]},
        {"board": "RRX"},
        {"failures": -1},
        {"version": 2},
    ],
)
def test_a_stored_exercise_that_could_not_be_solved_is_refused(damage):
    stored = json.loads(encode_exercise(Exercise(PUZZLE))) | damage
    with pytest.raises(ValueError, match=r"."):
        decode_exercise(json.dumps(stored).encode(), 0)


def test_a_try_of_two_swaps_ends_early_at_a_clear():
    session = ChanceSession(TWO_SWAPS)
    assert play(session, (Cell(4, 0), Cell(5, 0))).misses == [1]
    assert play(session, IDLE).swaps_to_come == (CHAIN,)
    assert play(session, CHAIN).finished


@pytest.mark.parametrize(("days_fast", "days_left"), [(0, 1), (3, 0), (365, 0), (-365, 0)])
def test_a_chance_failed_by_a_wrong_clock_comes_back_when_the_clock_is_put_right(days_fast, days_left):
    exercise = Exercise(PUZZLE).failed(today=1000 + days_fast)
    assert exercise.days_left(1000) == days_left
    assert due_on(1001, [exercise]) == [exercise]


def test_a_hint_takes_back_a_swap_that_is_not_the_answers():
    session = play(ChanceSession(TWO_SWAPS), MISS)
    assert session.swaps == (MISS,)
    session.take_hint()
    assert (session.swaps, session.swaps_to_come) == ((), TWO_SWAPS.swaps)


def test_of_exercises_due_on_one_day_the_easiest_comes_first():
    hard, easy = Exercise(TWO_SWAPS), Exercise(PUZZLE)
    assert due_on(1, [hard, easy]) == [easy, hard]
