"""A browser reads a finished game's recording only when it is wanted."""

import json

import pytest

from parlour.store.backup.file import read_backup
from parlour.store.browser.database import RECORDINGS
from parlour.store.games.database import UNREADABLE_ROW
from parlour.store.upkeep import RETRY_SECONDS
from tests.store.played import FIXTURES, claiming
from tests.store.tabs import Browser, overview

GAMES = [claiming(shapes) for shapes in (1, 2, 3)]


@pytest.fixture
def browser(tmp_path):
    browser = Browser(tmp_path)
    tab = browser.tab()
    for game in GAMES:
        tab.games.slot().finish(game, "Ann")
    browser.finish()
    browser.slow_to_read = True
    return browser


def recordings_in_memory(tab):
    return len(tab._database.read(tuple[str], "SELECT key FROM games WHERE data != x''"))


def answer(browser, ask):
    answers = []
    ask(answers.append)
    browser.finish()
    return answers[0]


def test_only_the_games_that_are_asked_for_are_read_and_answers_keep_their_order(browser):
    tab, answers = browser.tab(), []
    assert (overview(tab).finished, recordings_in_memory(tab)) == (3, 0)
    tab.fetch(lambda: [save.game for save in tab.games.recent(2)], answers.append)
    tab.fetch(lambda: "later", answers.append)
    tab.update(0)
    assert answers == []
    browser.finish()
    assert (answers, recordings_in_memory(tab)) == ([GAMES[:0:-1], "later"], 2)


def test_a_backup_holds_the_games_that_were_never_read(browser):
    written = answer(browser, browser.tab().backups.save)
    assert [bool(row.data) for row in read_backup(written.path).games] == [True] * 3
    assert not written.trouble


def test_a_reading_that_fails_harms_no_game_and_a_backup_says_what_it_lacks(browser):
    tab, before = browser.tab(), dict(browser.entries)
    browser.refusing = True
    assert answer(browser, lambda then: tab.fetch(tab.games.recent, then)) == []
    assert "cannot be opened" in answer(browser, tab.backups.save).trouble
    browser.refusing = False
    tab.update(RETRY_SECONDS)
    browser.finish()
    assert len(answer(browser, lambda then: tab.fetch(tab.games.recent, then))) == 3
    assert browser.entries == before


def test_a_lost_recording_costs_only_its_own_game(browser):
    del browser.entries[next(key for key in browser.entries if key.startswith(RECORDINGS))]
    tab = browser.tab()
    assert len(answer(browser, lambda then: tab.fetch(tab.games.recent, then))) == 2
    assert tab.take_notices() == [UNREADABLE_ROW]
    assert len(answer(browser, lambda then: tab.fetch(tab.games.recent, then))) == 2


@pytest.mark.parametrize("loss", ["all, unannounced", "one recording", "one recording's sense"])
def test_a_backup_brings_back_what_the_storage_has_lost(browser, loss):
    backup, tab = read_backup(answer(browser, browser.tab().backups.save).path), browser.tab()
    recording = next(key for key in browser.entries if key.startswith(RECORDINGS))
    if loss == "all, unannounced":
        browser.clear(telling=False)
    else:
        browser.entries[recording] = "" if loss == "one recording" else '"e30="'
    assert len(answer(browser, lambda then: tab.fetch(tab.games.recent, then))) < 3
    assert not answer(browser, lambda then: tab.backups.restore(backup, then)).failure
    for each in tab, browser.reload():
        assert len(answer(browser, lambda then, each=each: each.fetch(each.games.recent, then))) == 3


def test_a_backup_never_holds_a_game_without_its_recording(browser):
    tab = browser.tab()
    del browser.entries[next(key for key in browser.entries if key.startswith(RECORDINGS))]
    assert [bool(row.data) for row in read_backup(answer(browser, tab.backups.save).path).games] == [True] * 2


def test_a_job_that_reads_twice_is_still_answered_first(browser):
    tab, answers = browser.tab(), []
    tab.fetch(lambda: len(tab.games.recent(1) + tab.games.recent(3)), answers.append)
    tab.fetch(lambda: "later", answers.append)
    browser.finish()
    assert answers == [4, "later"]


@pytest.mark.parametrize("room", [True, False], ids=["moved", "no room"])
def test_the_recordings_of_version_1_move_to_entries_of_their_own(tmp_path, room):
    browser = Browser(tmp_path, json.loads((FIXTURES / "browser-storage-1.json").read_bytes()))
    browser.room = browser.room if room else browser.used
    games = browser.tab().games.recent()
    tab = browser.reload()
    assert (len(games), recordings_in_memory(tab)) == (2, 1 if room else 3)  # The one is a save.
    assert tab.games.recent() == games
    assert not tab.failure
