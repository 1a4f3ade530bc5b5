"""Versus by its second rules: attacks of stones, wells played apart, and how a round is decided."""

from copy import copy

import pytest
from msgspec.structs import replace

from parlour.rng import Generator
from parlour.store.formats import recordings
from parlour.tetraswap.board import Board, Colour
from parlour.tetraswap.commands import Concession, Key
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.timing import Timing
from parlour.tetraswap.versus.attacks import (
    FLIGHT_TICKS,
    Attack,
    AttackArrived,
    AttackCancelled,
    AttackSent,
    attack_pairs,
)
from parlour.tetraswap.versus.incoming import IncomingPair, incoming
from parlour.tetraswap.versus.outcome import Series, decider
from tests.tetraswap.support import SECOND, colours_in, only, pair, random_commands, state, swap

FOUR, EIGHT = "RRRGR", "RRRGRGGG"  # One swap clears that many.
CLEAR = swap(4, 0, Key.LEFT)
RESIGN, FORFEIT = Concession


def versus(text=None, seed=0):
    return start_match(
        timed_setup("versus", seed, 4, ("human", "human"), Board.parse(text) if text else None)
    )


def hurried(seed):
    """A set-up whose round lasts about ten seconds."""
    return replace(versus(seed=seed).setup, timing=Timing(interval_ms=350, threat_ticks=30))


def tick(match, *commands):
    """Play one tick, and return each well's events, those of its commands included."""
    early = [
        [event for each in own for event in match.apply(seat, each)] for seat, own in enumerate(commands)
    ]
    return [first + then for first, then in zip(early, match.tick(), strict=True)]


def idle(match, ticks):
    return [event for _ in range(ticks) for event in match.tick()[1]]


@pytest.mark.parametrize(
    ("link", "elements", "pairs"),
    [(1, 4, 0), (1, 5, 0), (1, 6, 1), (2, 4, 1), (3, 4, 3), (4, 9, 8), (5, 4, 10), (6, 4, 15), (9, 4, 15)],
)
def test_chains_and_big_clears_attack(link, elements, pairs):
    assert attack_pairs(link, elements) == pairs


def test_the_pace_quickens_every_24_seconds():
    assert [versus().setup.timing.stage(ticks) for ticks in (1439, 1440, 2880)] == [0, 1, 2]


def test_an_attack_flies_then_waits_and_then_enters_as_stones():
    match = versus(EIGHT)
    victim = match.wells[1]
    assert AttackSent(2) in tick(match, CLEAR, [])[0]
    assert incoming(victim) == [IncomingPair(flying=True, ticks=FLIGHT_TICKS - 1)] * 2
    assert not only(AttackArrived, idle(match, FLIGHT_TICKS - 1))
    assert AttackArrived(2) in idle(match, 1)
    assert incoming(victim) == [IncomingPair(flying=False, ticks=ticks) for ticks in (179, 189)]
    idle(match, 179)
    assert not colours_in(victim)[Colour.STONE]
    idle(match, 11)
    assert (colours_in(victim)[Colour.STONE], incoming(victim)) == (4, [])


@pytest.mark.parametrize(
    ("text", "waiting", "reported"),
    [
        (FOUR, 1, []),
        (EIGHT, 1, [AttackCancelled(1), AttackSent(1)]),
        (EIGHT, 3, [AttackCancelled(2)]),
    ],
)
def test_an_attack_cancels_first_and_the_rest_flies(text, waiting, reported):
    match = versus(text)
    match.wells[0].waiting = (pair("SS", due=100),) * waiting
    assert only(AttackCancelled | AttackSent, tick(match, CLEAR, [])[0]) == reported
    assert len(match.wells[0].waiting) == waiting - sum(
        each.pairs for each in only(AttackCancelled, reported)
    )


def test_the_soonest_pairs_are_cancelled_and_an_overdue_one_shows_no_time_left():
    match = versus(EIGHT)
    match.wells[0].waiting = tuple(pair("SS", due) for due in (-5, 100, 200))
    assert [each.ticks for each in incoming(match.wells[0])] == [0, 100, 200]
    tick(match, CLEAR, [])
    assert match.wells[0].waiting == (pair("SS", 200),)


def test_an_attack_gets_its_whole_warning_while_another_is_waiting():
    match = versus(FOUR)
    match.wells[1].attacks = Attack(1, sent=0), Attack(1, sent=100)
    idle(match, 100 + FLIGHT_TICKS + 1)
    assert [each.ticks for each in incoming(match.wells[1])] == [79, 179]


def test_attacks_in_flight_pass_each_other():
    match = versus(EIGHT)
    tick(match, CLEAR, [])
    tick(match, [], CLEAR)
    idle(match, FLIGHT_TICKS)
    assert [len(well.waiting) for well in match.wells] == [2, 2]


@pytest.mark.parametrize("seat", [0, 1])
def test_if_both_wells_fill_on_one_tick_the_higher_score_wins(seat):
    match = versus(FOUR)
    for command in CLEAR:
        match.apply(seat, command)
    idle(match, SECOND)
    for well in match.wells:
        well.stack.places = list  # No pair will find room.
    idle(match, 3 * SECOND)
    assert ([well.lost for well in match.wells], match.winner, decider(match)) == ([True] * 2, seat, "score")


