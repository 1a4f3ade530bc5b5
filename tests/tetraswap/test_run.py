"""The run, which multiplies the score of a player who looks before swapping."""

from msgspec.structs import replace

from parlour.store.formats import recordings
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.commands import Key
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.run import RunFell, RunRose
from parlour.tetraswap.search.suggestion import good_swap

# Each of the first six columns clears when its fourth element is swapped with its fifth.
COLUMNS = "RGBRGB../YPYPYP../RGBRGB../RGBRGBYP/RGBRGBPY"
CLEARS = [(Cell(column, 3), Key.UP) for column in range(6)]
IDLE = Cell(6, 0), Key.RIGHT


def swap(match, cell, way):
    return [event for command in (cell, Key.SELECT, way) for event in match.apply(0, command)]


def classic(board=COLUMNS):
    return start_match(timed_setup("classic", 1, board=Board.parse(board)))


def test_each_clear_raises_the_run_after_it_has_scored_up_to_five():
    match = classic()
    rises = [event.run for each in CLEARS for event in swap(match, *each) if isinstance(event, RunRose)]
    assert rises == [2, 3, 4, 5]
    assert match.wells[0].tally.score == 100 * (1 + 2 + 3 + 4 + 5 + 5)


def test_the_fourth_swap_still_raises_it_and_each_further_one_takes_one_off():
    match = classic()
    well = match.wells[0]
    for each in CLEARS[0], CLEARS[1], IDLE, IDLE, IDLE, CLEARS[2]:
        swap(match, *each)
    assert well.run == 4
    falls = [event.run for _ in range(9) for event in swap(match, *IDLE) if isinstance(event, RunFell)]
    assert falls == [3, 2, 1]
    swap(match, *CLEARS[3])
    assert (well.run, well.spare_swaps) == (1, 4)


def test_a_refused_swap_costs_nothing():
    match = classic()
    swap(match, Cell(0, 0), Key.LEFT)
    assert match.wells[0].spare_swaps == 4


def test_a_chain_raises_a_run_that_is_going_at_each_link():
    match = classic("R../GB./RGB/RGB/RGB")
    swap(match, Cell(0, 3), Key.UP)
    for _ in range(200):
        match.tick()
    tally = match.wells[0].tally
    assert tally.score - tally.time_points == 100 * (1 * 1 + 2 * 3 + 3 * 4)


def test_a_game_by_the_first_rules_has_no_run_and_one_by_the_second_keeps_its_bonus_in_its_file():
    for version, bonus in (1, 0), (2, 300):
        setup = timed_setup("classic", 1, board=Board.parse(COLUMNS))
        recorder = Recorder(replace(setup, rules_version=version))
        for each in CLEARS[:3]:
            swap(recorder, *each)
        stored = recordings.decode(recordings.encode(recorder.recording()))
        assert stored.result == replay(stored).result
        assert stored.result.tallies[0].run_bonus == bonus


def test_a_good_swap_clears_if_any_does_and_else_prepares_a_clear():
    assert good_swap(classic("RRRGRB").wells[0]) == (Cell(3, 0), Cell(4, 0))
    assert good_swap(classic("RRRGBRY").wells[0]) == (Cell(4, 0), Cell(5, 0))
    assert good_swap(classic("R").wells[0]) == ()
