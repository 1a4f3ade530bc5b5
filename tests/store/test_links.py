"""Links: every form makes the round trip, keeps opening, and refuses what is not sound."""

import json
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from parlour.link_check import LinkError, with_check
from parlour.rng import MAX_SEED
from parlour.store.formats import links, recordings
from parlour.store.formats.links import DailyGame, NewerLinkError
from parlour.tetraswap.board import Board, Colour
from parlour.tetraswap.commands import Key
from parlour.tetraswap.modes import daily_setup, timed_setup
from parlour.tetraswap.puzzles.puzzle import LONGEST_NOTE, LONGEST_TITLE, PARS, UNTITLED, Puzzle
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recorder import Recorder
from parlour.ui.contents import contents_of
from parlour.war import Deal, Game, Rules
from parlour.war.cards import DECK
from parlour.war.rules import Pickup, Short, Ties
from parlour.words import clean_name
from tests.store.played import FIXTURES

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)

words = st.text("ab Zé€#&=?/%+-._~!<>'\"", max_size=LONGEST_TITLE).map(clean_name)
seeds = st.integers(0, MAX_SEED)
rules = st.builds(
    Rules, st.integers(1, 12), *(st.sampled_from(get_args(kind)) for kind in (Ties, Short, Pickup))
)


@st.composite
def deals(draw):
    players = draw(st.integers(2, 4))
    cards = draw(st.lists(st.sampled_from(DECK), min_size=players, unique=True))
    deal = Deal.from_seed(draw(seeds), players) if draw(st.booleans()) else None
    names = draw(st.tuples(*[words] * players))
    return replace(deal or Deal.from_deck(cards, players, draw(seeds)), names=names if any(names) else ())


@st.composite
def puzzles(draw):
    column = st.lists(st.sampled_from(Colour), max_size=4).map(tuple)
    columns = draw(st.lists(column, min_size=1, max_size=8).filter(any))
    par = draw(st.none() | st.sampled_from(PARS))
    return Puzzle(draw(words) or UNTITLED, Board(tuple(columns), 4), par, draw(words)[:LONGEST_NOTE])


def keyed(setup, generator, ticks, keys_a_second=6):
    recorder = Recorder(setup)
    for _ in range(ticks):
        if generator.random() < keys_a_second / 60:
            recorder.apply(0, generator.choice(list(Key)))
        recorder.match.tick()
    return recorder.recording()


def sent(thing):
    """What a friend opens, from a message with the link in it."""
    link = links.write(thing)
    assert link[-1].isalnum()
    assert link.isascii()
    return contents_of(f"look: https://example.org/parlour/#{link}, it's good!")


@seeded
@given(deals(), rules)
def test_a_deal_makes_the_round_trip(deal, rules):
    game = sent(Game(deal, rules))
    assert (game.deal, game.rules) == (deal, rules)


@seeded
@given(puzzles())
def test_a_puzzle_makes_the_round_trip(puzzle):
    assert sent(puzzle) == puzzle


@seeded
@given(st.sampled_from(["classic", "rush", "blitz"]), seeds, st.integers(0, 200))
def test_a_recording_makes_the_round_trip(mode, seed, ticks):
    recording = keyed(timed_setup(mode, seed), Random(seed), ticks)
    assert sent(recording) == recording


def test_the_daily_link_makes_the_round_trip():
    assert isinstance(sent(DailyGame()), DailyGame)


def test_the_plain_forms_are_as_the_manual_gives_them():
    assert links.write(Game(Deal.from_seed(7, 4))) == f"v2-7-{zlib.crc32(b'war/4/7'):08x}/war/4/7"
    assert links.write(Puzzle.parse("G..Y/G..Y/YGGY")) == with_check("puzzle/G--Y/G--Y/YGGY")


def test_a_blitz_at_five_keys_a_second_fits_a_chat_and_has_no_run_that_one_would_split():
    blitz = keyed(daily_setup("2026-03-14"), Random(1), ticks=7200, keys_a_second=5)
    assert blitz.result.finished
    assert len(links.write(blitz)) < links.LONGEST_IN_A_CHAT - 150
    assert max(map(len, links.write(blitz).split("/"))) == 100


