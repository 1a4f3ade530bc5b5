"""The recording format: what it keeps, what it forgives and what it refuses."""

import json
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from parlour.store.formats import recordings
from parlour.store.formats.recordings import (
    RecordingError,
    looks_like_recording,
    read_recording,
    write_recording,
)
from parlour.tetraswap.board import Board, Colour
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.feed import Pair
from parlour.tetraswap.modes import MODES, daily_setup, timed_setup
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import Timing
from tests.store.played import FIXTURES, mutated, play_on, recorded
from tests.tetraswap.support import first_versus


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.parlour"


def document(mode="classic"):
    return json.loads(recordings.encode(recorded(mode, until=100)))


def lesson():
    script = Pair((Colour.RED, Colour.BLUE), 5, 0), Pair((Colour.RED, Colour.RED), 9)
    setup = Setup("tutorial", Timing(), 2**64 - 1, Board.parse("..../..../RRB."), chosen=True, script=script)
    return play_on(Recorder(setup), 50).recording()


@pytest.mark.parametrize("game", [recorded, lambda: recorded("versus"), lambda: recorded(until=0), lesson])
def test_a_recording_comes_back_as_it_was(path, game):
    write_recording(path, game())
    assert read_recording(path) == game()
    assert list(path.parent.iterdir()) == [path]


def played(setup, *commands):
    recorder = play_on(Recorder(setup), 20)
    for command in commands:
        recorder.apply(0, command)
    return recorder.recording()


@pytest.mark.parametrize(
    "game",
    [
        played(timed_setup("rush", 1, players=("hard",), carry=True)),
        played(first_versus(1, 1, ("human", "easy"))),
        played(timed_setup("classic", 1), Concession.RESIGN),
        played(daily_setup("2026-03-14", carry=True)),
        played(Setup("puzzle", Timing(), 0, Board.parse("RS"))),
        replace(played(timed_setup("versus", 1, players=("human", "human"))), names=("Åsa", "Bo"), seat=0),
    ],
)
def test_every_recording_is_written_in_the_latest_format(game):
    data = recordings.encode(game)
    assert (json.loads(data)["version"], recordings.decode(data)) == (3, game)


@pytest.mark.parametrize(
    ("name", "start", "winner", "scores"),
    [
        ("versus", ("versus", 2, False, None), 0, [22390, 20990]),
        ("resigned", ("versus", 2, False, None), 1, [850, 1650]),
        ("daily", ("blitz", 1, True, "2026-03-14"), None, [13900]),
    ],
)
def test_the_frozen_recordings_of_format_2_still_verify(name, start, winner, scores):
    game = read_recording(FIXTURES / f"{name}-2.parlour")
    assert (game.setup.mode, game.setup.rules_version, game.setup.carry, game.setup.daily) == start
    assert (game.result.winner, [tally.score for tally in game.result.tallies]) == (winner, scores)
    assert replay(game).result == game.result


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_editor_may_have_saved_it_again(tmp_path, encoding):
    path = tmp_path / "renamed.txt"
    path.write_text(json.dumps(document(), indent=2, sort_keys=True), encoding, newline="\r\n")
    assert looks_like_recording(path)
    assert read_recording(path) == recorded(until=100)


def test_a_name_in_a_file_is_made_safe_to_show(path):
    path.write_text(json.dumps(document("versus") | {"names": ["A\nnn", "o" * 999]}))
    assert read_recording(path).names == ("A nn", "o" * 24)


