"""`parlour replay`."""

import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from parlour.cli.root import parlour
from parlour.store.formats.recordings import write_recording
from parlour.tetraswap.modes import daily_setup
from parlour.tetraswap.replay.recorder import Recorder
from tests.store.played import FIXTURES, recorded


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.parlour"


def replay(*arguments):
    return CliRunner().invoke(parlour, ["replay", *map(str, arguments)])


@pytest.mark.parametrize(
    ("name", "words"), [("finished", "Finished at"), ("unfinished", "Unfinished at"), ("versus", " wins")]
)
def test_a_true_recording_is_verified(name, words):
    result = replay(FIXTURES / f"{name}-1.parlour", "--verify")
    assert result.exit_code == 0
    assert words in result.output
    assert "Verified" in result.output


def test_carry_and_a_daily_games_date_are_told(path):
    write_recording(path, Recorder(daily_setup("2026-03-12", carry=True)).recording())
    text, report = replay(path, "--verify").output, json.loads(replay(path, "--verify", "--json").output)
    assert "The daily game of 2026-03-12." in text
    assert "with carry" in text
    assert (report["carry"], report["daily"], report["verdict"]) == (True, "2026-03-12", None)


def test_a_head_start_is_told():
    path = FIXTURES / "head-start-3.parlour"
    assert "Player 1 gets a quarter of the stones, and Player 2 triple." in replay(path, "--verify").output
    assert json.loads(replay(path, "--verify", "--json").output)["head_start"] == 3


def test_a_solo_games_name_is_its_senders(path):
    write_recording(path, replace(Recorder(daily_setup("2026-03-12")).recording(), names=("Ann",)))
    assert "Sent by Ann." in replay(path, "--verify").output


def test_what_decided_a_round_of_versus_is_told():
    path = FIXTURES / "versus-2.parlour"
    assert "The loser's well filled first." in replay(path, "--verify").output
    report = json.loads(replay(path, "--verify", "--json").output)
    assert (report["carry"], report["daily"], report["verdict"]) == (False, None, "full")


def test_only_other_rules_are_noted(path):
    assert "standard" not in replay(FIXTURES / "finished-1.parlour", "--verify").output
    write_recording(path, recorded())
    assert "Not the standard rules: interval_ms = 400" in replay(path, "--verify").output
    report = json.loads(replay(path, "--verify", "--json").output)
    assert (report["verified"], report["standard_rules"], report["seed"]) == (True, False, "1")
    assert report["changed_rules"] == {"interval_ms": 400}
    assert report["result"]["players"][0]["score"] == recorded().result.tallies[0].score


@pytest.mark.parametrize("figure", ["score", "shapes", "longest_chain", "ticks"])
def test_a_false_claim_exits_1(path, figure):
    write_recording(path, recorded())
    file = json.loads(path.read_text())
    (file["result"] if figure == "ticks" else file["result"]["players"][0])[figure] += 1
    path.write_text(json.dumps(file))
    text, as_json = replay(path, "--verify"), replay(path, "--verify", "--json")
    assert text.exit_code == as_json.exit_code == 1
    assert "Not verified" in text.output
    report = json.loads(as_json.output)
    assert not report["verified"]
    assert report["claimed"] != report["result"]


@pytest.mark.parametrize("options", [[], ["--verify"], ["--verify", "--json"]])
def test_a_missing_or_damaged_file_exits_2(path, options):
    assert replay(path, *options).exit_code == 2
    path.write_text('{"format": "parlour-recording"')
    result = replay(path, *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"{path}: the recording is damaged" in result.stderr


def test_without_verify_it_opens_the_window(path, monkeypatch):
    opened = []
    monkeypatch.setattr("parlour.cli.replay.open_window", lambda *arguments: opened.append(arguments))
    write_recording(path, recorded())
    assert replay(path, "--json").exit_code == 2
    assert replay(path, "--res", path.parent).exit_code == 0
    assert opened == [(recorded(), path.parent)]
