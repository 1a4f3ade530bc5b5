"""Making a backup, and merging one into what the player has."""

import gzip
import json
import sqlite3
import tracemalloc
from contextlib import closing
from random import Random
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from parlour.store.backup import file
from parlour.store.backup.file import Backup, BackupError, is_backup, read_backup
from parlour.store.browser.data import BrowserData
from parlour.store.browser.outbox import FULL
from parlour.store.games import database_file, times
from parlour.store.games.coach import PracticeEntry
from parlour.store.games.keys import new_key, new_name
from parlour.store.player_data import PlayerData
from parlour.store.settings.values import Settings
from parlour.tetraswap.board import COLOURS, Cell
from parlour.tetraswap.puzzles.puzzle import Puzzle
from tests.store.played import FIXTURES, claiming, mutated, war
from tests.store.tabs import Browser, high_scores, overview

FROZEN = FIXTURES / "backup-1.parlour-backup"


def answer_of(data, ask, *arguments):
    answers = []
    ask(*arguments, answers.append)
    data._storage.browser.finish() if isinstance(data, BrowserData) else data.wait()
    return answers[0]


def back_up(data):
    answer = answer_of(data, data.backups.save)
    return answer if isinstance(answer, BackupError) else answer.path


def try_to_restore(data, path):
    return answer_of(data, data.backups.restore, read_backup(path))


def restore(data, path):
    added, failure = try_to_restore(data, path)
    assert not failure
    return added


def fill(data):
    data.games.slot().finish(claiming(3), "Åsa", "R.\nGB")
    data.games.slot(ghost=claiming(5)).save(claiming(1))
    data.games.slot().save(war(step=5))
    data.games.mark_solved("RR.R", 2)
    data.games.mark_beaten("novice")
    data.coach.put_practice(PracticeEntry("position", 7, b"\xff"))
    data.settings.name, data.settings.keys = "Åsa", {"left": ["j"]}
    data.puzzles.draft().paint(Cell(2, 0), COLOURS[0])
    text = "# title: Number {}\n# par: 1\n# note: Look left.\nR...\nRR.R"
    data.puzzles.add([Puzzle.parse(text.format(number)) for number in range(3)], print)


def everything(data):
    games = overview(data), data.games.saves(), data.games.recent()
    notes = data.coach.practice()
    return games, notes, data.settings, data.puzzles.saved(), data.puzzles.draft().sketch


def frozen_document():
    return json.loads(gzip.decompress(FROZEN.read_bytes()))


def edited(folder, **changes):
    path = folder / "edited.parlour-backup"
    path.write_bytes(gzip.compress(json.dumps(frozen_document() | changes).encode()))
    return path


@pytest.fixture
def other(tmp_path):
    return PlayerData(tmp_path / "other")


def test_everything_goes_from_the_desktop_to_a_browser_and_back(home, other, tmp_path):
    fill(home)
    browser = Browser(tmp_path)
    tab = browser.tab()
    assert restore(tab, back_up(home)).summary() == [
        "3 games",
        "1 score",
        "1 solved puzzle",
        "1 ladder win",
        "4 home-made puzzles",
        "1 coach's note",
        "2 settings",
    ]
    restore(other, back_up(browser.reload()))
    assert everything(PlayerData(tmp_path / "other")) == everything(home)
    assert not home.take_notices() + tab.take_notices() + other.take_notices()


def test_restoring_twice_adds_nothing(home):
    fill(home)
    restore(home, FROZEN)
    before = everything(home)
    assert restore(home, FROZEN) == restore(home, back_up(home)) == Backup()
    assert everything(home) == before


def test_what_the_player_has_stands(home, other):
    fill(other)
    other.settings.volume, other.settings.window_width = 10, 900
    other.games.mark_solved("GG.G", 2)
    path = back_up(other)
    home.settings.name, home.settings.keys = "Bo", {"right": ["j"]}
    home.games.mark_solved("RR.R", 1)
    home.games.mark_solved("GG.G", 4)
    home.coach.put_practice(PracticeEntry("position", 9, b"mine"))
    home.puzzles.draft().paint(Cell(5, 0), COLOURS[1])
    own_sketch = home.puzzles.draft().sketch
    restore(home, path)
    assert home.settings == Settings(name="Bo", keys={"right": ["j"]}, volume=10)
    assert overview(home).solved == {"RR.R": 1, "GG.G": 2}
    assert home.coach.practice() == [("position", 9, b"mine")]
    assert home.puzzles.draft().sketch == own_sketch
    assert other.puzzles.draft().sketch in home.puzzles.saved()


def test_restored_games_take_their_places_by_time(other, tmp_path, monkeypatch):
    browser = Browser(tmp_path)
    tab = browser.tab()
    for time, data in enumerate([tab, other, tab, other, other, tab], 1_790_000_000):
        monkeypatch.setattr(times, "now", lambda time=time: time)
        data.games.slot().finish(claiming(3), str(time % 10))
    restore(tab, back_up(other))
    for data in tab, browser.reload():
        assert [save.when.second % 10 for save in data.games.recent()] == [5, 4, 3, 2, 1, 0]
        assert [score.name for score in high_scores(data)] == list("012345")


