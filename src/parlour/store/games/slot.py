"""Keeping one game in play: its saves, and at last its score."""

import os
import time
from typing import NamedTuple

from parlour.store.formats import recordings, war_records
from parlour.store.formats.war_records import WarRecord
from parlour.store.games.database import Change, Database, Statement
from parlour.tetraswap.modes import is_ranked
from parlour.tetraswap.replay.recording import Recording
from parlour.words import clean_name

WAR_GAMES_KEPT = 20  # of the unfinished ones, and as many of the finished

_FORGET_OLD_WARS = """
    DELETE FROM games WHERE number IN (
        SELECT number FROM games WHERE kind = 'war' AND state = ? ORDER BY number DESC LIMIT -1 OFFSET ?
    )"""
# Of equal scores, the earlier stays ahead.
_PLACING = """
    SELECT sum(other.score > own.score OR other.score = own.score AND other.number <= own.number),
           count(*), own.key
    FROM scores AS own JOIN scores AS other USING (mode, level) WHERE own.key = ? GROUP BY own.key"""


class Placing(NamedTuple):
    """Where a game came among those of its mode and level, counted from 1."""

    place: int
    out_of: int
    key: str


class SaveSlot:
    """Where one game in play is kept.

    Every save gets a new key, and replaces only this slot's last save or the very one that it resumed.
    So two windows that resume one game each end up with a save of their own.
    """

    def __init__(self, database: Database, resumed: str | None) -> None:
        self._database = database
        self._name = new_key()
        self._removal: Statement = (
            "DELETE FROM games WHERE state = 'saved' AND (slot = ? OR key = ?)",
            (self._name, resumed),
        )

    def save(self, game: Recording | WarRecord) -> None:
        """Keep the game so far. This returns at once."""
        self._database.write(self._name, lambda: self._keep(game, new_key(), "saved"))

    def discard(self) -> None:
        """Remove the save."""
        self._database.write(self._name, lambda: [self._removal])

    def finish(self, game: Recording | WarRecord, name: str = "") -> Placing | None:
        """Turn the save into a finished game, in one transaction. Returns its placing, if it is ranked."""
        key = new_key()
        score = [_score(game, key, name)] if isinstance(game, Recording) and is_ranked(game.setup) else []
        self._database.write(key, lambda: self._keep(game, key, "finished") + score)
        return next(iter(self._database.read(Placing, _PLACING, key)), None) if score else None

    def _keep(self, game: Recording | WarRecord, key: str, state: str) -> Change:
        if isinstance(game, Recording):
            kind, data = "tetraswap", recordings.encode(game)
        else:
            kind, data = "war", war_records.encode(game)
        row = key, self._name, kind, state, int(time.time()), data
        # Replacing makes it harmless to try again after a commit that only seemed to fail.
        insertion = "REPLACE INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)", row
        pruning = [(_FORGET_OLD_WARS, (state, WAR_GAMES_KEPT))] if kind == "war" else []
        return [self._removal, insertion, *pruning]


def new_key() -> str:
    """A name that no other window will choose, without having to ask the database."""
    return os.urandom(8).hex()


def _score(game: Recording, key: str, name: str) -> Statement:
    setup, (tally,) = game.setup, game.result.tallies
    figures = tally.score, tally.shapes, tally.seconds, tally.longest_chain
    row = key, setup.mode, setup.level, clean_name(name), int(time.time()), *figures
    return "REPLACE INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row