@pytest.mark.parametrize("seat", [0, 1])
def test_whoever_gives_up_as_the_other_well_fills_loses_despite_a_higher_score(seat):
    match = versus(FOUR)
    for command in CLEAR:
        match.apply(seat, command)
    other = match.wells[1 - seat]
    other.stack.places = list  # No pair will find room.
    idle(match, other.timing.wait_ticks)
    match.apply(seat, RESIGN)
    match.tick()
    assert (other.lost, match.winner, decider(match)) == (True, 1 - seat, "resigned")


def test_two_who_play_alike_draw():
    match = start_match(hurried(0))
    idle(match, 20 * SECOND)
    assert (match.over, match.winner, decider(match)) == (True, None, "draw")


@pytest.mark.parametrize(
    ("commands", "winner", "reason"),
    [
        (([*CLEAR, RESIGN], []), 1, "resigned"),
        (([], [FORFEIT]), 0, "forfeited"),
        (([RESIGN], [FORFEIT]), None, "draw"),
        (([*CLEAR, RESIGN], [FORFEIT]), 0, "score"),
    ],
)
def test_giving_up_loses_and_the_recording_verifies(commands, winner, reason):
    recorder = Recorder(versus(FOUR).setup)
    for seat, own in enumerate(commands):
        for command in own:
            recorder.apply(seat, command)
    recorder.match.tick()
    match = replay(recordings.decode(recordings.encode(recorder.recording())))
    assert match.result == recorder.match.result
    assert (match.over, match.winner, decider(match)) == (True, winner, reason)


def play(setup, schedule=None, hands=(0, 1), until=None):
    """Random commands, with the wells together, or one at a time in bursts that `schedule` chooses."""
    recorder, chances = Recorder(setup), [Generator(2 * setup.seed + hand) for hand in hands]
    match, greatest_lead = recorder.match, 0

    def command(seat):
        if match.wells[seat].ticks % 8 == 0:
            for each in random_commands(chances[seat], match.wells[seat]):
                recorder.apply(seat, each)

    while not match.over and (until is None or match.ticks < until):
        if not schedule:
            command(0), command(1), match.tick()
            continue
        seat = schedule.below(2)
        for _ in range(schedule.below(2 * FLIGHT_TICKS)):
            if match.can_tick(seat):
                command(seat), match.tick_seat(seat)
                greatest_lead = max(greatest_lead, match.wells[seat].ticks - match.ticks)
    assert greatest_lead == (FLIGHT_TICKS if schedule else 0)
    return recorder


def test_wells_played_apart_end_exactly_as_wells_played_together():
    attacks = 0
    for seed in range(10):
        together, apart = play(hurried(seed)), play(hurried(seed), Generator(seed))
        assert apart.recording() == together.recording()
        for one, other in zip(apart.match.wells, together.match.wells, strict=True):
            assert (state(one), one.charge, one.attacks) == (state(other), other.charge, other.attacks)
            attacks += len(one.attacks) - len(one.in_flight)
    assert attacks >= 5


@pytest.mark.parametrize("lead", [1, 10])
def test_the_earlier_loss_decides_even_if_it_is_heard_of_later(lead):
    recorder = Recorder(versus(EIGHT).setup)
    match = recorder.match
    for _ in range(lead):
        match.tick_seat(0)
    for command in *CLEAR, RESIGN:
        recorder.apply(0, command)
    match.tick_seat(0)
    assert (match.over, match.can_tick(0)) == (False, False)
    recorder.apply(1, FORFEIT)
    match.tick_seat(1)
    assert (match.winner, decider(match), match.wells[0].tally) == (0, "forfeited", match.wells[1].tally)
    assert (incoming(match.wells[1]), len(recorder.recording().entries)) == ([], 1)


def test_a_well_that_has_lost_ahead_of_the_other_takes_no_command_and_waits_for_it():
    match = versus(EIGHT)
    match.tick_seat(0)
    match.apply(0, RESIGN)
    match.tick_seat(0)
    assert tick(match, CLEAR, [])[0] == []
    assert not match.over
    match.tick()
    assert (match.winner, [well.ticks for well in match.wells]) == (1, [2, 2])


@pytest.mark.parametrize("seed", range(3))
def test_changing_sides_changes_nothing(seed):
    match, mirror = play(hurried(seed)).match, play(hurried(seed), hands=(1, 0)).match
    assert list(map(state, match.wells)) == list(map(state, mirror.wells[::-1]))
    assert mirror.winner == (None if match.winner is None else 1 - match.winner)


def test_a_copy_of_a_match_is_independent():
    match = versus(EIGHT)
    twin = copy(match)
    tick(twin, CLEAR, [])
    assert [len(incoming(each.wells[1])) for each in (match, twin)] == [0, 2]


def test_a_series_plays_draws_again_and_ends_with_enough_wins():
    series = Series(first_to=2).after(1).after(None).after(0)
    assert (series.wins, series.over, series.winner) == ((1, 1), False, None)
    series = series.after(1).after(0)
    assert (series.wins, series.over, series.winner, len(series.rounds)) == ((1, 2), True, 1, 4)
