"""The window among others: its place and size, its name, and the keyboard's layout."""

import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from parlour.platforms.desktop.frame_clock import STALLED_FRAME
from parlour.store.player_data import PlayerData
from tests.window.conftest import WAYLAND_SCALE, open_program, x11_only
from tools.desktop import Desktop, wait_for


def await_setting(tmp_path, name, value):
    def stored():
        return getattr(PlayerData(tmp_path / "home").settings, name)

    wait_for(lambda: stored() == value, lambda: f"{name} is {stored()}", pause=0.1)


def await_size(program, passes):
    wait_for(lambda: passes(program.size), lambda: f"the window's size is {program.size}")


@x11_only
def test_the_windows_size_is_remembered(desktop, launch, tmp_path):
    desktop.xdotool("windowsize", "--sync", launch().window, 900, 700)
    await_setting(tmp_path, "window_width", 900)
    assert launch().size == (900, 700)


def test_a_maximised_window_comes_back_maximised_and_keeps_its_ordinary_size(launch, tmp_path):
    first = launch()
    ordinary = first.size
    first.toggle_maximised()
    await_setting(tmp_path, "window_maximised", value=True)
    maximised = first.size
    first.process.terminate()
    first.end()
    second = launch()
    await_size(second, lambda size: size == maximised != ordinary)
    second.toggle_maximised()
    await_size(second, lambda size: size == ordinary)
    await_setting(tmp_path, "window_maximised", value=False)


@x11_only
def test_on_a_small_screen_the_window_and_its_title_bar_keep_clear_of_the_task_bar(desktop, tmp_path):
    with closing(Desktop((1366, 768), task_bar=48)) as laptop:
        _, top, _, height = open_program(laptop, tmp_path / "home").geometry
    assert top >= 18, "the title bar is above this"
    assert 600 <= height <= 768 - 48 - top


def test_the_window_has_the_name_of_the_desktop_entry(desktop, launch):
    program = launch()
    if WAYLAND_SCALE:
        assert set(program.logged(r'set_app_id\("(.*)"\)')) == {"parlour"}
    else:
        assert program.window in desktop.xdotool("search", "--class", "^parlour$").split()


@pytest.mark.skipif(not WAYLAND_SCALE, reason="X11 has no scales")
def test_the_window_is_drawn_with_all_the_pixels_that_the_scale_gives(launch):
    program = launch()
    width, height = (extent * WAYLAND_SCALE for extent in program.size)
    assert program.logged(rf"create_buffer\(.*, {width}, {height}, ")


def test_a_game_that_was_held_up_is_paused(launch):
    game = launch("tetraswap")
    game.await_title("Tetraswap: 0 shapes")
    game.process.send_signal(signal.SIGSTOP)
    time.sleep(STALLED_FRAME + 0.5)
    game.process.send_signal(signal.SIGCONT)
    game.await_title("Tetraswap: 0 shapes (paused)")


NAME_ENTRY = """
from parlour.cli import main
from parlour.platforms.desktop.platform import DesktopPlatform
from parlour.ui.shell.shell import Shell
from parlour.ui.toolkit.screens import ask_name

DesktopPlatform.paste = lambda platform, then: then("Ann")
Shell.go_to = lambda shell, _: ask_name(shell.navigator, shell.services)
main()
"""
V, A = 55, 38  # X's codes for the keys in those places


@x11_only
def test_with_a_russian_layout_pasting_adds_no_letter_and_typing_does(desktop, tmp_path):
    with closing(Desktop()) as russian:
        subprocess.run(["setxkbmap", "ru"], env=russian.environment, check=True)
        program = open_program(russian, tmp_path / "home", command=[sys.executable, "-c", NAME_ENTRY])
        program.focus()
        time.sleep(1)  # Nothing outside shows when the entry has started to listen.
        program.keys(f"ctrl+{V}", str(A), "Return")
        await_setting(tmp_path, "name", "Annф")