def test_a_tab_that_cannot_store_can_still_be_backed_up(tmp_path):
    browser = Browser(tmp_path)
    browser.room = 0
    tab = browser.tab()
    fill(tab)
    browser.finish()
    assert len(read_backup(back_up(tab)).games) == 3


def test_with_a_locked_database_neither_is_done_by_halves(home, tmp_path, monkeypatch):
    monkeypatch.setattr(database_file, "PATIENCE_SECONDS", 0)
    home.games.mark_beaten("novice")
    home.wait()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        error, outcome = back_up(home), try_to_restore(home, FROZEN)
    assert str(error) == "it would hold none of your games. games.sqlite is locked by another program"
    assert outcome == (Backup(), "games.sqlite is locked by another program")
    assert (home.settings, home.puzzles.saved(), home.games.recent()) == (Settings(), [], [])


def test_a_full_disk_is_named(home, tmp_path, full_disk):
    with full_disk():
        error, outcome = back_up(home), try_to_restore(home, FROZEN)
    assert str(error) == "File too large"
    assert outcome == (Backup(), "the disk is full or cannot be written")
    assert not list((tmp_path / "backups").iterdir())


def many_games(folder, count, size):
    """A backup with that many finished games, each of some bytes that compress about as a recording's do."""
    chance, row = Random(1), read_backup(FROZEN).games[0]
    data = (chance.randbytes(size // 4).hex().encode() * 2 for _ in range(count))
    games = [replace(row, key=new_key(new_name()), state="finished", data=each) for each in data]
    (path := folder / "many.parlour-backup").write_bytes(file.encode(Backup(games=games)))
    return path


def test_a_restoring_that_does_not_fit_in_a_browser_says_so_and_costs_no_later_game(tmp_path):
    browser = Browser(tmp_path)
    tab, browser.room = browser.tab(), 2**20
    assert try_to_restore(tab, many_games(tmp_path, 1000, 4000)) == (Backup(), FULL)
    tab.games.slot().finish(claiming(3))
    assert overview(browser.reload()).finished == overview(tab).finished == 1
    assert not tab.failure


def test_a_restoring_that_does_not_fit_on_the_disk_says_so_and_costs_no_later_game(home, tmp_path, full_disk):
    path = many_games(tmp_path, 1000, 4000)
    with full_disk(room=2**20):
        assert try_to_restore(home, path) == (Backup(), "the disk is full or cannot be written")
        home.games.slot().finish(claiming(3))
        assert overview(home).finished == overview(PlayerData(tmp_path)).finished == 1
    assert not home.failure


@pytest.mark.parametrize("telling", [False, True], ids=["silently", "with an event"])
def test_a_backup_is_restored_after_the_sites_data_is_cleared(tmp_path, telling):
    browser = Browser(tmp_path)
    fill(tab := browser.tab())
    path, before = back_up(tab), everything(browser.reload())
    browser.clear(telling=telling)
    assert restore(tab, path).summary() == read_backup(path).summary()
    assert everything(browser.reload()) == before


def test_an_earlier_failure_that_has_passed_does_not_spoil_a_restoring(tmp_path):
    browser = Browser(tmp_path)
    tab = browser.tab()
    browser.refusing, tab.settings.muted = True, True
    tab.flush()
    browser.finish()
    tab.outbox.retry()
    browser.finish()
    assert tab.failure
    browser.refusing = False
    assert restore(tab, FROZEN).games
    assert browser.reload().settings.muted


def test_restored_is_said_only_when_all_of_it_is_stored(tmp_path):
    browser, outcomes = Browser(tmp_path), []
    tab = browser.tab()
    tab.backups.restore(read_backup(FROZEN), outcomes.append)
    while not outcomes:
        browser.finish_one()
        tab.wait()
    browser.kill(tab)
    assert restore(browser.tab(), FROZEN) == Backup()


def test_a_backup_has_what_another_tab_has_changed(tmp_path):
    browser = Browser(tmp_path, chatty=True)
    one, other = browser.tab(), browser.tab()
    one.settings.name = "Åsa"
    one.update(0)
    browser.finish()
    assert read_backup(back_up(other)).settings == {"name": "Åsa"}


@pytest.mark.parametrize("ending", ["finished", "discarded", "cleared", "resumed and finished"])
def test_an_older_backup_does_not_bring_back_a_save(home, ending):
    slot = home.games.slot()
    slot.save(claiming(1))
    path = back_up(home)
    {
        "finished": lambda: slot.finish(claiming(2)),
        "discarded": slot.discard,
        "cleared": lambda: home.games.delete_saves(home.games.save_keys()),
        "resumed and finished": lambda: home.games.slot(*home.games.saves()).finish(claiming(2)),
    }[ending]()
    assert (restore(home, path), home.games.saves()) == (Backup(), [])


def test_reading_a_small_backup_takes_little_memory():
    tracemalloc.start()
    read_backup(FROZEN)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4 * 2**20


def test_the_limits_grow_with_a_real_backup(tmp_path, monkeypatch):
    monkeypatch.setattr(file, "FREE_BYTES", 0)
    monkeypatch.setattr(file, "FREE_ENTRIES", 0)
    assert len(read_backup(many_games(tmp_path, 1500, 400)).games) == 1500


def test_a_backup_is_known_by_its_ending_or_its_contents(tmp_path):
    (tmp_path / "renamed").write_bytes(FROZEN.read_bytes())
    (tmp_path / "empty.PARLOUR-BACKUP").touch()
    (tmp_path / "other.gz").write_bytes(gzip.compress(b"{}"))
    (tmp_path / "deck.txt").write_text("AS KH")
    (tmp_path / "folder.parlour-backup").mkdir()
    assert {path.name for path in tmp_path.iterdir() if is_backup(path)} == {
        "renamed",
        "empty.PARLOUR-BACKUP",
    }
    assert not is_backup(tmp_path / "missing")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 3, "games": "anything"}, "needs a newer Parlour"),
        ({"format": "another"}, "is damaged: its format is not parlour-backup"),
        ({"beaten": [{"number": 1}]}, "is damaged: Object missing required field `opponent`"),
        ({"solved": [{"number": 1, "board": "R", "swaps": 2**64}]}, "is damaged: Expected `int` <="),
        ({"beaten": [{"number": 1, "opponent": "\ud800"}]}, "is damaged"),
        ({"settings": "[]"}, "is damaged: Expected `object`"),
        ({"settings": '{"a":' + "[" * 50_000}, "is damaged"),
        ({"puzzles": ["../../outside.txt"]}, "is damaged: row 1"),
        ({"puzzles": ["R"] * (file.MOST_PUZZLES + 1)}, "is damaged: Expected `array` of length <= 10000"),
        ({"draft": "R" * 12}, "is damaged"),
        ({"beaten": [{}] * 2 * file.FREE_ENTRIES}, "is past the limit"),
        ({"scores": [frozen_document()["scores"][0] | {"day": "2026-12-1"}]}, "is damaged: Expected `str`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_backup_is_refused_with_its_cause(tmp_path, changes, message):
    with pytest.raises(BackupError) as raised:
        read_backup(edited(tmp_path, **changes))
    assert str(raised.value).startswith(f"the backup {message}")


def test_a_backup_that_was_unpacked_opens(tmp_path):
    (path := tmp_path / "backup.json").write_bytes(gzip.decompress(FROZEN.read_bytes()))
    assert is_backup(path)
    assert read_backup(path) == read_backup(FROZEN)


def test_another_kind_of_file_is_called_what_it_is(tmp_path):
    with ZipFile(zipped := tmp_path / "backup.zip", "w") as archive:
        archive.write(FROZEN, FROZEN.name)
    (deck := tmp_path / "deck.txt").write_text("AS KH")
    for path, words in [
        (zipped, "zip"),
        (FIXTURES / "daily-2.parlour", "is one game's recording"),
        (FIXTURES / "games-3.sqlite", "database"),
        (deck, "is not a Parlour backup"),
    ]:
        with pytest.raises(BackupError, match=f"(?i){words}"):
            read_backup(path)


def test_the_fields_may_come_in_any_order(tmp_path):
    path = tmp_path / "sorted.parlour-backup"
    path.write_bytes(gzip.compress(json.dumps(frozen_document(), sort_keys=True).encode()))
    assert read_backup(path) == read_backup(FROZEN)


def test_a_small_file_that_unpacks_without_end_is_refused(tmp_path):
    path = tmp_path / "bomb"
    path.write_bytes(gzip.compress(b'{"format":"parlour-backup"') + gzip.compress(b" " * 2**20) * 10_000)
    with pytest.raises(BackupError, match="is past the limit"):
        read_backup(path)


def test_no_backup_is_made_that_could_not_be_read(home, monkeypatch):
    fill(home)
    monkeypatch.setattr(file, "FREE_ENTRIES", 3)
    monkeypatch.setattr(file, "LEAST_ENTRY", 10**9)
    assert str(back_up(home)).startswith("the backup is past the limit")


def test_damage_to_the_file_is_never_misread(tmp_path):
    chance, path, refused = Random(1), tmp_path / "damaged", 0
    for _ in range(200):
        path.write_bytes(mutated(FROZEN.read_bytes(), chance))
        try:
            assert read_backup(path) == read_backup(FROZEN)
        except BackupError:
            refused += 1
    assert refused > 150


def test_odd_contents_do_no_harm(home, tmp_path):
    twice = [{"number": 2**62, "opponent": "novice"}] * 2
    settings = json.dumps({"volume": 900, "muted": True, "later": 1, "fullscreen": True, "name": "A\x1bB"})
    restore(home, edited(tmp_path, beaten=twice, settings=settings))
    home.games.mark_beaten("easy")
    assert home.settings == Settings(muted=True, name="A B")
    assert [row.opponent for row in read_backup(back_up(home)).beaten] == ["novice", "easy"]
