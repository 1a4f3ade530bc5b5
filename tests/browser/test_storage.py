"""The player's data in Chromium's IndexedDB. `tests/store/test_browser.py` has the finer points."""

import json
import os
import shutil
import signal

import pytest
from playwright.sync_api import expect

from parlour.store.backup.file import read_backup
from parlour.store.browser.data import VERSION
from parlour.store.browser.outbox import BROKEN, FULL, NEWER
from parlour.store.player_data import PlayerData
from tests.store.played import FIXTURES
from tests.store.test_backup import FROZEN, many_games
from tools.browser import DESKTOP, FLAGS, BrowserTab

pytestmark = pytest.mark.browser

NAME = "parlour:/games/parlour/"
# Stores some entries as another program might, in a database of some version.
PUT = """([name, version, entries]) => new Promise(done => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = event => event.oldVersion || request.result.createObjectStore("entries");
    request.onsuccess = () => {
        const transaction = request.result.transaction("entries", "readwrite");
        for (const key in entries) transaction.objectStore("entries").put(entries[key], key);
        transaction.oncomplete = () => done(request.result.close());
    };
})"""
COUNT = """name => new Promise(done => {
    indexedDB.open(name).onsuccess = opened => {
        const request = opened.target.result.transaction("entries").objectStore("entries").count();
        request.onsuccess = () => done(request.result);
    };
})"""
REFUSE = """
    window.refusing = true;
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...given) => {
        if (window.refusing) throw new DOMException("Denied", "SecurityError");
        return open(...given);
    };"""


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def open_tab(player, site):
    """Opens tabs of one browser, where the page is not a secure context."""
    tabs = []
    yield lambda: tabs.append(BrowserTab(player, site.plain_address)) or tabs[-1]
    assert [error for tab in tabs for error in tab.errors] == []


def start_game(tab):
    """Begin a classic game and make a swap, so that it is no false start."""
    tab.run("from parlour.tetraswap.modes import timed_setup")
    tab.run("shell.go_to(timed_setup('classic', 1, 1))")
    tab.wait_until("navigator.top.recorder.match.ticks > 0")
    for key in "Space", "ArrowRight", "Space", "ArrowRight", "Space", "ArrowRight", "Space":
        tab.page.keyboard.press(key)
    assert tab.value("len(navigator.top.recorder.swapped)")


def ticks_played(tab):
    return tab.value("navigator.top.recorder.match.ticks")


def ticks_saved(tab):
    return tab.value("[save.game.result.ticks for save in services.data.games.saves()]")


def wait_until_stored(tab):
    tab.run("services.data.flush()")
    tab.wait_until("not services.data.outbox.unsaved")


def wait_for_warning(tab, cause):
    tab.wait_until(f"shell._footer.failure == {cause!r}")


def limit_room(tab, size=None):
    quota = {"origin": tab.page.evaluate("origin")} | ({"quotaSize": size} if size else {})
    tab.devtools.send("Storage.overrideQuotaForOrigin", quota)


def clear_data(tab):
    cleared = {"origin": tab.page.evaluate("origin"), "storageTypes": "indexeddb"}
    tab.devtools.send("Storage.clearDataForOrigin", cleared)


def restore(tab, path):
    tab.press("Settings")
    tab.press("Back up or restore…")
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Choose a backup…")
    chooser.value.set_files(path)
    tab.press("Restore")
    expect(tab.control("Done")).to_be_attached(timeout=60_000)
    return tab.page.get_by_role("log")


def beaten(tab):
    return tab.value("sorted(services.data.games.overview.beaten)")


def test_a_reload_keeps_the_game_and_the_settings(open_tab):
    tab = open_tab()
    assert not tab.page.evaluate("isSecureContext")
    start_game(tab)
    tab.page.keyboard.press("m")
    played = ticks_played(tab)
    tab.reload()
    (saved,) = ticks_saved(tab)
    assert saved >= played
    assert tab.value("services.settings.muted")


