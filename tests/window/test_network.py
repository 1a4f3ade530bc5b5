"""Two real windows, and a real server between them."""

import json
import subprocess
import time

from msgspec.structs import replace

from parlour.store.formats.recordings import read_recording
from parlour.tetraswap.commands import Concession, Key
from tests.window.conftest import x11_only
from tools.desktop import COMMAND, wait_for


@x11_only
def test_two_windows_play_a_match_and_their_recordings_verify_alike(desktop, launch, tmp_path):
    server = desktop.start([*COMMAND, "serve", "--port", "0"])
    room = (
        "tetraswap",
        "--mode",
        "versus",
        "--server",
        server.stdout.readline().split()[-1],
        "--room",
        "OURROOM",
    )
    files = tmp_path / "bot.parlour", tmp_path / "person.parlour"
    bot = launch(*room, "--bot", "hard", "--level", "3", "--record", str(files[0]), home="first")
    bot.await_title(lambda title: title.endswith("/OURROOM (waiting)"))
    person = launch(*room, "--record", str(files[1]), home="second")
    person.focus()
    person.await_title("Tetraswap: Player v Player")
    person.keys("Right", "space", "Up")
    time.sleep(2)
    person.keys("Escape", "Down", "Return")  # Resign
    for window in bot, person:
        window.await_title("Tetraswap: Player v Player (game over)")
    wait_for(lambda: all(file.exists() for file in files), lambda: "a recording is missing")
    server.terminate()

    reports = [
        json.loads(subprocess.check_output([*COMMAND, "replay", file, "--verify", "--json"]))
        for file in files
    ]
    recording = read_recording(files[0])
    assert {report.pop("seat") for report in reports} == {1, 2}
    assert reports[0] == reports[1]
    assert replace(recording, seat=1) == read_recording(files[1])
    assert (recording.result.finished, recording.result.winner, recording.setup.level) == (True, 0, 3)
    pressed = [entry.command for entry in recording.entries if entry.seat == 1]
    assert pressed == [Key.RIGHT, Key.SELECT, Key.UP, Concession.RESIGN]
    assert any(entry.seat == 0 for entry in recording.entries)
