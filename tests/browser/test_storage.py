"""The player's data in Chromium's IndexedDB. `tests/store/test_browser.py` has the finer points."""

import json
import os
import shutil
import signal

import pytest

from parlour.store.backup.file import read_backup
from parlour.store.player_data import PlayerData
from tests.store.played import FIXTURES
from tools.browser import DESKTOP, FLAGS, BrowserTab

pytestmark = pytest.mark.browser

NAME = "parlour:/games/parlour/"
NOT_SAVING = "Nothing is being saved: the browser's storage is full or cannot be used."
# Stores some entries as another program might, in a database of some version.
PUT = """([name, version, entries]) => new Promise(done => {
    const request = indexedDB.open(name, version);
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


def wait_for_notice(tab, notice):
    tab.wait_until(f"{notice!r} in services.data._notices._told")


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


def test_full_storage_gets_a_notice_and_is_tried_again(open_tab, player, site):
    tab = open_tab()
    devtools, origin = player.new_cdp_session(tab.page), tab.page.evaluate("origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.run("import os; services.data.coach.put_review('large', os.urandom(2**20))")
    tab.run("services.data.games.mark_beaten('novice')")
    wait_for_notice(tab, NOT_SAVING)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tab.wait_until("not services.data.outbox.unsaved")
    tab.reload()
    assert beaten(tab) == ["novice"]


def test_refused_storage_gets_a_notice_and_is_used_once_it_is_allowed(open_tab):
    tab = open_tab()
    tab.run("services.data.games.mark_beaten('easy')")
    wait_until_stored(tab)
    tab.page.add_init_script(REFUSE)
    tab.reload()
    wait_for_notice(tab, "The browser's storage cannot be opened, so no earlier games are shown.")
    tab.run("services.data.games.mark_beaten('novice')")
    wait_for_notice(tab, NOT_SAVING)
    tab.page.evaluate("refusing = false")
    tab.wait_until("not services.data.outbox.unsaved and len(services.data.games.overview.beaten) == 2")
    assert beaten(open_tab()) == ["easy", "novice"]


def test_saving_goes_on_after_the_sites_data_is_cleared(open_tab, player):
    tab = open_tab()
    cleared = {"origin": tab.page.evaluate("origin"), "storageTypes": "indexeddb"}
    player.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", cleared)
    tab.run("services.data.games.mark_beaten('novice')")
    wait_until_stored(tab)
    tab.reload()
    assert beaten(tab) == ["novice"]


def test_a_newer_releases_storage_is_left_alone(open_tab):
    tab = open_tab()
    tab.page.evaluate(PUT, [NAME, 2, {}])
    tab.run("services.data.games.mark_beaten('novice')")
    wait_for_notice(tab, "This browser has games from a newer Parlour. They are left alone: reload the page.")
    assert tab.page.evaluate(COUNT, NAME) == 0


def test_browser_storage_1_opens_and_belongs_to_one_path(open_tab, player, site):
    tab = open_tab()
    tab.page.evaluate(PUT, [NAME, 1, json.loads((FIXTURES / "browser-storage-1.json").read_bytes())])
    tab.reload()
    facts = "services.settings.name, len(services.data.games.recent()), len(services.data.puzzles.saved())"
    assert tab.value(facts) == ["Åsa", 2, 1]
    site.folder.with_name("another").symlink_to(site.folder)
    assert BrowserTab(player, f"{site.plain_address}../another/").value(facts) == ["Player", 0, 0]


def test_a_backup_comes_in_by_the_chooser_and_goes_out_as_a_download(open_tab, tmp_path):
    tab, frozen = open_tab(), FIXTURES / "backup-1.parlour-backup"
    tab.press("Settings")
    tab.press("Back up or restore…")
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Choose a backup…")
    chooser.value.set_files(frozen)
    tab.press("Restore")
    tab.press("Done")
    tab.reload()
    tab.press("Settings")
    tab.press("Back up or restore…")
    with tab.page.expect_download() as download:
        tab.press("Save a backup")
    desktop, added = PlayerData(tmp_path), []
    desktop.backups.restore(read_backup(download.value.path()), added.append)
    desktop.wait()
    assert added[0].summary() == read_backup(frozen).summary()