def test_a_killed_browser_loses_five_seconds_at_most(browser, site, tmp_path):
    def launch():
        return browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=shutil.which("chromium"), args=FLAGS, **DESKTOP
        )

    context = launch()
    processes = context.browser.new_browser_cdp_session()
    tab = BrowserTab(context, site.plain_address)
    start_game(tab)
    tab.wait_until("navigator.top.recorder.match.ticks > 8 * 60")
    running, played = processes.send("SystemInfo.getProcessInfo")["processInfo"], ticks_played(tab)
    for process in running:
        os.kill(process["id"], signal.SIGKILL)
    with launch() as context:
        (saved,) = ticks_saved(BrowserTab(context, site.plain_address))
    assert played - 5 * 60 <= saved <= played


def test_two_tabs_that_resume_one_save_keep_both_games_and_both_settings(open_tab):
    one = open_tab()
    start_game(one)
    one.run("navigator.go_home()")
    wait_until_stored(one)
    other = open_tab()
    for tab in one, other:
        tab.run("from parlour.ui.destinations import Resume")
        tab.run("(save,) = services.data.games.saves()")
    for tab, change in (one, "volume = 10"), (other, "music_volume = 20"):
        tab.run(f"services.settings.{change}; shell.go_to(Resume(save)); navigator.go_home()")
        wait_until_stored(tab)
    one.wait_until("services.data.games.overview.saves == 2")
    one.reload()
    assert len(ticks_saved(one)) == 2
    assert one.value("services.settings.volume, services.settings.music_volume") == [10, 20]


def test_full_storage_gets_a_warning_for_as_long_as_it_lasts(open_tab):
    tab = open_tab()
    limit_room(tab, 1)
    tab.run("import os; from parlour.store.games.coach import PracticeEntry")
    tab.run("services.data.coach.put_practice(PracticeEntry('large', 7, os.urandom(2**20)))")
    tab.run("services.data.games.mark_beaten('novice')")
    wait_for_warning(tab, FULL)
    limit_room(tab)
    wait_for_warning(tab, None)
    tab.reload()
    assert beaten(tab) == ["novice"]


def test_a_backup_that_does_not_fit_is_not_called_restored_and_the_next_game_is_kept(open_tab, tmp_path):
    tab = open_tab()
    limit_room(tab, 2**20)
    expect(restore(tab, many_games(tmp_path, 1000, 8000))).to_contain_text(f"{FULL}. Nothing was added.")
    tab.run("navigator.go_home()")
    tab.press("Play War")
    tab.reload()
    expect(tab.control("Continue War")).to_be_attached()
    assert tab.value("services.data.games.overview.finished, services.data.failure") == [0, None]


def test_a_backup_is_restored_again_after_the_sites_data_is_cleared(open_tab):
    tab = open_tab()
    for _ in range(2):
        clear_data(tab)
        expect(restore(tab, FROZEN).get_by_text("Added: 3 games").last).to_be_attached()
        assert "Restored" in tab.page.locator("#stage").aria_snapshot()
        assert "Not saving" not in tab.page.get_by_role("log").text_content()
        assert "Saving works" not in tab.page.get_by_role("log").text_content()
        tab.run("navigator.go_home()")
    tab.reload()
    assert tab.value("services.settings.name, services.data.games.overview.finished") == ["Åsa", 2]


def test_a_connection_that_is_closed_in_the_background_costs_nothing_and_gets_no_warning(open_tab):
    tab = open_tab()
    for opponent in "easy", "novice":
        tab.run(f"services.data._storage._database.close(); services.data.games.mark_beaten({opponent!r})")
        wait_until_stored(tab)
    assert "Not saving" not in tab.page.get_by_role("log").text_content()
    assert beaten(open_tab()) == ["easy", "novice"]


def test_with_no_indexeddb_the_games_play_under_a_warning(open_tab, player):
    player.add_init_script("Object.defineProperty(window, 'indexedDB', { value: null })")
    tab = open_tab()
    tab.press("Play War")
    wait_for_warning(tab, BROKEN)
    assert tab.screen == "WarScreen"