def released(version=1):
    return (FIXTURES / f"links-{version}.txt").read_text().split()


@pytest.mark.parametrize("version", [1, 2])
def test_the_released_links_open(version):
    daily, numbered, house, given_cards, bare, titled, game = map(contents_of, released(version))
    assert isinstance(daily, DailyGame)
    assert (numbered.deal, numbered.rules) == (Deal.from_seed(7, 4), Rules())
    assert house.rules == Rules(1, "highest", "draw", "shuffle")
    assert house.deal.names == ("Zoë & Co.", "")
    assert [list(map(str, hand)) for hand in given_cards.deal.hands] == [["AS", "10H"], ["KD", "2C"]]
    assert given_cards.deal.seed == 7
    assert bare == Puzzle.parse("G..Y/G..Y/YGGY")
    assert titled == Puzzle("Two birds", Board.parse("RS../RG../GRR."), 2, "Mind the stone.")
    assert (game.setup.daily, game.names) == ("2026-03-14", ("Ann",))
    assert replay(game).result.tallies[0].score == 13_900


def packed(data):
    return "game/" + urlsafe_b64encode(zlib.compress(data)).decode()


def from_a_later_release():
    return packed(json.dumps({"format": "parlour-recording", "version": 99}).encode())


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("war/4", "cut short or damaged: it has no deal"),
        ("war/5/7", "two to four players"),
        ("war/2/99999999999999999999", "a seed is a number from 0"),
        ("war/AS-1/KD", "'1' is not a card"),
        ("war/AS/AS", "given twice"),
        ("war/2/7?ties=hi", "cut short or damaged"),
        ("war/2/7?war-cards=13", "from 1 to 12"),
        ("puzzle/G--Y/G--Y/YG", "cut short or damaged"),
        ("puzzle", "no rows"),
        ("game", "the end of its game is missing"),
        pytest.param(packed(b" " * 10_000_000), "past a limit: its game expands", id="bomb"),
    ],
)
def test_a_faulty_link_is_refused_for_its_cause(link, cause):
    with pytest.raises(LinkError, match=cause):
        links.read(link)


@pytest.mark.parametrize("link", ["chess/e4", "war/4/7?jokers=2", from_a_later_release()])
def test_a_later_releases_link_is_told_from_a_damaged_one(link):
    for text in link, with_check(link):
        error = contents_of(f"https://example.org/#{text}")
        assert isinstance(error, NewerLinkError)
        assert "needs a newer Parlour" in str(error)
    assert type(contents_of(f"https://example.org/#{with_check(link)[:-1]}")) is LinkError


def test_a_game_is_refused_wherever_it_is_cut():
    link = released()[-1]
    for length in range(len("game/"), len(link) - 2):
        with pytest.raises(LinkError, match="cut short"):
            links.read(link[:length])


def test_a_links_text_stays_text():
    puzzle = links.read("puzzle/GGGG?title=a%0A%23+par%3A+1%1B%E2%80%AE&note=%3Cb%3E")
    assert (puzzle.title, puzzle.par, puzzle.note) == ("a # par: 1", None, "<b>")
    assert links.read("war/2/7?name1=%1B%5B2J%0AAnn").deal.names == ("[2J Ann", "")


def test_a_mangled_link_opens_or_is_refused():
    generator, opened = Random(1), 0
    recording = recordings.encode(structs.replace(links.read(released()[-1]), entries=()))
    for _ in range(3000):
        inner = generator.random() < 0.2  # Otherwise the checksum would stop every change to a game.
        text = list(recording.decode() if inner else generator.choice(released()))
        for _ in range(generator.randint(1, 3)):
            at = generator.randrange(len(text) + 1)
            text[at : at + generator.randint(0, 3)] = generator.choice("/-?&=%#09AaS.²٣\0\n é")
        with suppress(LinkError):
            links.read(packed("".join(text).encode()) if inner else "".join(text))
            opened += 1
    assert 100 < opened < 2900
