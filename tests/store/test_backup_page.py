"""Making and restoring a backup, as the player does it."""

from contextlib import closing

import pytest

from parlour.store.backup.file import read_backup
from parlour.ui.menus.backup import offer_restore
from parlour.ui.toolkit.widgets import Text
from tests.store.played import FIXTURES, war
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver

FROZEN = FIXTURES / "backup-1.parlour-backup"


@pytest.fixture
def driver(tmp_path):
    with closing(ScreenDriver(tmp_path)) as opened:
        SCENES["backup"](opened)
        yield opened


def words(driver):
    driver.shell.settle()
    return " ".join(part.text for part in driver.navigator.top.form.root.walk() if isinstance(part, Text))


def offer(driver, path):
    offer_restore(driver.navigator, driver.services, path)
    driver.shell.settle()


def test_the_page_says_where_the_backup_went(driver, tmp_path):
    driver.services.data.games.slot().save(war(step=5))
    driver.choose("Save a backup")
    (path,) = (tmp_path / "backups").iterdir()
    assert f"Saved as {path}" in words(driver)
    assert read_backup(path).summary() == ["1 game"]


def test_the_page_offers_a_chooser_where_there_is_one(driver):
    assert "Drop a backup file" in words(driver)
    chosen = []
    driver.platform.choose_file = lambda: chosen.append("opened")
    driver.navigator.refresh()
    driver.choose("Choose a backup")
    assert chosen == ["opened"]


def test_restoring_asks_first_and_then_says_what_was_added(driver):
    games = driver.services.data.games
    offer(driver, FROZEN)
    assert "In this backup: 3 games, 1 score" in words(driver)
    driver.choose("Not now")
    assert not games.recent()
    for outcome in "Added: 3 games, 1 score", "You already have all":
        offer(driver, FROZEN)
        driver.choose("Restore")
        assert outcome in words(driver)
        driver.choose("Done")
    assert (games.overview.finished, games.overview.saves, driver.services.settings.name) == (2, 1, "Åsa")


def test_a_damaged_backup_gets_a_notice_and_no_question(driver, tmp_path, monkeypatch):
    notices, page = [], driver.navigator.top
    monkeypatch.setattr(driver.services.toasts, "add", notices.append)
    (tmp_path / "cut").write_bytes(FROZEN.read_bytes()[:-20])
    offer(driver, tmp_path / "cut")
    assert notices == ["cut: the backup is damaged, or was not copied whole. Nothing was changed."]
    assert driver.navigator.top is page