def test_refused_storage_gets_a_warning_and_is_used_once_it_is_allowed(open_tab):
    tab = open_tab()
    tab.run("services.data.games.mark_beaten('easy')")
    wait_until_stored(tab)
    tab.page.add_init_script(REFUSE)
    tab.reload()
    wait_for_warning(tab, BROKEN)
    tab.run("services.data.games.mark_beaten('novice')")
    tab.page.evaluate("refusing = false")
    tab.wait_until("not services.data.outbox.unsaved and len(services.data.games.overview.beaten) == 2")
    assert beaten(open_tab()) == ["easy", "novice"]


def test_saving_goes_on_after_the_sites_data_is_cleared(open_tab):
    tab = open_tab()
    clear_data(tab)
    tab.run("services.data.games.mark_beaten('novice')")
    wait_until_stored(tab)
    tab.reload()
    assert beaten(tab) == ["novice"]


def test_a_newer_releases_storage_is_left_alone(open_tab):
    tab = open_tab()
    tab.page.evaluate(PUT, [NAME, VERSION + 1, {}])
    tab.run("services.data.games.mark_beaten('novice')")
    wait_for_warning(tab, NEWER)
    assert tab.page.evaluate(COUNT, NAME) == 0


def test_browser_storage_1_opens_and_belongs_to_one_path(open_tab, player, site):
    page = player.new_page()
    page.goto(f"{site.plain_address}files.json")
    page.evaluate(PUT, [NAME, 1, json.loads((FIXTURES / "browser-storage-1.json").read_bytes())])
    tab = open_tab()
    wait_until_stored(tab)
    tab.reload()  # The recordings now have entries of their own, and have to be read.
    tab.run("games = []; services.data.fetch(services.data.games.recent, games.extend)")
    tab.wait_until("len(games) == 2")
    facts = (
        "services.settings.name, services.data.games.overview.finished, len(services.data.puzzles.saved())"
    )
    assert tab.value(facts) == ["Åsa", 2, 1]
    site.folder.with_name("another").symlink_to(site.folder)
    assert BrowserTab(player, f"{site.plain_address}../another/").value(facts) == ["Player", 0, 0]


def test_a_backup_comes_in_by_the_chooser_and_goes_out_as_a_download(open_tab, tmp_path):
    tab = open_tab()
    restore(tab, FROZEN)
    tab.reload()
    tab.press("Settings")
    tab.press("Back up or restore…")
    with tab.page.expect_download() as download:
        tab.press("Save a backup")
    desktop, added = PlayerData(tmp_path), []
    desktop.backups.restore(read_backup(download.value.path()), added.append)
    desktop.wait()
    assert added[0].added.summary() == read_backup(FROZEN).summary()


@pytest.mark.parametrize("promised", [False, True])
def test_persistence_is_asked_for_once_there_is_a_game_and_a_refusal_gets_one_quiet_offer(
    player, site, promised
):
    player.add_init_script(
        f"asked = 0; navigator.storage.persist = async () => ++asked && {json.dumps(promised)}"
    )
    tab = BrowserTab(player, site.address)
    tab.press("Play War")
    assert tab.page.evaluate("asked") == 0
    tab.page.go_back()
    tab.page.wait_for_function("asked === 1")
    tab.page.wait_for_timeout(300)
    expect(tab.control("Keep your games")).to_have_count(0 if promised else 1)
    tab.reload()
    tab.page.wait_for_function("asked === 1")
    tab.page.wait_for_timeout(300)
    expect(tab.control("Keep your games")).to_have_count(0)


def test_the_offer_leads_to_the_browsers_own_way_of_installing(open_tab):
    tab = open_tab()
    offer = "Object.assign(new Event('beforeinstallprompt'), { prompt: () => window.prompted = true })"
    tab.page.evaluate(f"dispatchEvent({offer})")
    tab.press("Play War")
    tab.page.go_back()
    tab.press("Keep your games")
    tab.press("Install Parlour")
    assert tab.page.evaluate("prompted")
    expect(tab.control("Install Parlour")).to_have_count(0)


def test_an_empty_app_on_an_iphones_home_screen_says_where_the_games_are(open_tab, player):
    player.add_init_script("navigator.standalone = true")
    tab = open_tab()
    tab.press("Fetch your games")
    expect(tab.page.get_by_text("Games that you played in the browser are still there")).to_be_attached()
