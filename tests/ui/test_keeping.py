"""What a player chose or did outlasts a restart, and a warning is true for as long as it shows."""

import gzip
import json
import shutil
from contextlib import closing, suppress
from random import Random

import pytest

from parlour.store import text_files
from parlour.store.backup.file import BackupError, read_backup
from parlour.tetraswap.board import Cell
from parlour.ui.destinations import Place
from parlour.ui.toolkit.input import Action, PointerDown, PointerMoved, PointerUp
from parlour.war import play
from tests.store.played import FIXTURES
from tests.ui.support import BACK, bottom_row, start, words
from tests.ui.test_war_setup import choose, dealt
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver

ODD_VALUES = "", "2026-12-1", "9999-99-99", "\0", "🂡" * 40, -1, 0, 2**31, 2**63, 1e300, -1e18, None, [], True


def after_a_kill(driver, tmp_path):
    driver.run(0.1)
    return closing(ScreenDriver(shutil.copytree(tmp_path / "home", tmp_path / "killed")))


def test_a_hint_on_a_chance_is_a_failure_that_outlasts_a_kill(driver, tmp_path):
    SCENES["chance-hint"](driver)
    with after_a_kill(driver, tmp_path) as restarted:
        assert len(restarted.services.data.coach.practice()) == 1


def test_packs_picked_for_four_come_back_after_a_visit_with_two(driver):
    SCENES["war-setup-picked"](driver)
    hands = driver.navigator.top.choices.cards().hands
    driver.choose("Players", "2")
    choose(driver, "Your own cards", "Pick from")
    driver.tap(BACK)
    driver.choose("Players", "4")
    assert dealt(driver).deal.hands == hands


def test_a_continued_war_keeps_its_kind_of_deal_and_its_tally(driver, tmp_path):
    driver.open(Place.WAR_SETUP)
    driver.choose("Quick game")
    dealt(driver)
    driver.tap(Action.LAST)
    driver.run(1.1, frame=0.1)
    driver.choose("Play again")
    with after_a_kill(driver, tmp_path) as restarted:
        restarted.choose("Continue War")
        restarted.tap(Action.LAST)
        restarted.run(1.1, frame=0.1)
        assert "(2)" in words(restarted) or words(restarted).count("(1)") == 2
        restarted.choose("Play again")
        assert play(restarted.navigator.top.game.deal).rounds <= 60


def test_the_warning_stays_while_saving_fails_and_no_longer(driver, monkeypatch):
    def refuse(path, data):
        raise OSError("full")

    def is_warned():
        return any(
            sprite.text_info and "Not saving" in sprite.text_info.text for sprite in driver.shell.draw()
        )

    with monkeypatch.context() as full_disk:
        full_disk.setattr(text_files, "write_whole", refuse)
        driver.open(Place.TUTORIAL)
        driver.run(60, frame=0.5)
        assert is_warned()
    driver.run(3, frame=0.5)
    assert not is_warned()


def test_two_swipes_that_overlap_both_swap_while_a_third_finger_rests(driver):
    well = start(driver)
    before = bottom_row(well)
    for finger, column in enumerate([7, 0, 4]):
        driver.shell.handle(PointerDown(driver.cell(Cell(column, 0)), touch=True, finger=finger))
    for finger, column in (1, 1), (2, 5):
        driver.shell.handle(PointerMoved(driver.cell(Cell(column, 0)), touch=True, finger=finger))
    for finger in 1, 2:
        driver.shell.handle(PointerUp(finger))
    assert bottom_row(well) == "".join(before[column] for column in (1, 0, 2, 3, 5, 4, 6, 7))


@pytest.mark.parametrize("seed", range(6))
def test_a_backup_with_odd_values_is_refused_or_leaves_every_page_working(driver, tmp_path, seed):
    random, path = Random(seed), tmp_path / "odd.parlour-backup"
    text, restored = gzip.decompress((FIXTURES / "backup-1.parlour-backup").read_bytes()), []
    for attempt in range(60):
        backup = json.loads(text)
        row = random.choice(backup[random.choice(["games", "scores", "solved", "practice", "reviews"])])
        row |= {"key": f"odd{attempt}"} if "key" in row else {}
        row[random.choice(sorted(row))] = random.choice(ODD_VALUES)
        path.write_text(json.dumps(backup))
        with suppress(BackupError):
            driver.services.data.backups.restore(read_backup(path), restored.append)
            driver.services.data.wait()
    assert restored
    driver.services.data.games.refresh()
    for place in Place.LAUNCHER, Place.GAMES, Place.PROGRESS, Place.PUZZLE, Place.LADDER, Place.SCORES:
        driver.open(place)
        driver.run(0.1)
        assert words(driver)
    for tab in "Rush", "Blitz", "Daily":
        driver.choose("Mode", tab)
        assert words(driver)
