"""Games that are played on past the limits for a file, and what is stored beside a save."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from parlour.store.formats import recordings
from parlour.tetraswap.commands import Key
from parlour.tetraswap.replay.recording import Entry
from tests.store.played import recorded


@pytest.mark.parametrize(("ticks", "commands"), [(recordings.MOST_TICKS + 1, 0), (10**7, 1), (100, 11)])
def test_a_save_may_be_longer_than_a_file(home, monkeypatch, ticks, commands):
    monkeypatch.setattr(recordings, "MOST_COMMANDS", 10)
    game = recorded(until=100)
    tallies = tuple(tally._replace(ticks=ticks) for tally in game.result.tallies)
    result = replace(game.result, ticks=ticks, tallies=tallies)
    game = replace(game, entries=(Entry(ticks, 0, Key.UP),) * commands, result=result)
    home.games.slot().save(game)
    assert [save.game for save in home.games.saves()] == [game]
    assert not home.take_notices()
    with pytest.raises(recordings.LimitError):
        recordings.decode(recordings.encode(game))


def test_a_race_outlives_a_damaged_ghost(home, tmp_path):
    game = recorded(until=100)
    home.games.slot(ghost=game).save(game)
    home.wait()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE games SET ghost = substr(ghost, 1, 40)")
    assert [(save.game, save.ghost) for save in home.games.saves()] == [(game, None)]
