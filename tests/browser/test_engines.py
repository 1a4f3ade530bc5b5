"""Chromium, Firefox and WebKit each verify the released recordings, and play both games by real input."""

import pytest

from parlour.platforms.browser.building.folders import read_files
from tests.browser.support import NEARLY_FULL, open_tetraswap
from tests.store.played import FIXTURES
from tools.browser import BrowserTab, chromium, new_context
from tools.other_browsers import COMMANDS, open_window

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module", params=["chromium", *COMMANDS])
def engine(request, site):
    if request.param == "chromium":
        with chromium() as browser:
            yield BrowserTab(new_context(browser), site.address)
    else:
        with open_window(request.param, site) as tab:
            yield tab


def wait_for_title(tab, part):
    tab.wait_until(f"{part!r} in js.document.title")


def test_every_released_recording_reaches_the_result_that_it_claims(engine):
    engine.put_files(files := read_files(FIXTURES, "*.parlour"), "/tmp/recordings")
    engine.run("""
from parlour.store.formats.recordings import read_recording
from parlour.tetraswap.replay.playback import replay
recordings = {path.name: read_recording(path) for path in pathlib.Path("/tmp/recordings").iterdir()}
""")
    verified = engine.value(
        "[name for name, game in recordings.items() if replay(game).result == game.result]"
    )
    assert sorted(verified) == sorted(files) != []


def test_war_is_held_by_the_mouse_stepped_by_a_click_and_goes_on_to_its_end(engine):
    engine.run("navigator.go_home()")
    engine.point(500, 400)
    engine.evaluate("void (location.hash = 'war/2/7')")
    wait_for_title(engine, "War: round")
    engine.point(510, 400)
    wait_for_title(engine, "(paused)")
    held_at = engine.value("navigator.top.pacing.steps")
    engine.click(510, 400)
    engine.wait_until(f"navigator.top.pacing.steps == {held_at + 1}")
    engine.point(2, 2)
    engine.wait_until(f"navigator.top.pacing.steps > {held_at + 1}")
    engine.key("End")
    wait_for_title(engine, "(game over)")


def test_a_click_and_a_key_clear_a_shape_and_the_well_then_fills(engine):
    open_tetraswap(engine, NEARLY_FULL)
    engine.click(*engine.cell(0, 0))
    engine.key("ArrowRight")
    wait_for_title(engine, "Tetraswap: 1 shape")
    wait_for_title(engine, "(game over)")
    engine.wait_until("services.data.games.played(1) and not services.data.outbox.unsaved")
    assert engine.value("services.data.games.played(1)[0][2].result.finished")
