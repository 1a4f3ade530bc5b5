"""The eight opponents of versus, and their ways of playing. `benchmarks/balance.py` measures who wins."""

from itertools import pairwise

import pytest

from parlour.tetraswap.board import Board
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Cleared, Refused, Swapped
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.players import BOTS, player_key
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.search.skills import SKILLS
from parlour.tetraswap.versus.attacks import Attack, AttackCancelled
from parlour.tetraswap.versus.stones import StonesBroken
from tests.tetraswap.support import SECOND, only, play_tick


def facing(bot, text=None, seed=0, level=2):
    """A round of versus in which no pairs come, so that the bot has only its board to work with."""
    match = start_match(timed_setup("versus", seed, level, (bot, "human"), text and Board.parse(text)))
    for well in match.wells:
        well.feed = None
    return match, make_bot(match.setup, 0)


def watch(match, bot, seconds):
    """What happens in the first well."""
    happened = []
    for _ in range(seconds * SECOND):
        happened += [event for command in bot.commands(match.wells[0]) for event in match.apply(0, command)]
        happened += match.tick()[0]
    return happened


def test_a_rung_can_be_named_by_its_number():
    assert [*map(player_key, ["2", "4", "6", "8", "human"])] == [
        "easy",
        "normal",
        "hard",
        "champion",
        "human",
    ]


@pytest.mark.parametrize("name", BOTS)
def test_no_rung_presses_faster_or_thinks_more_in_a_tick_than_hard(name):
    match, bot = facing(name, level=5)
    pressed = []
    for tick in range(12 * SECOND):
        for key in bot.commands(match.wells[0]):
            assert isinstance(key, Key)
            match.apply(0, key)
            pressed.append(tick)
        match.tick()
    assert min(later - sooner for sooner, later in pairwise(pressed)) >= SKILLS["hard"].key_ticks
    assert SKILLS[name].nodes <= SKILLS["hard"].nodes


@pytest.mark.parametrize("name", ["easy", "hard"])
def test_two_of_a_kind_soon_play_different_games(name):
    for seed in range(2):
        setup = timed_setup("versus", seed, 2, (name, name))
        match, bots = start_match(setup), [make_bot(setup, seat) for seat in (0, 1)]
        for _ in range(25 * SECOND):
            play_tick(match, *bots)
        assert match.wells[0].stack.board() != match.wells[1].stack.board()


def test_a_bot_waits_for_the_meter_and_is_never_refused():
    match, bot = facing("normal", "RRRGR")
    match.wells[0].charge = 0
    happened = watch(match, bot, 5)
    assert only(Swapped, happened)
    assert not only(Refused, happened)


@pytest.mark.parametrize(("name", "digs"), [("easy", False), ("digger", True)])
def test_the_digger_passes_a_nearer_shape_to_break_stones(name, digs):
    match, bot = facing(name, "...S..../R..B..../GRYBY.../RRPGBB..")
    first = only(Cleared | StonesBroken, watch(match, bot, 6))
    assert isinstance(first[0], Cleared)
    assert bool(only(StonesBroken, first[:2])) == digs


def test_the_counter_attacker_holds_its_chain_until_stones_are_waiting():
    calm, attacked = (facing("counter", seed=4, level=5) for _ in range(2))
    attacked[0].wells[0].attacks = (Attack(pairs=2, sent=SECOND),)
    assert not only(Cleared, watch(*calm, 4))
    assert only(AttackCancelled, watch(*attacked, 4))
    assert only(Cleared, watch(*calm, 2))  # It does not wait for ever.


def test_the_builder_makes_a_far_longer_chain_of_the_same_board_than_hard():
    def first_chain(name):
        match, bot = facing(name, level=5)
        while not match.wells[0].tally.shapes or match.wells[0].clearing:
            watch(match, bot, 1)
        return match.wells[0].tally.longest_chain

    assert first_chain("builder") >= first_chain("hard") + 3