def test_other_files_do_not_look_like_recordings(tmp_path):
    (tmp_path / "deck.json").write_text('["AS", "KD"]')
    assert not any(looks_like_recording(tmp_path / name) for name in ["deck.json", "missing.parlour", "."])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4, "commands": []}, "needs a newer Parlour"),
        ({"rules_version": 99, "mode": "unheard-of"}, "needs a newer Parlour"),
        ({"version": 0}, "version"),
        ({"seed": str(2**64)}, "a seed is"),
        ({"seed": "9" * 5000}, "seed"),
        ({"level": 10**40}, "level"),
        ({"mode": "versus"}, "players in versus is 2"),
        ({"rules": {"interval_ms": 0}}, "interval_ms"),
        ({"rules": {"gravity": 1}}, "no rule 'gravity'"),
        ({"rules": {"width": 9}}, "size"),
        ({"board": "R/."}, "floats"),
        ({"board": "......../" * 13 + "S......."}, "classic is played without them"),
        ({"daily": "2026-03-14"}, "not the daily game"),
        ({"daily": "9" * 5000}, "a date is written as"),
        ({"names": ["Ann", "Bo"]}, "its names or its seat are not for its players"),
        ({"names": ["Ann"], "seat": 2}, "its names or its seat"),
        ({"seat": 1}, "its names or its seat"),
        ({"commands": "G(9,1)"}, "command 1, 'G.9,1.', is not possible"),
        ({"commands": "UG(0,1)"}, "command 2"),
        ({"commands": "u"}, "not possible"),
        ({"commands": "5U-3U"}, "not possible"),
        ({"commands": "5U3"}, "not possible"),
        ({"commands": "9" * 5000 + "U"}, "not possible"),
        ({"commands": "101U"}, "after its last tick"),
        (
            {"commands": "U" * (recordings.MOST_COMMANDS + 1)},
            "past a limit: it has more than 200,000 commands",
        ),
        ({"script": [{"colours": ["R", "R"], "due": 0, "column": None}] * 1001}, "past a limit: its script"),
        ({"padding": " " * 2**21}, "larger than 2 MiB"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(path, change, cause):
    path.write_text(json.dumps(document() | change))
    with pytest.raises(RecordingError, match=cause):
        read_recording(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ticks": 2_160_001}, "2,160,000 ticks"),
        ({"ticks": -1}, "ticks"),
        ({"winner": 2}, "not for its players"),
    ],
)
def test_an_impossible_result_is_refused(path, change, cause):
    file = document()
    path.write_text(json.dumps(file | {"result": file["result"] | change}))
    with pytest.raises(RecordingError, match=cause):
        read_recording(path)


def test_a_large_board_has_lower_limits(path):
    game = lesson()
    setup = replace(game.setup, board=Board(((),) * 20, 30))
    write_recording(path, replace(game, setup=setup, result=replace(game.result, ticks=500_000)))
    with pytest.raises(RecordingError, match="403,200 ticks"):
        read_recording(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Parlour recording"),
        (b"\x80\x04\x95 a pickle", "not a Parlour recording"),
        (b'{"format": "parlour-recording", "vers', "damaged"),
        (b'{"format": "parlour-recording", "deep": ' + b"[" * 200_000, "damaged"),
    ],
    ids=["empty", "binary", "cut short", "deep"],
)
def test_other_data_is_refused(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(RecordingError, match=cause):
        read_recording(path)


def test_a_missing_file_or_a_folder_is_refused(path):
    for unreadable in path, path.parent:
        with pytest.raises(RecordingError, match="cannot be read"):
            read_recording(unreadable)
    with pytest.raises(OSError, match="ordinary file"):
        write_recording(path.parent, lesson())


def test_mutated_recordings_play_or_are_refused(path):
    chance, played = Random(1), 0
    originals = [recordings.encode(game) for game in (recorded("versus", until=60), lesson())]
    for _ in range(1200):
        path.write_bytes(mutated(chance.choice(originals), chance))
        with suppress(RecordingError):
            replay(read_recording(path))
            played += 1
    assert 20 < played < 600


def test_odd_rules_and_boards_play_or_are_refused(path):
    chance, played = Random(2), 0
    for _ in range(200):
        width, height = chance.choice([1, 2, 8, 20]), chance.choice([1, 2, 3, 30])
        rules = {
            name: chance.choice([1, 60, 600]) for name in Timing.__struct_fields__ if name.endswith("_ticks")
        }
        rules |= {"speed_up_ticks": 600, "speed_up_percent": chance.choice([50, 99, 100]), "interval_ms": 100}
        rules |= {"width": width, "height": height, "head_start": chance.choice([0, 20])}
        board = "/".join(["." * width] * (height - 1) + ["".join(chance.choices("RRG.", k=width))])
        mode = chance.choice(list(MODES))
        change = {"mode": mode, "rules": rules, "board": board, "commands": "SRSU9SLSD" * 10}
        path.write_text(json.dumps(document("versus" if mode == "versus" else "classic") | change))
        with suppress(RecordingError):
            replay(read_recording(path))
            played += 1
    assert played > 50


def test_a_failed_write_leaves_the_old_file(path, full_disk):
    write_recording(path, lesson())
    with full_disk(), pytest.raises(OSError, match="too large"):
        write_recording(path, recorded())
    assert read_recording(path) == lesson()
    assert list(path.parent.iterdir()) == [path]
