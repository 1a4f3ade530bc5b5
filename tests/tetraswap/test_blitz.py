"""Blitz, its daily game and its ghost, and the swap meter that it shares with versus."""

import pytest
from msgspec.structs import replace

from parlour.tetraswap.blitz import STOCK, BlitzMatch, TimeUp
from parlour.tetraswap.board import Board
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Refused, SpedUp, Swapped
from parlour.tetraswap.meter import CAPACITY, RECHARGE_TICKS, SETBACK_TICKS, swaps_left
from parlour.tetraswap.modes import (
    MODES,
    daily_setup,
    is_daily,
    is_ranked,
    is_scored,
    ruleset_of,
    start_match,
    timed_setup,
)
from parlour.tetraswap.replay.ghost import Ghost
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.search.seating import make_bot
from tests.tetraswap.support import SECOND, apply, contents, only, swap, wait


def well_of(mode, text):
    players = ("human", "human") if mode == "versus" else ("human",)
    return start_match(timed_setup(mode, 0, players=players, board=Board.parse(text))).wells[0]


@pytest.mark.parametrize("mode", ["blitz", "versus"])
def test_swaps_empty_the_meter_and_time_fills_it(mode):
    well = well_of(mode, "RG")
    happened = apply(well, *swap(0, 0, Key.RIGHT) * (CAPACITY + 1))
    assert (len(only(Swapped, happened)), happened[-1]) == (CAPACITY, Refused("meter", swapping=True))
    assert not well.selected
    well.feed = None
    wait(well, RECHARGE_TICKS - 1)
    assert swaps_left(well) == 0
    wait(well, 1)
    assert swaps_left(well) == 1


def test_hammering_at_an_empty_meter_earns_no_swap():
    well = well_of("blitz", "RG")
    well.charge, well.feed = 0, None
    for _ in range(2 * RECHARGE_TICKS // SETBACK_TICKS):
        wait(well, SETBACK_TICKS)
        assert not only(Swapped, apply(well, *swap(0, 0, Key.RIGHT)))


def test_a_shape_gives_two_swaps_up_to_the_capacity_and_an_obstacle_costs_none():
    full, low = well_of("blitz", "RRRGR"), well_of("blitz", "RRRGR")
    low.charge = RECHARGE_TICKS
    for well in full, low:
        apply(well, *swap(4, 0, Key.RIGHT), *swap(4, 0, Key.LEFT))
    assert [swaps_left(well) for well in (full, low, well_of("classic", "R"))] == [CAPACITY, 2, None]


def test_each_shape_of_one_clear_gives_its_swaps():
    well = well_of("blitz", "RRRGRGGG")
    well.charge = RECHARGE_TICKS
    apply(well, *swap(4, 0, Key.LEFT))
    assert swaps_left(well) == 4


def test_the_well_is_topped_up_but_not_during_a_clear():
    well = well_of("blitz", "RRRGR")
    apply(well, *swap(4, 0, Key.LEFT))
    wait(well, well.timing.flash_ticks)
    assert len(contents(well)) == 5
    wait(well, 1)
    assert len(contents(well)) == STOCK - 1


def test_blitz_ends_after_two_minutes_at_one_pace_and_one_level():
    match, happened = start_match(timed_setup("blitz", 3, level=1)), []
    while not match.over:
        happened += match.tick()[0]
    assert (match.setup.level, match.ticks, match.winner, happened[-1]) == (5, 120 * SECOND, None, TimeUp())
    assert not only(SpedUp, happened)
    assert is_ranked(match.setup)


def test_each_date_has_its_own_game_which_is_kept_apart_from_the_high_scores():
    today = daily_setup("2026-03-14")
    assert (today.mode, today.seed, is_daily(today), is_ranked(today)) == ("blitz", 20260314, True, False)
    assert is_scored(today)
    assert today.board != daily_setup("2026-03-15").board
    assert not is_daily(daily_setup("2026-03-14", ("hard",)))
    with pytest.raises(ValueError, match="not the daily game of 2026-03-14"):
        start_match(replace(today, seed=1))


@pytest.mark.parametrize("date", ["2026-13-01", "20260314", "today", ""])
def test_a_bad_date_is_refused(date):
    with pytest.raises(ValueError, match="a date is written as"):
        daily_setup(date)


def test_a_ghost_has_the_score_of_its_game_at_every_tick():
    recorder = Recorder(timed_setup("blitz", 1, players=("normal",)))
    match, bot, scores = recorder.match, make_bot(recorder.match.setup, 0), [0]
    for _ in range(15 * SECOND):
        for command in bot.commands(match.wells[0]):
            recorder.apply(0, command)
        match.tick()
        scores.append(match.wells[0].tally.score)
    ghost = Ghost(recorder.recording())
    assert match.wells[0].tally.shapes
    assert [ghost.score_at(tick) for tick in range(len(scores) + 2)] == scores + scores[-1:] * 2
    assert ghost.score_at(300) == scores[300]


def test_the_time_limit_that_the_screens_show_is_the_one_that_ends_the_game(monkeypatch):
    assert [name for name, mode in MODES.items() if mode.rulesets[-1].time_limit] == ["blitz"]
    monkeypatch.setattr(BlitzMatch, "time_limit", 30)
    match = start_match(timed_setup("blitz", 1))
    while not match.over:
        match.tick()
    assert match.ticks == ruleset_of(match.setup).time_limit == 30
