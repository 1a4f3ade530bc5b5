"""Tetraswap with real keys and a real pointer."""

import json
import subprocess
import sys
import time
from contextlib import closing

import pytest

from parlour.store.formats.recordings import read_recording
from parlour.tetraswap.board import Cell
from tests.ui.support import start
from tools.screen_driver import ScreenDriver

FOUR_SECONDS_OF_SOUND = 4 * 44_100 * 4  # bytes, in 16-bit stereo
FULL = "/".join(["RGBYPRGB", "BYPRGBYP"] * 7)


def test_real_keys_swap_and_clear_a_shape_and_the_recording_verifies(launch, tmp_path):
    game = launch("tetraswap", "--board", "GRBRRR", "--record", str(path := tmp_path / "game.parlour"))
    game.await_title("Tetraswap: 0 shapes")
    game.keys("Right", "space", "d")
    game.await_title("Tetraswap: 1 shape")
    game.keys("Escape", "Up", "Return")
    assert game.end() == (0, "")
    verified = subprocess.check_output(
        [sys.executable, "-m", "parlour", "replay", path, "--verify", "--json"]
    )
    assert '"shapes": 1' in json.dumps(json.loads(verified))
    launch("replay", str(path)).await_title("Tetraswap: 1 shape (paused)")


def test_a_real_drag_clears_a_shape(desktop, launch, tmp_path):
    game = launch("tetraswap", "--board", "RGRRRB")
    with closing(ScreenDriver(tmp_path / "unseen", game.size)) as same_layout:
        start(same_layout, "RGRRRB")
        scale = same_layout.canvas.scale
        grab, drop = ([unit * scale for unit in same_layout.cell(Cell(column, 0))] for column in (0, 1))
    game.await_title("Tetraswap: 0 shapes")
    game.point(*grab)
    desktop.xdotool("mousedown", 1)
    game.point(*drop)
    desktop.xdotool("mouseup", 1)
    game.await_title("Tetraswap: 1 shape")


def test_losing_the_keyboard_pauses_but_starting_up_does_not(launch):
    game = launch("tetraswap")
    game.await_title("Tetraswap: 0 shapes")
    launch().focus()
    game.await_title("Tetraswap: 0 shapes (paused)")


def test_a_full_board_ends_the_game_and_playing_again_spares_its_recording(launch, tmp_path):
    game = launch("tetraswap", "--board", FULL, "--record", str(tmp_path / "game.parlour"))
    game.await_title("Tetraswap: 0 shapes (game over)")
    time.sleep(1.5)
    game.keys("Return")
    game.await_title("Tetraswap: 0 shapes (ready)")
    game.process.terminate()
    game.end()
    assert read_recording(tmp_path / "game.parlour").result.finished
    assert (tmp_path / "game-2.parlour").exists()


@pytest.mark.parametrize("muted", [False, True])
def test_sound_reaches_the_device_unless_it_is_muted(launch, tmp_path, muted):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.toml").write_text(f"muted = {str(muted).lower()}")
    output = tmp_path / "sound.raw"
    game = launch("tetraswap", "--board", "RRRR", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(output))
    game.await_title("Tetraswap: 1 shape")
    # The sounds load in the background, so on a busy machine the first ones may be missed.
    while output.stat().st_size < FOUR_SECONDS_OF_SOUND and not any(output.read_bytes()):
        assert game.process.poll() is None
        time.sleep(0.1)
    game.process.terminate()
    game.end()
    assert output.stat().st_size > 10_000
    assert any(output.read_bytes()) != muted
