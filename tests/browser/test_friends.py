"""A friend who has installed nothing joins by a link, and plays a desktop or another browser."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image, ImageGrab

from parlour.cli.root import parlour
from parlour.link_check import with_check
from parlour.store.formats.recordings import read_recording
from parlour.tetraswap.commands import Key
from parlour.ui.toolkit.screens import AUTOSAVE_SECONDS
from tools.browser import PLAIN_HOST, BrowserTab
from tools.desktop import COMMAND, Program, wait_for

pytestmark = pytest.mark.browser

# The desktop's program, as a copy that has the site would be, on the page from which it can host.
HOST = """
import sys
from pathlib import Path
from parlour import res
from parlour.platforms.desktop.start import run
from parlour.ui.destinations import Place
res.SITE = Path(sys.argv[1])
run(Place.FRIEND, record=Path(sys.argv[2]))
"""
# These are expressions for Python in a page.
PLAYING = (
    "type(navigator.top).__name__ == 'OnlineMatchScreen' and ' v ' in shell.title and '(' not in shell.title"
)
OWN_LOG = "navigator.top.round.logs[navigator.top.round.seat]"
# Safari 26 is reported to fail its first WebSocket to a local address. This page's first fails too.
AS_SAFARI = """
let dialled = false;
window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); if (!dialled) this.close(); dialled = true; }
};
"""
HOSTILE_NAME = "<img src=x id=planted>"


def link_in(picture):
    """What a camera would read, with a name for loopback under which the page is no secure context."""
    return next(
        (code.text.replace("127.0.0.1", PLAIN_HOST) for code in zxingcpp.read_barcodes(picture)), None
    )


def swap_by_touch(tab):
    """Swipe across two elements on the floor of the player's own well."""
    tab.wait_until(PLAYING)
    before = tab.value(f"len({OWN_LOG})")
    left, top, width, height = tab.value(
        "[edge * navigator.canvas.scale / navigator.canvas.density"
        " for edge in navigator.top.view.wells[navigator.top.round.seat].box]"
    )
    cell = width / tab.value("len(navigator.top.match.wells[0].stack.columns)")
    tab.swipe(*((left + cells * cell, top + height - cell / 2) for cells in (1.5, 2, 2.6)))
    tab.wait_until(f"len({OWN_LOG}) > {before}")


def resign(tab):
    tab.press("Menu")
    tab.press("Resign this round")


def stored_recording(tab, path):
    """Write the round that the page has just stored to a file."""
    tab.wait_until("type(navigator.top).__name__ == 'RoundEnding' and services.data.games.played(1)")
    tab.run("from parlour.store.formats import recordings")
    path.write_text(tab.value("recordings.encode(services.data.games.played(1)[0][2]).decode()"), "utf-8")
    return path


def check_alike(one, other):
    """Both recordings reach the result that they claim, and differ only in whose they are."""
    runs = [CliRunner().invoke(parlour, ["replay", str(path), "--verify", "--json"]) for path in (one, other)]
    assert [run.exit_code for run in runs] == [0, 0]
    assert json.loads(runs[0].stdout) | {"seat": 2} == json.loads(runs[1].stdout)
    first, second = read_recording(one), read_recording(other)
    assert (first.entries, first.result, first.seat, second.seat) == (second.entries, second.result, 0, 1)
    return first


def swaps(recording, seat):
    return sum(entry.seat == seat and entry.command is Key.SELECT for entry in recording.entries)


