"""`parlour scores`."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from parlour.cli.root import parlour
from parlour.store.games import database_file
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import daily_setup, timed_setup
from tests.store.played import claiming


@pytest.fixture
def scores(tmp_path):
    return lambda *options: CliRunner().invoke(
        parlour, ["scores", *options], env={"PARLOUR_HOME": str(tmp_path)}
    )


def keep(folder, **games):
    with closing(PlayerData(folder)) as home:
        for name, game in games.items():
            home.games.slot().finish(game, name)


def test_no_scores_yet(scores, tmp_path):
    assert scores().output == "No high scores yet.\n"
    assert json.loads(scores("--json").output) == {"scores": []}
    assert not list(tmp_path.iterdir())


def test_json_lists_each_mode_and_level_best_first(scores, tmp_path):
    keep(tmp_path, Ann=claiming(1), Bo=claiming(9), Cy=claiming(2, "rush"), Di=claiming(3, level=4))

    def names(*options):
        return [row["name"] for row in json.loads(scores("--json", *options).output)["scores"]]

    assert names() == ["Bo", "Ann", "Di", "Cy"]
    assert names("--mode", "rush") == ["Cy"]
    assert names("--level", "1") == ["Bo", "Ann", "Cy"]
    best = json.loads(scores("--json").output)["scores"][0]
    assert datetime.fromisoformat(best.pop("date")).tzinfo
    figures = {"score": 1500, "shapes": 9, "seconds": 60, "longest_chain": 2, "rules_version": 2}
    assert best == {"mode": "classic", "level": 1, "carry": False, "place": 1, "name": "Bo", **figures}


def test_names_are_only_text_in_the_table(scores, tmp_path):
    keep(tmp_path, **{"[/red] :smile: \x1b[2J": claiming(9)})
    table = " ".join(scores().output.split())
    assert "Classic, level 1" in table
    assert "1 [/red] :smile: [2J 1,500 9 1:00 2" in table


def test_a_notice_stays_out_of_the_json(scores, tmp_path):
    (tmp_path / "games.sqlite").write_text("not a database" * 99)
    result = scores("--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"scores": []})
    assert "set aside" in result.stderr


def test_carry_has_its_own_table_and_daily_games_have_none(scores, tmp_path):
    carried = replace(claiming(9), setup=timed_setup("classic", 1, carry=True))
    daily = replace(claiming(9), setup=daily_setup("2026-03-16"))
    keep(tmp_path, Ann=carried, Bo=claiming(1), Cy=daily, Di=claiming(2, "blitz"))
    rows = json.loads(scores("--json").output)["scores"]
    assert [(row["name"], row["place"], row["carry"]) for row in rows] == [
        ("Bo", 1, False),
        ("Ann", 1, True),
        ("Di", 1, False),
    ]
    assert "Classic, level 1, with carry" in scores().output


def test_a_lock_is_named_and_not_taken_for_an_empty_table(scores, tmp_path, monkeypatch):
    monkeypatch.setattr(database_file, "PATIENCE_SECONDS", 0.01)
    keep(tmp_path, Ann=claiming(1))
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        result = scores()
    assert (result.exit_code, result.output) == (1, "parlour: games.sqlite is locked by another program.\n")
