"""What this release stores, every later one must open.

The files in `tests/fixtures` are frozen. If a test here fails, mend the code: never the file.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from functools import partial

import pytest

from parlour.store.backup.file import read_backup
from parlour.store.bookmarks import PuzzleInHand, WarCards
from parlour.store.formats.recordings import read_recording
from parlour.store.formats.war_records import Sitting, WarRecord
from parlour.store.games.scores import ScoreTable
from parlour.store.games.stakes import Stakes
from parlour.store.player_data import PlayerData
from parlour.store.settings.values import Settings
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.playback import replay
from parlour.war import Deal, Rules, play
from tests.store.played import FIXTURES
from tests.store.tabs import Browser, high_scores, overview


def recording(name):
    return read_recording(FIXTURES / f"{name}-1.parlour")


def reviews(data):
    return dict(data._database.read(tuple[str, bytes], "SELECT key, CAST(data AS BLOB) FROM reviews"))


def test_settings(tmp_path):
    shutil.copy(FIXTURES / "settings-1.toml", tmp_path / "settings.toml")
    home = PlayerData(tmp_path)
    assert not home.take_notices()
    assert home.settings == Settings(
        name="Åsa",
        volume=35,
        muted=True,
        reduced_motion=True,
        four_colour=True,
        fullscreen=True,
        window_width=1600,
        window_height=900,
        repeat_delay_ms=140,
        repeat_interval_ms=30,
        carry=True,
        war_speed=5,
        war_players=3,
        war_names=["Ann", "Bo", "Cy"],
        war_cards=4,
        war_ties="highest",
        war_short="loses",
        war_pickup="shuffle",
        mode="rush",
        level=2,
        against="hard",
        seen_intro=True,
        keys={"left": ["j"]},
        buttons={"select": ["x", "y"]},
    )


@pytest.mark.parametrize(
    ("name", "start", "end", "scores"),
    [
        ("finished", ("classic", 3, 2024, ("human",)), (8971, True, None), [4990]),
        ("unfinished", ("rush", 2, 7, ("human",)), (1500, False, None), [1950]),
        ("versus", ("versus", 4, 2**64 - 1, ("human", "hard")), (4471, True, 1), [5240, 6240]),
    ],
)
def test_recordings(name, start, end, scores):
    game = recording(name)
    assert (game.setup.mode, game.setup.level, game.setup.seed, game.setup.players) == start
    assert (game.result.ticks, game.result.finished, game.result.winner) == end
    assert [tally.score for tally in game.result.tallies] == scores
    assert replay(game).result == game.result


@pytest.mark.parametrize("written", [False, True], ids=["read", "upgraded"])
def test_database_1(home, tmp_path, written):
    shutil.copy(FIXTURES / "games-1.sqlite", tmp_path / "games.sqlite")
    if written:
        home.games.mark_beaten("novice")
    (score,) = high_scores(home, "classic", 3)
    assert score[1:] == ("Åsa", datetime.fromtimestamp(1_790_000_000), 4990, 21, 149, 3)
    assert home.games.recording(score.key) == recording("finished")
    named = replace(Deal.from_seed(42, 3), names=("Ann", "Bo", "Cy"))
    saved_war = WarRecord(named, Rules(4, "highest", "loses", "shuffle"), 25, 24, None, None)
    finished_war = WarRecord(Deal.from_seed(7), Rules(), 446, 417, "win", 1)
    assert [save.game for save in home.games.saves()] == [recording("unfinished"), saved_war]
    assert [save.game for save in home.games.recent()] == [finished_war, recording("finished")]
    assert all(WarRecord.of(play(war.deal, war.rules), war.step) == war for war in (saved_war, finished_war))
    assert overview(home).solved == {"R...\nRRBR": 2}
    untouched = (tmp_path / "games.sqlite").read_bytes() == (FIXTURES / "games-1.sqlite").read_bytes()
    assert untouched != written
    assert not home.take_notices()


@pytest.mark.parametrize("written", [False, True], ids=["read", "upgraded"])
def test_database_2(home, tmp_path, written):
    shutil.copy(FIXTURES / "games-2.sqlite", tmp_path / "games.sqlite")
    if written:
        home.games.mark_beaten("novice")
    home.games.refresh()
    home.wait()
    overview = home.games.overview
    assert {table: (best.name, best.score) for table, (best,) in overview.scores.items()} == {
        ScoreTable("classic", 3): ("Åsa", 4990),
        ScoreTable("rush", 2, carry=True): ("Bo", 800),
        ScoreTable("blitz", 5, day="2026-03-16"): ("Cy", 900),
    }
    assert (overview.saves, overview.finished, overview.beaten) == (3, 4, {"novice"})
    (save,) = home.games.saves(limit=1)
    assert save[2:] == (recording("unfinished"), "R.\nGB", Stakes(2, (None, 0), ladder=True), None)
    assert home.coach.practice() == [("position", 739_000, b"{}")]
    assert reviews(home) == {"game": b"[]"}
    assert not home.take_notices()


def test_games_that_database_2_wrongly_marked_as_damaged_come_back(home, tmp_path):
    shutil.copy(FIXTURES / "games-2.sqlite", tmp_path / "games.sqlite")
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE games SET state = 'damaged' WHERE kind = 'tetraswap'")
    assert (len(home.games.saves()), len(home.games.recent())) == (3, 3)
    # The daily game in this file has rules that no release had, so it alone is marked again.
    assert home.take_notices() == ["A stored game was damaged, and has been set aside."]


def test_recording_3():
    game = read_recording(FIXTURES / "online-3.parlour")
    assert (game.names, game.seat, game.result.winner) == (("Åsa", "Bo"), 1, 1)
    assert [tally.score for tally in game.result.tallies] == [850, 1650]
    assert replay(game).result == game.result


def test_database_3(home, tmp_path):
    shutil.copy(FIXTURES / "games-3.sqlite", tmp_path / "games.sqlite")
    (race,), (online,) = home.games.saves(), home.games.recent()
    assert (race.game.result.ticks, race.ghost) == (60, read_recording(FIXTURES / "daily-2.parlour"))
    assert (online.game, online.ghost) == (read_recording(FIXTURES / "online-3.parlour"), None)
    assert not home.take_notices()


def from_browser_storage(folder, version=1):
    return Browser(folder, json.loads((FIXTURES / f"browser-storage-{version}.json").read_bytes())).tab()


def from_backup(folder, version=1):
    data = PlayerData(folder)
    data.backups.restore(read_backup(FIXTURES / f"backup-{version}.parlour-backup"), lambda _: None)
    data.wait()
    return data


@pytest.mark.parametrize("opened", [from_browser_storage, from_backup])
def test_browser_storage_1_and_backup_1(tmp_path, opened):
    data = opened(tmp_path)
    assert data.settings == Settings(name="Åsa", volume=35, war_names=["Ann", "Bo"], keys={"left": ["j"]})
    (score,) = high_scores(data, "classic", 3)
    assert score[1:] == ("Åsa", datetime.fromtimestamp(1_790_000_000), 4990, 21, 149, 3)
    finished_war = WarRecord(Deal.from_seed(7), Rules(), 446, 417, "win", 1)
    assert [save.game for save in data.games.recent()] == [finished_war, recording("finished")]
    (save,), ghost = data.games.saves(), read_recording(FIXTURES / "daily-2.parlour")
    assert save[2:] == (recording("unfinished"), "R.\nGB", Stakes(2, (None, 0), ladder=True), ghost)
    assert (overview(data).solved, overview(data).beaten) == ({"R...\nRRBR": 2}, {"novice"})
    assert data.coach.practice() == [("position", 739_000, (FIXTURES / "exercise-1.json").read_bytes())]
    assert reviews(data) == {score.key: (FIXTURES / "review-1.json").read_bytes()}
    assert [(puzzle.title, puzzle.par) for puzzle in data.puzzles.saved()] == [("Corner", 1)]
    assert data.puzzles.draft().sketch == Puzzle.parse((FIXTURES / "puzzle-draft-1.txt").read_text("utf-8"))
    assert not data.take_notices()


def test_small_notes_drafts_cleared_saves_and_a_run_of_war(tmp_path):
    data = Browser(tmp_path, json.loads((FIXTURES / "browser-storage-1-in-hand.json").read_bytes())).tab()
    assert data.bookmarks.war_cards == WarCards("picked", 7, "AS KD", "AS K", (("AS", "10H"), ("KD",)))
    assert data.bookmarks.in_hand == PuzzleInHand("# title: Corner\nR...\nRRBR\n", (((2, 0), (3, 0)),))
    assert (data.puzzles.draft().title, data.puzzles.draft().board.columns[0]) == ("Half", ("R",))
    (save,) = data.games.saves()
    assert (save.game.step, save.game.sitting) == (5, Sitting("quick", (1, 0, 1)))
    assert not data.take_notices()


def from_database_4(folder):
    shutil.copy(FIXTURES / "games-4.sqlite", folder / "games.sqlite")
    return PlayerData(folder)


@pytest.mark.parametrize(
    "opened",
    [from_database_4, partial(from_backup, version=2), partial(from_browser_storage, version=2)],
    ids=["database 4", "backup 2", "browser storage 2"],
)
def test_runs_grades_late_days_and_a_game_by_hand(tmp_path, opened):
    data = opened(tmp_path)
    gentle = read_recording(FIXTURES / "gentle-3.parlour")
    assert (replay(gentle).result, gentle.result.tallies[0].run_bonus) == (gentle.result, 2300)
    assert {table: len(best) for table, best in overview(data).scores.items()} == {
        ScoreTable("classic", 3): 1,
        ScoreTable("classic", 1, rules=2): 1,
        ScoreTable("blitz", 5, day="2026-12-26"): 1,
    }
    assert not overview(data).days_played  # The one daily game was played late.
    assert data.games.grades(9) == [3.0, 4.25]
    assert len(data.games.recent()) == overview(data).finished > 0
    by_hand, saved = data.games.saves()
    assert (by_hand.game.sitting, saved.game) == (Sitting("quick", (0,), 1, ("novice", "easy")), gentle)
    assert not data.take_notices()