def test_a_phone_scans_a_desktops_code_and_plays_it_through_a_reload(desktop, site, new_player, tmp_path):
    arguments = str(site.folder), str(record := tmp_path / "desktop.parlour")
    desktop.park_pointer()
    host = Program(desktop, tmp_path / "host", *arguments, command=[sys.executable, "-c", HOST])
    with ExitStack() as stack:
        stack.callback(host.process.terminate)
        host.focus()
        host.keys("Return")
        display = desktop.environment["DISPLAY"]
        link = wait_for(lambda: link_in(ImageGrab.grab(xdisplay=display)), lambda: "no QR code shows", 0.2)

        phone = BrowserTab(new_player(phone=True), link)
        assert not phone.page.evaluate("isSecureContext")
        phone.press("Ready")
        host.await_title(lambda title: "is here, and ready" in title)
        host.keys("Return")
        swap_by_touch(phone)
        host.keys("space", "Right")

        phone.reload()
        fetched = "performance.getEntriesByType('resource').filter(each => each.transferSize).length"
        assert phone.page.evaluate(fetched) == 0
        swap_by_touch(phone)
        resign(phone)
        host.await_title(lambda title: "game over" in title)
        wait_for(record.exists, lambda: "the desktop wrote no recording")
        recording = check_alike(record, stored_recording(phone, tmp_path / "phone.parlour"))
    assert (recording.result.winner, swaps(recording, 0), swaps(recording, 1)) == (0, 1, 2)
    assert (host.end(), phone.errors) == ((0, ""), [])


@pytest.fixture
def server_page(site):
    """The address of the site on a server of its own."""
    command = [*COMMAND, "serve", "--port", "0", "--site", site.folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f"http://{PLAIN_HOST}:{server.stdout.readline().split(':')[-1].strip()}/"
        finally:
            server.kill()


def test_two_browsers_play_on_the_server_that_their_page_came_from(server_page, new_player, tmp_path):
    ann = BrowserTab(new_player(phone=True), server_page)
    ann.run(f"services.settings.name = {HOSTILE_NAME!r}")
    for name in "More ways to play", "Versus", "Play a friend", "Open a room":
        ann.press(name)
    ann.control("Copy the link").wait_for()
    ann.screenshot(picture := tmp_path / "room.png")
    with Image.open(picture) as image:
        bo = BrowserTab(new_player(phone=True), link_in(image))
    bo.page.get_by_text(HOSTILE_NAME).first.wait_for()
    assert bo.page.locator("#planted").count() == 0

    for tab in ann, bo:
        tab.press("Ready")
    for tab in ann, bo:
        swap_by_touch(tab)
    resign(ann)
    recording = check_alike(*map(stored_recording, [ann, bo], [tmp_path / "ann.json", tmp_path / "bo.json"]))
    assert (recording.result.winner, swaps(recording, 0), swaps(recording, 1)) == (1, 1, 1)
    assert (recording.names[0], ann.errors, bo.errors) == (HOSTILE_NAME, [], [])


def played(tab):
    """For each stored round, whether it was finished and whether it has any move."""
    tab.run("answers = []; services.data.fetch(lambda: services.data.games.played(9), answers.append)")
    tab.wait_until("answers")
    return tab.value("[(game.result.finished, len(game.entries) > 0) for *_, game in answers[0]]")


def test_a_closed_tab_loses_nothing_and_a_new_link_comes_before_its_room(server_page, new_player):
    ann, phone = BrowserTab(new_player(phone=True), server_page), new_player(phone=True)
    for name in "More ways to play", "Versus", "Play a friend", "Open a room", "Ready":
        ann.press(name)
    phone.add_init_script(AS_SAFARI)
    bo = BrowserTab(phone, ann.page.url)
    bo.press("Ready")
    swap_by_touch(bo)
    bo.reload()
    bo.wait_until(PLAYING)
    assert bo.value("list(services.toasts.waiting)") == []

    bo.page.wait_for_timeout(1000 * AUTOSAVE_SECONDS + 1000)
    assert played(bo)
    bo.page.close()
    ann.wait_until("'(waiting)' in shell.title")
    bo = BrowserTab(phone, f"{server_page}#{with_check('puzzle/RRBR/GGRG')}")
    assert bo.screen == "PuzzleScreen"
    bo.page.close()
    ann.press("Menu")
    ann.press("Call the round off")

    bo = BrowserTab(phone, server_page)
    bo.page.get_by_text("Left player called it off").first.wait_for()
    for tab in ann, bo:
        assert played(tab) == [[False, True]]
