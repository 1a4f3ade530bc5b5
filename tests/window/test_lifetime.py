"""How the program starts and ends."""

import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from parlour.store.player_data import PlayerData
from tools.desktop import wait_for

CRASH = """
from parlour.cli import main
from parlour.tetraswap.well import Well

def tick(well, real=Well.tick):
    return real(well) if well.ticks < 30 else 1 / 0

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
    program = launch(game, *(["--seed", "1"] if game == "war" else ["--board", "RRRR"]))
    program.await_title(title)
    if ending == "close":
        program.keys("alt+F4")
    else:
        program.process.send_signal(ending)
    got_status, printed = program.end()
    assert (got_status, printed.strip()) == (status, "")
    assert len(saves(tmp_path)) == 1
    launcher = launch()
    launcher.await_title("Parlour")
    launcher.keys("Return", "Return")
    launcher.await_title(lambda now: now.startswith(title.split()[0]))


def test_the_windows_size_is_remembered(desktop, launch, tmp_path):
    program = launch()
    desktop.xdotool("windowsize", "--sync", program.window, 900, 700)
    program.keys("F1", "Escape")
    wait_for(
        lambda: program.keys("F1") or PlayerData(tmp_path / "home").settings.window_width == 900,
        lambda: "not saved",
    )
    assert "900x700" in desktop.xdotool("getwindowgeometry", launch().window)


def test_a_crash_saves_the_game_and_says_where_the_log_is(desktop, tmp_path):
    process = desktop.start([sys.executable, "-c", CRASH, "tetraswap"], PARLOUR_HOME=str(tmp_path / "home"))
    _, message = process.communicate(timeout=60)
    (log,) = (tmp_path / "home" / "logs").iterdir()
    assert process.returncode == 1
    assert str(log) in message
    assert "Traceback" not in message
    assert "ZeroDivisionError" in log.read_text()
    assert [game.result.ticks for game in saves(tmp_path)] == [30]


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
    assert "Nothing is being saved" in program.end()[1]
