"""The database when its file is damaged, too new or locked, or its disk full."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from random import Random
from unittest.mock import Mock

import pytest

from parlour.store.games import database_file, schema
from parlour.store.player_data import PlayerData
from parlour.store.upkeep import RETRY_SECONDS
from tests.store.played import FIXTURES, claiming, recorded, war
from tests.store.tabs import high_scores, overview


@pytest.fixture
def path(home, tmp_path):
    """A database with a score and two saves."""
    home.games.slot().finish(claiming(3), "Old")
    home.games.slot().save(war(step=4))
    home.games.slot().save(recorded(until=10))
    home.close()
    return tmp_path / "games.sqlite"


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def garble_format(path):
    with path.open("r+b") as file:
        file.seek(47)  # the header's schema format number
        file.write(b"\x09")


def names(home):
    return [score.name for score in high_scores(home)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: run_sql(path, "DROP TABLE scores"),
        lambda path: run_sql(path, "ALTER TABLE scores DROP COLUMN shapes"),
        lambda path: run_sql(path, "PRAGMA user_version = 1"),
        garble_format,
        lambda path: run_sql(path, "PRAGMA user_version = 0"),
    ],
)
def test_a_damaged_file_is_set_aside_and_told_once(home, path, damage):
    earlier = path.with_name("games-damaged.sqlite")
    earlier.write_bytes(b"from an earlier fault")
    damage(path)
    damaged = path.read_bytes()
    assert names(home) == []
    assert home.games.placing(home.games.slot().finish(claiming(1), "New")).out_of == 1
    assert home.take_notices() == [
        "games.sqlite was damaged, and has been set aside as games-damaged-2.sqlite."
    ]
    assert path.with_name("games-damaged-2.sqlite").read_bytes() == damaged
    assert earlier.read_bytes() == b"from an earlier fault"
    later = PlayerData(path.parent)
    assert (names(later), later.take_notices()) == (["New"], [])


def test_a_newer_file_is_left_alone(home, path):
    run_sql(path, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    assert not home.games.saves()
    assert home.games.placing(home.games.slot().finish(claiming(1), "New")) is None
    assert names(home) == ["New"]
    home.close()
    (notice,) = home.take_notices()
    assert "newer" in notice
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("data", "word", "state"),
    [("{", "damaged", "damaged"), ('{"format": "parlour-war", "version": 2}', "newer", "saved")],
)
def test_one_unreadable_game_is_kept_and_costs_no_other(home, path, data, word, state):
    run_sql(path, f"UPDATE games SET data = '{data}' WHERE kind = 'war'")
    assert [save.game for save in home.games.saves()] == [recorded(until=10)]
    home.close()
    assert word in home.take_notices()[0]
    assert run_sql(path, "SELECT state, data FROM games WHERE kind = 'war'") == [(state, data)]


def test_no_damage_makes_it_raise(path, tmp_path):
    sound, chance = path.read_bytes(), Random(1)
    used = [index for index, byte in enumerate(sound) if byte]
    for trial in range(50):
        data = bytearray(sound)
        for index in chance.sample(used, chance.choice([1, 3, 30])):
            data[index] = chance.randrange(256)
        folder = tmp_path / str(trial)
        folder.mkdir()
        (folder / path.name).write_bytes(data)
        with closing(PlayerData(folder)) as home:
            home.games.saves()
            home.games.slot().finish(claiming(1), "New")
            names(home)
            home.games.recent()


def test_a_full_disk_shows_old_and_new_games_and_catches_up_later(home, path, full_disk):
    slot = home.games.slot(home.games.saves()[0])
    with full_disk():
        slot.save(recorded(until=20))
        assert [save.game for save in home.games.saves()] == [recorded(until=20), war(step=4)]
        assert home.games.placing(slot.finish(claiming(9), "New"))[:2] == (1, 2)
        assert names(home) == ["New", "Old"]
        assert names(PlayerData(path.parent)) == ["Old"]
    assert home.failure == "the disk is full or cannot be written"
    home.close()
    assert not home.failure
    later = PlayerData(path.parent)
    assert names(later) == ["New", "Old"]
    assert [save.game for save in later.games.saves()] == [war(step=4)]


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(home, path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(database_file, "set_aside", refuse)
    path.write_bytes(b"not a database" * 99)
    home.games.slot().finish(claiming(1), "New")
    assert names(home) == ["New"]
    assert path.read_bytes() == b"not a database" * 99


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("seconds = 30.5", ["Other", "Old"]),
        ("name = CAST(x'c57361' AS TEXT)", ["Other"]),
        ("day = '2026-12-1'", ["Other"]),
        ("name = x'416e6e'", ["Other", "Ann"]),
        ("time = -86400", ["Other", "Old"]),
        ("time = 1e30", ["Other", "Old"]),
        ("score = 'many'", ["Other", "Old"]),
        ("carry = 'yes'", ["Other"]),
    ],
)
def test_one_bad_cell_costs_no_other_row(home, path, cell, shown):
    home.games.slot().finish(claiming(9), "Other")
    home.wait()
    run_sql(path, f"UPDATE scores SET {cell} WHERE number = 1")
    run_sql(path, "UPDATE games SET time = -1.5, stakes = 7, board = x'52'")
    assert names(home) == shown
    assert len(home.games.saves()) == 2
    assert len(home.take_notices()) == 2 - len(shown)
    assert list(path.parent.glob("games*")) == [path]


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def test_a_lock_is_named_hides_nothing_known_and_is_outlasted(home, path, monkeypatch):
    monkeypatch.setattr(database_file, "PATIENCE_SECONDS", 0.01)
    with locked(path):
        key = home.games.slot().finish(claiming(1), "New")
        assert home.games.placing(key) is None
        home.wait()
    assert (
        home.take_notices() == [home.games.overview.trouble] == ["games.sqlite is locked by another program."]
    )
    assert home.games.overview.saves == 2
    home.update(RETRY_SECONDS)  # Time alone, and no further write, brings the next attempt.
    home.wait()
    assert run_sql(path, "SELECT name FROM scores") == [("Old",), ("New",)]
    assert (home.games.placing(key), home.games.overview.trouble) == ((2, 2, 900), "")
    assert not list(path.parent.glob("*damaged*"))


def test_a_lock_that_lasts_to_the_end_is_said_to_have_cost_a_game(home, path, monkeypatch):
    monkeypatch.setattr(database_file, "PATIENCE_SECONDS", 0.01)
    with locked(path):
        home.games.slot().finish(claiming(1), "New")
        home.close()
    assert home.failure == "games.sqlite is locked by another program"


def test_a_commit_is_made_to_outlast_a_power_cut(home, path):
    extra = 3
    assert home._database.read(tuple[int], "PRAGMA synchronous") == [(extra,)]


@pytest.mark.parametrize("fixture", ["games-1.sqlite", "games-2.sqlite", None])
def test_a_mistake_in_our_own_sql_raises_and_costs_neither_the_file_nor_later_games(home, path, fixture):
    if fixture:
        shutil.copy(FIXTURES / fixture, path)
    before = path.read_bytes()
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        home._database.read(tuple[int], "SELECT wrong FROM games")
    home._database.write("topic", lambda: [("UPDATE games SET wrong = 1", ())])
    with pytest.RaisesGroup(sqlite3.OperationalError):
        home.wait()
    assert path.read_bytes() == before
    home.games.mark_beaten("easy")
    home.wait()
    assert ("easy",) in run_sql(path, "SELECT opponent FROM beaten")
    assert list(path.parent.glob("games*")) == [path]


def test_an_upgrade_that_fails_on_the_players_rows_leaves_the_file_alone(home, path, monkeypatch):
    overflow = "UPDATE games SET time = abs(-9223372036854775807 - 1)"
    monkeypatch.setattr(schema, "_STEPS", (*schema._STEPS, (overflow,)))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    before = path.read_bytes()
    home.games.slot().finish(claiming(1), "New")
    home.close()
    assert path.read_bytes() == before


@pytest.fixture
def copies(monkeypatch):
    """Counts the copies that are made of the file."""
    monkeypatch.setattr(database_file, "MemoryCopy", made := Mock(wraps=database_file.MemoryCopy))
    return lambda: sum(len(call.args) > 1 for call in made.call_args_list)


def test_an_older_file_is_copied_again_only_when_it_has_changed(home, path, copies):
    shutil.copy(FIXTURES / "games-1.sqlite", path)
    assert overview(home).solved == overview(home).solved
    assert copies() == 1
    before = path.stat()
    run_sql(path, "UPDATE puzzles SET swaps = 77")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))  # as on a disk with a coarse clock
    assert set(overview(home).solved.values()) == {77}
    assert copies() == 2


def test_a_file_that_cannot_be_written_is_copied_once_for_all_changes(home, path, copies, full_disk):
    with full_disk():
        for swaps in 9, 8, 7:
            home.games.mark_solved("RGB", swaps)
            assert overview(home).solved == {"RGB": swaps}
    assert copies() == 1


def test_unsaved_changes_reach_the_file_in_the_order_of_their_latest_writing(home, path, full_disk):
    first, second = home.games.slot(), home.games.slot()
    with full_disk():
        for slot, step in (first, 1), (second, 2), (first, 3):
            slot.save(war(step=step))
        home.wait()
    home.close()
    assert [save.game.step for save in PlayerData(path.parent).games.saves(2)] == [3, 2]


def test_a_lock_is_waited_for_only_when_it_is_new_and_on_closing(home, path, monkeypatch):
    monkeypatch.setattr(database_file, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(database_file, "connect", connect := Mock(wraps=database_file.connect))

    def waits(action):
        connect.reset_mock()
        action()
        home.wait()
        return sum(patience > 0 for (_, patience), _ in connect.call_args_list)

    for _ in range(2):
        with locked(path):
            assert waits(lambda: home.games.mark_beaten("easy")) == 1
            assert waits(home.games.refresh) == 0
            assert waits(home.close) == 1
        home.games.saves()


def test_a_failed_read_alone_is_tried_again_in_time(home, path, monkeypatch):
    monkeypatch.setattr(database_file, "PATIENCE_SECONDS", 0.01)
    with locked(path):
        home.games.refresh()
        home.wait()
    assert home.games.overview.trouble
    home.update(RETRY_SECONDS)
    home.wait()
    assert not home.games.overview.trouble


def test_a_failed_write_alone_is_tried_again_in_time_and_outlasts_its_slot(home, path, full_disk):
    slot = home.games.slot()
    with full_disk():
        slot.finish(claiming(1), "New")
        slot.discard()
        home.wait()
    home.update(RETRY_SECONDS)
    home.wait()
    assert len(PlayerData(path.parent).games.recent()) == 2
