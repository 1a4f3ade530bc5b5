"""Both games on the two commonest Windows laptops. Screenshots go to `screenshots/wine`."""

import json
import subprocess
import time

import pytest

from parlour.store.formats.recordings import read_recording
from tests.window.test_desktop import await_setting, await_size
from tests.window.test_lifetime import saves
from tools.bundle import icons
from tools.desktop import COMMAND
from tools.wine import FOLDER, ROOT, windows_path

TASK_BAR = 20  # The least that wine's takes, in points.
FROZEN = "wine", str(FOLDER / "parlour.exe")

on_one_laptop = pytest.mark.parametrize("laptop", ["100"], indirect=True)


def check_and_photograph(laptop, program, name):
    """Wine draws the title bar and the borders inside the X window, so its geometry takes them in."""
    laptop.screenshot(ROOT / "screenshots" / "wine" / f"{name}-{laptop.percent}.png")
    left, top, width, height = program.geometry
    assert 0 <= left <= laptop.size[0] - width
    assert 0 <= top <= laptop.size[1] - height - TASK_BAR * laptop.percent / 100
    assert height > 0.85 * laptop.size[1]


def clear_a_shape(launch, *arguments, **options):
    game = launch("tetraswap", "--board", "RGRRRB", *arguments, **options)
    game.await_title("Tetraswap: 0 shapes")
    game.keys("space", "Right")
    game.await_title("Tetraswap: 1 shape")
    return game


def output_of(laptop, *command):
    done = subprocess.run(command, env=laptop.environment, stdin=subprocess.DEVNULL, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def test_war_fits_the_screen_holds_under_the_pointer_and_steps_at_a_click(laptop, launch):
    war = launch("war", "--seed", "1")
    war.await_title("War: round 2")
    war.point(war.size[0] / 3, war.size[1] / 2)
    war.await_title(lambda title: "paused" in title)
    time.sleep(1.5)
    check_and_photograph(laptop, war, "war")
    held = war.title
    war.click()
    war.await_title(lambda title: "paused" in title and title != held)
    war.close_window()
    assert war.end() == (0, "")


def test_tetraswap_fits_the_screen_plays_and_is_saved(laptop, launch, tmp_path):
    game = clear_a_shape(launch)
    check_and_photograph(laptop, game, "tetraswap")
    game.close_window()
    assert game.end() == (0, "")
    assert len(saves(tmp_path)) == 1


def test_a_maximised_window_comes_back_maximised_and_keeps_its_ordinary_size(launch, tmp_path):
    def double_click_title_bar(program):
        program.point(program.size[0] / 2, 14)
        program.click(2)

    first = launch()
    ordinary = first.size
    time.sleep(2)
    double_click_title_bar(first)
    await_setting(tmp_path, "window_maximised", value=True)
    maximised = first.size
    first.close_window()
    first.end()
    second = launch()
    await_size(second, lambda size: size == maximised != ordinary)
    time.sleep(2)
    double_click_title_bar(second)
    await_size(second, lambda size: size == pytest.approx(ordinary, abs=2))


@on_one_laptop
def test_holding_the_title_bar_pauses_the_game(laptop, launch):
    game = clear_a_shape(launch)
    game.point(game.size[0] / 2, 14)
    laptop.xdotool("mousedown", 1, "sleep", 0.7, "mouseup", 1)
    game.await_title("Tetraswap: 1 shape (paused)")


@on_one_laptop
def test_logging_off_saves_and_records_the_game(laptop, launch, tmp_path):
    game = clear_a_shape(launch, "--record", windows_path(path := tmp_path / "game.parlour"))
    laptop.start(["wine", "wineboot", "--end-session"])
    game.end()
    assert [each.result.tallies[0].shapes for each in (read_recording(path), *saves(tmp_path))] == [1, 1]


CONSOLE_CLOSES = """
import os, threading, time
from parlour.cli import main
from parlour.platforms.desktop import sudden_end

def close_console():
    while not os.path.exists(os.path.join(os.environ["PARLOUR_HOME"], "close")):
        time.sleep(0.05)
    sudden_end._callbacks[-1](sudden_end.CTRL_CLOSE_EVENT)
    os._exit(99)

threading.Thread(target=close_console, daemon=True).start()
main()
"""


@on_one_laptop
def test_closing_the_console_saves_the_game(laptop, launch, tmp_path):
    """There is no console here, so a thread does what Windows would."""
    game = clear_a_shape(launch, command=[*laptop.wine.python, "-c", CONSOLE_CLOSES])
    (tmp_path / "home").mkdir(exist_ok=True)
    (tmp_path / "home" / "close").touch()
    assert game.end() == (0, "")
    assert [game.result.tallies[0].shapes for game in saves(tmp_path)] == [1]


CTRL_C_AFTER_A_JOB = """
import signal, time
from parlour.net.background import BackgroundJob

job = BackgroundJob(lambda stopping: stopping.wait())
job.start()
job.finish()
signal.signal(signal.SIGINT, lambda *_: print("interrupted"))
signal.raise_signal(signal.SIGINT)
time.sleep(0.1)
"""


@on_one_laptop
def test_ctrl_c_after_a_connection_has_ended_prints_no_traceback(laptop):
    command = *laptop.wine.python, "-c", CTRL_C_AFTER_A_JOB
    done = subprocess.run(command, env=laptop.environment, stdin=subprocess.DEVNULL, capture_output=True)
    assert (done.stdout.strip(), done.stderr) == (b"interrupted", b"")


@on_one_laptop
def test_a_pipe_gets_every_letter_of_a_name(laptop):
    war = "war", "--example", "short", "--name", "Łukasz", "--text"
    assert "Łukasz" in output_of(laptop, *laptop.wine.python, "-m", "parlour", *war)


@on_one_laptop
def test_the_folder_plays_and_simulates_with_nothing_of_pythons_on_the_path(laptop, launch, monkeypatch):
    for variable in "WINEPATH", "PYTHONPATH":
        monkeypatch.delitem(laptop.environment, variable)
    game = clear_a_shape(launch, "--res", windows_path(ROOT / "docs" / "pictures"), command=FROZEN)
    check_and_photograph(laptop, game, "folder")
    report = output_of(laptop, *FROZEN, "simulate", "war", "--games", "20", "--jobs", "2", "--json")
    assert json.loads(report)["games"] == 20


@on_one_laptop
def test_the_folder_serves_and_plays_a_match_against_linux(laptop, launch, tmp_path):
    server = laptop.start([*FROZEN, "serve", "--port", "0"])
    address = server.stdout.readline().split()[-1]
    match = "tetraswap", "--mode", "versus", "--server", address, "--room", "OURROOM", "--bot", "easy"
    windows = launch(*match, command=FROZEN)
    linux = laptop.start(
        [*COMMAND, *match], PARLOUR_HOME=str(tmp_path / "linux"), PYTHONPATH="", PYTHONPYCACHEPREFIX=""
    )
    windows.await_title(lambda title: " v " in title)
    linux.terminate()


def test_the_folder_has_its_icon_and_licences():
    assert (FOLDER / "parlour.exe").read_bytes().count(b"\x89PNG\r\n") == len(icons.SIZES)
    assert {"LICENSE_PYTHON.txt", "SDL.txt", "OpenSSL.txt"} <= {
        path.name for path in FOLDER.glob("licences/*/*")
    }
