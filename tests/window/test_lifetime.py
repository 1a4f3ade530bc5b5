"""How the program starts and ends."""

import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from parlour.store.formats.recordings import read_recording
from parlour.store.player_data import PlayerData
from tests.window.conftest import new_desktop, open_program
from tools.desktop import wait_for

CRASH = """
from parlour.cli import main
from parlour.tetraswap.well import Well

def tick(well, real=Well.tick):
    return 1 / 0 if well.tally.shapes and well.ticks else real(well)

Well.tick = tick
main()
"""


def saves(tmp_path):
    with closing(PlayerData(tmp_path / "home")) as home:
        return [save.game for save in home.games.saves()]


@pytest.mark.parametrize(("ending", "status"), [("close", 0), (signal.SIGTERM, 0), (signal.SIGINT, 130)])
@pytest.mark.parametrize(("game", "title"), [("war", "War: round 2"), ("tetraswap", "Tetraswap: 1 shape")])
def test_however_a_game_is_left_it_ends_quietly_and_can_be_continued(
    launch, tmp_path, ending, status, game, title
):
    program = launch(game, *(["--seed", "1"] if game == "war" else ["--board", "RGRRRB"]))
    if game == "tetraswap":  # It is saved only once the player has made a swap.
        program.await_title("Tetraswap: 0 shapes")
        program.keys("space", "Right")
    program.await_title(title)
    if ending == "close":
        program.close_window()
    else:
        program.process.send_signal(ending)
    got_status, printed = program.end()
    assert (got_status, printed.strip()) == (status, "")
    assert len(saves(tmp_path)) == 1
    launcher = launch()
    launcher.await_title("Parlour")
    launcher.keys("Escape", "Left", "Left")  # to Quit, and along the row to Your games
    wait_for(lambda: launcher.keys("Return") or launcher.title != "Parlour", lambda: "no game", pause=0.5)
    assert launcher.title.startswith(title.split()[0])


def test_when_the_display_goes_away_the_game_is_saved_and_recorded(desktop, tmp_path):
    with closing(new_desktop()) as doomed:
        arguments = "tetraswap", "--board", "RGRRRB", "--record", str(path := tmp_path / "game.parlour")
        game = open_program(doomed, tmp_path / "home", *arguments)
        game.await_title("Tetraswap: 0 shapes")
        game.keys("space", "Right")
        game.await_title("Tetraswap: 1 shape")
        doomed.server.terminate()
        assert "crashed" not in game.end()[1]
    assert [game.result.tallies[0].shapes for game in (read_recording(path), *saves(tmp_path))] == [1, 1]


def test_a_crash_saves_the_game_and_says_where_the_log_is(launch, tmp_path):
    game = launch("tetraswap", "--board", "RGRRRB", command=[sys.executable, "-c", CRASH])
    game.await_title("Tetraswap: 0 shapes")
    game.keys("space", "Right")
    status, message = game.end()
    (log,) = (tmp_path / "home" / "logs").iterdir()
    assert status == 1
    assert str(log) in message
    assert "Traceback" not in message
    assert "ZeroDivisionError" in log.read_text()
    assert [game.result.tallies[0].shapes for game in saves(tmp_path)] == [1]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("arguments", [[], ["war"], ["tetraswap"]])
def test_with_no_display_it_says_so_and_never_runs_unseen(arguments):
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "parlour", *arguments]
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert "no display" in run.stderr
    assert "--text" in run.stderr


def test_a_last_save_that_fails_is_told_in_the_terminal(launch, tmp_path):
    (tmp_path / "home" / "games.sqlite").mkdir(parents=True)
    program = launch("war")
    program.await_title("War: round 2")
    program.process.terminate()
    assert "not everything was saved" in program.end()[1]
