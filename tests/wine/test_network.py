"""Linux against Windows, over loopback."""

import re
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest
from msgspec.structs import replace

from parlour.store.formats.recordings import read_recording
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.versus.outcome import decider
from tests.wine.test_laptops import FROZEN, on_one_laptop
from tools.desktop import COMMAND, Program, wait_for
from tools.screen_driver import ScreenDriver
from tools.wine import FOLDER, windows_path

LONGEST_MATCH = 6 * 60  # seconds


@pytest.fixture
def on_linux(desktop, tmp_path):
    """Starts the Linux program on a display of its own."""
    programs = []

    def start(*arguments):
        programs.append(Program(desktop, tmp_path / "linux", *arguments))
        return programs[-1]

    yield start
    for program in programs:
        program.process.kill()
        program.process.wait()


def choose(program, folder, *labels):
    """Go from the launcher through some buttons. A copy with no window counts the Tabs to each."""
    program.await_title("Parlour")
    with closing(ScreenDriver(folder)) as twin:
        for label in labels:
            usable = [widget for widget in twin.widgets() if widget.enabled and not widget.pointer_only]
            wanted = next(widget for widget in usable if widget.name.startswith(label))
            tabs = (usable.index(wanted) - usable.index(twin.navigator.top.form.focus)) % len(usable)
            program.keys(*["Tab"] * tabs, "Return")
            wanted.activate()
            time.sleep(0.5)


@on_one_laptop
def test_a_whole_match_between_linux_and_windows_agrees(desktop, launch, on_linux, tmp_path):
    server = desktop.start([*COMMAND, "serve", "--port", "0"])
    url = server.stdout.readline().split()[-1]
    room = "tetraswap", "--mode", "versus", "--level", "5", "--server", url, "--room", "OURROOM"
    files = tmp_path / "linux.parlour", tmp_path / "windows.parlour"
    on_linux(*room, "--bot", "novice", "--record", str(files[0]))
    launch(*room, "--bot", "hard", "--record", windows_path(files[1]))
    deadline = time.monotonic() + LONGEST_MATCH
    while not all(file.exists() for file in files) and time.monotonic() < deadline:
        time.sleep(1)
    recording = read_recording(files[0])
    assert replace(recording, seat=1 - recording.seat) == read_recording(files[1])
    assert replay(recording).result == recording.result
    assert decider(replay(recording)) == "full"


@on_one_laptop
@pytest.mark.parametrize("folder_hosts", [True, False])
def test_the_folder_hosts_and_joins_from_its_menu(launch, on_linux, tmp_path, folder_hosts):
    programs = [launch(command=FROZEN), on_linux()]
    host, guest = programs if folder_hosts else reversed(programs)
    choose(host, tmp_path / "twin", "More ways", "Versus", "Play a friend", "Host")
    invitation = wait_for(lambda: re.search(r": (.*) \(waiting\)", host.title), lambda: host.title)[1]
    choose(guest, tmp_path / "twin", "More ways", "Versus", "Play a friend", "Join")
    guest.desktop.xdotool("type", invitation)
    guest.keys("Return")
    guest.await_title(lambda title: title.endswith("(waiting)"))
    for program in programs:
        program.keys("Return")  # Ready
    guest.await_title("Tetraswap: Player v Player")
    host.keys("Escape", "Up", "Return")  # Quit
    guest.await_title("Tetraswap: Player v Player (game over)")
    assert host.end() == (0, "")


@on_one_laptop
def test_the_folder_serves_its_site(laptop):
    site = FOLDER / "_internal" / "parlour" / "res" / "site"
    server = laptop.start([*FROZEN, "serve", "--port", "0", "--site", windows_path(site)])
    with closing(HTTPConnection(server.stdout.readline().split("//")[-1].strip())) as connection:
        connection.request("GET", "/")
        assert b"<title>Parlour</title>" in connection.getresponse().read()
