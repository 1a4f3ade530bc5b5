"""The bot plays fairly, and its strengths differ."""

import zlib
from copy import copy
from itertools import pairwise

import pytest
from msgspec.structs import replace

from parlour.rng import Generator
from parlour.tetraswap.board import Board
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Cleared
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.players import STRENGTHS
from parlour.tetraswap.search import planner
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.search.skills import SKILLS
from parlour.tetraswap.setup import Setup
from tests.tetraswap.support import RULES, SECOND, first_versus, only, play_tick


def keys_pressed(match, bot, seconds):
    """Each key with its tick."""
    return [(tick, key) for tick in range(seconds * SECOND) for key in play_tick(match, bot)[0]]


def without_pairs(text):
    return start_match(Setup("puzzle", RULES, 0, Board.parse(text)))


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_bot_uses_only_keys_at_the_speed_of_its_hand_and_always_plays_alike(strength):
    pressed, again = (
        keys_pressed(start_match(timed_setup("rush", 1, 3)), Bot(SKILLS[strength]), 60) for _ in range(2)
    )
    assert pressed == again
    assert {type(key) for _, key in pressed} == {Key}
    assert min(later - sooner for (sooner, _), (later, _) in pairwise(pressed)) == SKILLS[strength].key_ticks


def test_a_bot_knows_nothing_of_the_chance_to_come():
    match, bot, blind_bot = start_match(timed_setup("rush", 2, 3)), Bot(SKILLS["hard"]), Bot(SKILLS["hard"])
    (well,) = match.wells
    for _ in range(20 * SECOND):
        disguised = copy(well)
        disguised.feed, disguised._places = replace(well.feed, state=0), Generator(0)
        assert [blind_bot.commands(disguised)] == play_tick(match, bot)


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_bot_thinks_no_more_in_one_tick_than_its_skill_allows(strength, monkeypatch):
    lines, line = [], planner.Candidate
    monkeypatch.setattr(
        planner, "Candidate", lambda *parts, **named: lines.append(1) or line(*parts, **named)
    )
    match, bot = start_match(timed_setup("rush", 0, 5)), Bot(SKILLS[strength])
    busiest = 0
    for _ in range(10 * SECOND):
        lines.clear()
        play_tick(match, bot)
        busiest = max(busiest, len(lines))
    assert busiest == SKILLS[strength].nodes + 1  # a plan begins with one line that is not searched


@pytest.mark.parametrize("selected", [False, True])
@pytest.mark.parametrize("text", ["GRRRBR", "RGRRR"])
def test_a_bot_can_take_over_even_with_an_element_selected(text, selected):
    match = without_pairs(text)
    match.wells[0].selected = selected
    pressed = keys_pressed(match, Bot(SKILLS["normal"]), 10)
    assert match.wells[0].tally.shapes == 1
    assert len(pressed) <= 7


def test_a_bot_rests_when_nothing_can_be_gained():
    assert keys_pressed(without_pairs("RGBYP"), Bot(SKILLS["hard"]), 3) == []


def test_hard_builds_chains_while_it_has_room():
    def chains_of_three(strength):
        match, bot = start_match(timed_setup("classic", 0)), Bot(SKILLS[strength])
        links = []
        for _ in range(240 * SECOND):
            happened = [event for key in bot.commands(match.wells[0]) for event in match.apply(0, key)]
            links += [clear.link for clear in only(Cleared, happened + match.tick()[0])]
        return links.count(3)

    assert chains_of_three("hard") > 2 * chains_of_three("normal")


@pytest.mark.parametrize("players", [("easy", "normal"), ("hard", "normal")])
def test_the_stronger_bot_wins_a_versus_match_within_minutes(players):
    match, bots = start_match(first_versus(0, 1, players)), [Bot(SKILLS[each]) for each in players]
    while not match.over:
        play_tick(match, *bots)
    assert players[match.winner] == max(players, key=STRENGTHS.index)
    assert 60 < match.wells[0].tally.seconds < 9 * 60


@pytest.mark.parametrize(
    ("mode", "players", "scores", "checksum"),
    [
        ("classic", ("easy",), [2200], 1981013103),
        ("classic", ("normal",), [2700], 1740573337),
        ("classic", ("hard",), [3600], 3964437797),
        ("rush", ("easy",), [2300], 2686503271),
        ("rush", ("normal",), [5600], 1752732650),
        ("rush", ("hard",), [7400], 1989437589),
        ("versus", ("hard", "normal"), [8400, 7600], 2924327230),
    ],
)
def test_the_first_three_bots_press_the_keys_that_they_always_have(mode, players, scores, checksum):
    """The figures are from the first release, and must never change."""
    setup = first_versus(5, 4, players) if mode == "versus" else timed_setup(mode, 5, 4, players)
    match, bots = start_match(setup), [make_bot(setup, seat) for seat in range(len(players))]
    pressed = ",".join("/".join(map("".join, play_tick(match, *bots))) for _ in range(60 * SECOND))
    plain_scores = [well.tally.score - well.tally.run_bonus for well in match.wells]
    assert (plain_scores, zlib.crc32(pressed.encode())) == (scores, checksum)
