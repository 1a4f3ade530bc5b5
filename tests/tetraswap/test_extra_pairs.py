"""Versus by its first rules, which old recordings use: two wells that send each other extra pairs."""

from copy import copy

import pytest
from msgspec.structs import replace

from parlour.rng import Generator
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Cleared
from parlour.tetraswap.modes import start_match
from parlour.tetraswap.timing import Timing
from parlour.tetraswap.versus.extra_pairs import Threatened, attack
from tests.tetraswap.support import SECOND, contents, first_versus, only, pair, random_commands, state, swap

FOUR = "RRRGR"
SEVEN = "...R.../RRRGRRR"
MAKE_FOUR, MAKE_SEVEN = swap(4, 0, Key.LEFT), swap(3, 1, Key.DOWN)


def versus(seed=0, text=None):
    return start_match(first_versus(seed, 4, ("human", "human"), Board.parse(text) if text else None))


def hurried(seed):
    return start_match(replace(versus(seed).setup, timing=Timing(first_stage=9)))


def tick(match, *commands):
    for player, own in enumerate(commands):
        for command in own:
            match.apply(player, command)
    return match.tick()


def restless_tick(match, *chances):
    return tick(match, *map(random_commands, chances, match.wells))


@pytest.mark.parametrize(("size", "link", "pairs"), [(4, 1, 0), (5, 1, 1), (8, 1, 4), (4, 2, 2), (6, 3, 6)])
def test_chains_and_big_clears_attack(size, link, pairs):
    assert attack(Cleared((Cell(0, 0),) * size, link, size // 4, points=0)) == pairs


def test_versus_speeds_up_every_minute():
    assert [versus().setup.timing.stage(ticks) for ticks in (3599, 3600, 7200)] == [0, 1, 2]


def test_a_plain_shape_sends_nothing():
    assert not only(Threatened, tick(versus(text=FOUR), MAKE_FOUR, [])[1])


def test_each_shape_of_one_clear_cancels_a_pair():
    match = versus(text="RRRGRGGG")
    match.wells[0].threaten(3)
    tick(match, MAKE_FOUR, [])
    assert len(match.wells[0].threats) == 1


def test_extra_pairs_are_announced_three_seconds_before_they_enter():
    match = versus(text=SEVEN)
    assert Threatened(3) in tick(match, MAKE_SEVEN, [])[1]
    victim = match.wells[1]
    for _ in range(3 * SECOND):
        match.tick()
    assert len(victim.threats) == 3
    elements = len(contents(victim))
    for _ in range(SECOND // 2):
        match.tick()
    assert (victim.threats, len(contents(victim))) == ((), elements + 6)


@pytest.mark.parametrize(
    ("text", "commands", "coming", "left", "sent"),
    [(FOUR, MAKE_FOUR, 3, 2, 0), (SEVEN, MAKE_SEVEN, 6, 5, 3), ("RRRGRGGG", MAKE_FOUR, 1, 0, 4)],
)
def test_each_shape_cancels_a_coming_pair_and_the_attack_is_still_sent(text, commands, coming, left, sent):
    match = versus(text=text)
    match.wells[0].threats = (pair("PY", due=100),) * coming
    tick(match, commands, [])
    assert [len(well.threats) for well in match.wells] == [left, sent]


def test_two_who_play_alike_stay_alike_and_draw():
    match, chances = hurried(3), (Generator(5), Generator(5))
    while not match.over:
        first, second = restless_tick(match, *chances)
        assert first == second
    assert state(match.wells[0]) == state(match.wells[1])
    assert match.winner is None


@pytest.mark.parametrize("seed", range(2))
def test_changing_sides_changes_nothing_and_the_last_one_standing_wins(seed):
    match, chances = hurried(seed), (Generator(1), Generator(2))
    mirror, mirrored_chances = hurried(seed), (Generator(2), Generator(1))
    attacks = 0
    while not match.over:
        happened = restless_tick(match, *chances)
        assert restless_tick(mirror, *mirrored_chances) == happened[::-1]
        attacks += len(only(Threatened, happened[0]))
    assert attacks
    assert mirror.winner == 1 - match.winner
    assert [well.lost for well in match.wells] == [player != match.winner for player in (0, 1)]


def test_a_copy_of_a_match_is_independent_and_has_the_same_future():
    def play_on(match):
        chances = Generator(3), Generator(4)
        return [restless_tick(match, *chances) for _ in range(20 * SECOND)], list(map(state, match.wells))

    match = versus(text=SEVEN)
    for command in MAKE_SEVEN:  # the attack has not crossed yet
        match.apply(0, command)
    before = list(map(state, match.wells))
    future = play_on(copy(match))
    assert list(map(state, match.wells)) == before
    assert play_on(match) == future
