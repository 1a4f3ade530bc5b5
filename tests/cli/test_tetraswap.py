"""`parlour tetraswap`, up to the opening of the window, and `parlour` itself."""

import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from parlour import __version__
from parlour.cli.root import COMMANDS, parlour
from parlour.tetraswap.modes import is_ranked, timed_setup
from parlour.tetraswap.puzzles.puzzle import Puzzle


@pytest.fixture
def opened(monkeypatch):
    """What some arguments would open."""

    def run(*arguments):
        asked = []
        monkeypatch.setattr("parlour.cli.tetraswap.open_window", lambda what, *_: asked.append(what))
        assert CliRunner().invoke(parlour, ["tetraswap", *arguments]).exit_code == 0
        return asked[0]

    return run


def command(*arguments):
    return subprocess.run([sys.executable, "-m", "parlour", *arguments], capture_output=True, text=True)


def test_options_make_the_set_up(opened):
    assert is_ranked(opened())
    assert opened("--seed", "0", "--level", "4") == timed_setup("classic", 0, 4, chosen=True)
    assert opened("--mode", "versus", "--against", "human").players == ("human", "human")
    assert opened("--mode", "rush", "--bot", "hard").players == ("hard",)
    assert str(opened("--board", "g./rb").board).endswith("G.......\nRB......")
    assert opened("--mode", "puzzle", "--board", "RRBRR") == Puzzle.parse("RRBRR")
    assert opened("--mode", "tutorial") == "tutorial"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--level", "6"], "--level"),
        (["--seed", "-1"], "--seed"),
        (["--board", "RRRRRRRRR"], "9×1"),
        (["--board", "R/."], "floats"),
        (["--board", "missing.txt"], "not a file"),
        (["--against", "hard"], "--mode classic"),
        (["--mode", "puzzle", "--bot", "easy"], "--bot"),
        (["--record", "no/such/folder/game.parlour"], "folder"),
        (["--res", "no-such-folder"], "no-such-folder"),
        (["--speed", "2"], "--speed"),
    ],
)
def test_bad_arguments_get_status_2_and_one_message(arguments, cause):
    run = command("tetraswap", *arguments)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr


def test_help_has_examples_and_the_version_is_told():
    assert "parlour war --players 4" in command("--help").stdout
    assert command("--version").stdout == f"Parlour {__version__}\n"


@pytest.mark.parametrize("name", [*COMMANDS, "simulate war", "simulate tetraswap"])
def test_every_commands_help_has_examples(name):
    assert f"Examples:\n    parlour {name}" in CliRunner().invoke(parlour, [*name.split(), "--help"]).output


def test_output_to_a_full_disk_gets_one_message():
    with Path("/dev/full").open("w") as full:
        arguments = [sys.executable, "-m", "parlour", "war", "--text"]
        run = subprocess.run(arguments, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (1, "parlour: the output cannot be written: the disk is full\n")
