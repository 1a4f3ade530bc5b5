"""Making a backup, and merging one into what the player has."""

import gzip
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from parlour.store.backup import file
from parlour.store.backup.file import Backup, BackupError, is_backup, read_backup
from parlour.store.games import database, times
from parlour.store.games.coach import PracticeEntry
from parlour.store.player_data import PlayerData
from parlour.store.settings.values import Settings
from parlour.tetraswap.board import COLOURS, Cell
from tests.store.played import FIXTURES, claiming, mutated, war
from tests.store.tabs import Browser, overview

FROZEN = FIXTURES / "backup-1.parlour-backup"


def answer_of(data, ask, *arguments):
    answers = []
    ask(*arguments, answers.append)
    data.wait()
    return answers[0]


def back_up(data):
    return answer_of(data, data.backups.save)


def restore(data, path):
    return answer_of(data, data.backups.restore, read_backup(path))


def fill(data):
    data.games.slot().finish(claiming(3), "Åsa", "R.\nGB")
    data.games.slot(ghost=claiming(5)).save(claiming(1))
    data.games.slot().save(war(step=5))
    data.games.mark_solved("RR.R", 2)
    data.games.mark_beaten("novice")
    data.coach.put_practice(PracticeEntry("position", 7, b"\xff"))
    data.coach.put_review("game", b"{}")
    data.settings.name, data.settings.keys = "Åsa", {"left": ["j"]}
    data.puzzles.draft().paint(Cell(2, 0), COLOURS[0])
    for number in range(3):
        data.puzzles.folder.mkdir(parents=True, exist_ok=True)
        text = f"# title: Number {number}\n# par: 1\n# note: Look left.\nR...\nRR.R"
        (data.puzzles.folder / f"{number}.txt").write_text(text)


def everything(data):
    games = overview(data), data.games.saves(), data.games.recent()
    notes = data.coach.practice(), data.coach.reviews()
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
        "2 coach's notes",
        "2 settings",
    ]
    tab.flush()
    restore(other, back_up(browser.reload()))
    other.save_settings()
    other.close()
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
    assert home.games.solved() == {"RR.R": 1, "GG.G": 2}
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
        assert [score.name for score in data.games.scores("classic", 1)] == list("012345")


def test_a_tab_that_cannot_store_can_still_be_backed_up(tmp_path):
    browser = Browser(tmp_path)
    browser.full = True
    tab = browser.tab()
    fill(tab)
    browser.finish()
    assert len(read_backup(back_up(tab)).games) == 3


def test_with_a_locked_database_neither_is_done_by_halves(home, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0)
    home.games.mark_beaten("novice")
    home.wait()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        answers = back_up(home), restore(home, FROZEN)
    assert {str(answer) for answer in answers} == {
        "needs your games, but games.sqlite is locked by another program"
    }
    assert (home.settings, home.puzzles.saved(), home.games.recent()) == (Settings(), [], [])


def test_a_full_disk_is_named(home, tmp_path, full_disk):
    with full_disk():
        answers = back_up(home), restore(home, FROZEN)
    assert [str(answer) for answer in answers] == [
        "could not be saved: File too large",
        "stopped at a puzzle that could not be saved: File too large",
    ]
    assert not list((tmp_path / "backups").iterdir())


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
        ({"version": 2, "games": "anything"}, "needs a newer Parlour"),
        ({"format": "another"}, "is damaged: its format is not parlour-backup"),
        ({"beaten": [{"number": 1}]}, "is damaged: Object missing required field `opponent`"),
        ({"solved": [{"number": 1, "board": "R", "swaps": 2**64}]}, "is damaged: Expected `int` <="),
        ({"beaten": [{"number": 1, "opponent": "\ud800"}]}, "is damaged"),
        ({"settings": "[]"}, "is damaged: Expected `object`"),
        ({"settings": '{"a":' + "[" * 50_000}, "is damaged"),
        ({"puzzles": ["../../outside.txt"]}, "is damaged: row 1"),
        ({"puzzles": ["R"] * (file.MOST_PUZZLES + 1)}, "is damaged: Expected `array` of length <= 10000"),
        ({"draft": "R" * 12}, "is damaged"),
        ({"beaten": [{}] * file.MOST_ENTRIES}, "is past the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_backup_is_refused_with_its_cause(tmp_path, changes, message):
    with pytest.raises(BackupError) as raised:
        read_backup(edited(tmp_path, **changes))
    assert str(raised.value).startswith(message)


def test_another_kind_of_file_is_no_backup():
    with pytest.raises(BackupError, match="is not a Parlour backup"):
        read_backup(FIXTURES / "games-3.sqlite")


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
    monkeypatch.setattr(file, "MOST_ENTRIES", 3)
    assert str(back_up(home)).startswith("is past the limit")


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
