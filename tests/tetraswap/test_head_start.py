"""A head start scales the stones that each side gets, and is kept in the recording."""

import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from parlour.cli.root import parlour
from parlour.store.formats import recordings
from parlour.tetraswap.board import Board
from parlour.tetraswap.commands import Key
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.versus.attacks import Attack, AttackCancelled, AttackSent
from parlour.tetraswap.versus.head_start import head_start_effect, head_start_title
from tests.store.played import FIXTURES
from tests.tetraswap.support import swap

PEOPLE = "human", "human"
FIXTURE = FIXTURES / "head-start-3.parlour"
# Swapping in the middle of the top row clears all eight, which earns two pairs.
EIGHT = Board.parse("RRRGRGGG")


def clear_eight(match, seat):
    return [event for command in swap(4, 0, Key.LEFT) for event in match.apply(seat, command)]


def versus(head_start):
    return start_match(timed_setup("versus", 0, 1, PEOPLE, EIGHT, head_start=head_start))


@pytest.mark.parametrize(
    ("head_start", "received"),
    [(0, [2, 2]), (1, [1, 2]), (2, [1, 4]), (3, [0, 6]), (4, [0, 10]), (-1, [2, 1]), (-4, [10, 0])],
)
def test_each_side_gets_its_share_of_the_stones(head_start, received):
    match = versus(head_start)
    clear_eight(match, 0)
    clear_eight(match, 1)
    assert [sum(attack.pairs for attack in well.attacks) for well in match.wells] == received


def test_parts_of_a_pair_add_up_from_one_attack_to_the_next():
    match, sent = versus(3), []
    for _ in range(4):
        match.wells[1].stack = versus(3).wells[1].stack
        sent.append([event.pairs for event in clear_eight(match, 1) if isinstance(event, AttackSent)])
    assert sent == [[], [1], [], [1]]


def test_a_side_whose_stones_never_fly_can_still_cancel():
    match = versus(4)
    match.wells[1].attacks = (Attack(pairs=2, sent=-100),)
    match.tick()
    assert AttackCancelled(2) in clear_eight(match, 1)


def test_it_is_worded_with_the_players_names():
    names = "Ann", "{Bo}"
    assert [head_start_title(steps, names) for steps in (0, 1, -2)] == [
        "No head start",
        "Small, for Ann",
        "Medium, for {Bo}",
    ]
    assert head_start_effect(-2, names) == "{Bo} gets half the stones, and Ann double."


def test_a_recording_plays_by_its_head_start():
    game = recordings.read_recording(FIXTURE)
    assert (game.setup.head_start, game.result.winner) == (3, 1)
    assert replay(game).result == game.result
    assert replay(replace(game, setup=replace(game.setup, head_start=0))).result != game.result
    assert json.loads(recordings.encode(game))["version"] == 3


@pytest.mark.parametrize(
    ("name", "head_start", "cause"),
    [
        ("versus-2", 5, "from -4 to 4"),
        ("versus-1", 1, "only for versus"),
        ("finished-1", 1, "only for versus"),
    ],
)
def test_a_head_start_that_does_not_suit_its_game_is_refused(name, head_start, cause):
    fields = json.loads((FIXTURES / f"{name}.parlour").read_bytes())
    with pytest.raises(ValueError, match=cause):
        recordings.decode(json.dumps(fields | {"head_start": head_start}).encode())


def test_the_flag_gives_one_in_versus_here_or_in_a_room_and_in_no_other_mode(monkeypatch):
    opened = []
    monkeypatch.setattr("parlour.cli.tetraswap.open_window", lambda what, *_: opened.append(what))
    modes = "--mode versus --against human", "--mode versus --server 127.0.0.1 --room K7M2QX", "--mode rush"
    runs = [CliRunner().invoke(parlour, f"tetraswap {mode} --head-start -2") for mode in modes]
    assert [run.exit_code for run in runs] == [0, 0, 2]
    assert [each.head_start for each in opened] == [-2, -2]
    assert (opened[1].ready, opened[1].first_to) == (True, None)
