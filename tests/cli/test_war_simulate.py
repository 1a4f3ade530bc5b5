"""`parlour simulate war`."""

import csv
import errno
import json
import os
import shlex
import signal
import subprocess
import sys
from functools import partial

import click
import pytest
from click.testing import CliRunner

from parlour.cli.simulate_war import war as simulate
from parlour.cli.war import war as watch
from parlour.simulate.war.run import has_kernel

SMALL = "--hand 'A 2 3 5' --hand 'K K 5' --hand '2 3 9' --reshuffle --pickup shuffle"
WITHOUT_THE_EXTRA = "import sys; sys.modules['numba'] = None; from parlour.cli import main; main()"

needs_the_extra = pytest.mark.skipif(not has_kernel(), reason="needs the stats extra")


def run(arguments: str, command=simulate) -> str:
    return (
        CliRunner()
        .invoke(command, shlex.split(arguments), standalone_mode=False, catch_exceptions=False)
        .stdout
    )


def test_the_csv_has_the_games_that_the_war_command_shows():
    rows = list(csv.DictReader(run("--games 3 --seed 40 --players 3 --csv").splitlines()))
    assert [row["seed"] for row in rows] == ["40", "41", "42"]
    for row in rows:
        game = json.loads(run(f"--seed {row['seed']} --players 3 --json", watch))
        assert all(row[field] == str(game[field]) for field in ("outcome", "winner", "rounds", "wars"))
        assert int(row["aces_3"]) == sum(card[0] == "A" for card in game["hands"][2])


@pytest.mark.parametrize("cards", ["--seed 7 --war-cards 4", SMALL])
def test_the_extreme_games_can_be_watched(cards):
    summary = json.loads(run(f"--games 20 {cards} --json"))
    assert sum(summary["wins"]) + summary["endless"] + summary["draw"] + summary["limit"] == 20
    for name, command in summary["commands"].items():
        game = json.loads(run(command.removeprefix("parlour war") + " --json", watch))
        assert game["rounds"] == summary[name]["rounds"]


def test_with_no_game_won_the_figures_are_null():
    summary = json.loads(run("--games 2 --example endless --json"))
    assert summary["endless"] == 2
    assert [summary[key] for key in ("mean_rounds", "median_rounds", "mean_wars", "longest")] == [None] * 4
    assert "Endless" in run("--games 2 --example endless")


def test_the_report_is_readable_and_names_stay_text():
    report = run("--games 30 --name '[/bold]'")
    for part in (
        "30 games of War",
        "[/bold] wins",
        "95% interval",
        "Aces dealt",
        "Median",
        "parlour war --seed",
    ):
        assert part in report


@needs_the_extra
def test_the_number_of_jobs_changes_nothing():
    assert run("--games 3000 --jobs 1 --csv") == run("--games 3000 --jobs 3 --csv")


def test_without_the_extra_the_numbers_are_the_same():
    arguments = f"--games 60 {SMALL} --jobs 2 --json"
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA, "simulate", "war", *shlex.split(arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == run(arguments)
    assert "--extra stats" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("start", [["-m", "parlour"], ["-c", WITHOUT_THE_EXTRA]], ids=["kernel", "ordinary"])
def test_ctrl_c_keeps_what_has_finished(start):
    command = [sys.executable, "-u", *start, "simulate", "war", "--games", str(2**64), "--jobs", "2", "--csv"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(command, start_new_session=True, preexec_fn=hear_ctrl_c, **pipes) as process:
        heading_and_first = [process.stdout.readline(), process.stdout.readline()]
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does, to the workers too
        rows, errors = heading_and_first[1:] + process.stdout.readlines(), process.stderr.read()
    assert process.returncode == 130
    assert f"stopped after {len(rows):,} game" in errors
    assert "Traceback" not in errors


@needs_the_extra
@pytest.mark.parametrize("cards", ["--players 3", "--example endless"])
def test_a_chart_is_drawn(tmp_path, cards):
    run(f"--games 50 {cards} --plot '{tmp_path / 'war.svg'}'")
    assert "Wins by aces dealt" in (tmp_path / "war.svg").read_text(encoding="utf-8")


def test_a_chart_that_cannot_be_written_is_told_and_the_earlier_one_stays(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    pytest.importorskip("matplotlib")
    (path := tmp_path / "war.PNG").write_bytes(b"earlier")
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(click.ClickException, match="No space left on device"):
        run(f"--games 5 --plot '{path}'")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"earlier"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (f"--seed {2**64 - 1} --games 2", "would pass the last seed"),
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--json --csv", "choose one"),
        ("--reshuffle", "shuffles given cards"),
        ("--plot war.doc", "ending in"),
        ("--plot no/such/folder/war.png", "cannot write"),
        ("--plot README.md/war.png", "cannot write"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(click.UsageError) as refusal:
        run(arguments)
    assert message in refusal.value.format_message()
