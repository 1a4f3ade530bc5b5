"""Keeping one game in play: its saves, and at last its score."""

import os
from collections.abc import Callable
from functools import cached_property

from parlour.store.formats import recordings, war_records
from parlour.store.formats.war_records import WarRecord
from parlour.store.games import scores, times
from parlour.store.games.connections import Change, Statement
from parlour.store.games.stakes import Stakes
from parlour.tetraswap.modes import is_daily, is_ranked
from parlour.tetraswap.replay.recording import Recording

Write = Callable[[str, Callable[[], Change]], None]  # see `Database.write`

# Replacing makes it harmless to try again after a commit that only seemed to fail.
_ADD = """
    REPLACE INTO games (key, slot, kind, state, time, data, board, stakes, ghost)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""


class SaveSlot:
    """Where one game in play is kept. Every method returns at once.

    Every save gets a new key, and replaces only this slot's last save or the very one that it resumed.
    So two windows that resume one game each end up with a save of their own.
    """

    def __init__(self, write: Write, resumed: str | None, stakes: Stakes, ghost: Recording | None) -> None:
        self._write, self._stakes, self._ghost = write, stakes, ghost
        self._name = new_key()
        self._removal: Statement = (
            "DELETE FROM games WHERE state = 'saved' AND (slot = ? OR key = ?)",
            (self._name, resumed),
        )

    def save(self, game: Recording | WarRecord, board: str = "") -> None:
        """Keep the game so far. `board` is the text of the Tetraswap board that a list is to show."""
        self._write(self._name, lambda: self._keep(game, board, new_key(), "saved"))

    def discard(self) -> None:
        """Remove the save."""
        self._write(self._name, lambda: [self._removal])

    def finish(self, game: Recording | WarRecord, name: str = "", board: str = "") -> str:
        """Turn the save into a finished game and any score, in one transaction. Returns the game's key."""
        key = new_key()
        score = [scores.insertion(game, key, name)] if isinstance(game, Recording) and has_score(game) else []
        self._write(key, lambda: self._keep(game, board, key, "finished") + score)
        return key

    def finish_round(self, game: Recording, board: str, coming: Recording, stakes: Stakes) -> str:
        """Finish a round of a series and save the `coming` one, with its `stakes`. Returns that save's key.

        Both are one transaction, so there is no moment at which a kill would lose the series.
        """
        key, next_slot = new_key(), SaveSlot(self._write, None, stakes, ghost=None)

        def change() -> Change:
            return self._keep(game, board, new_key(), "finished") + next_slot._keep(coming, "", key, "saved")

        self._write(key, change)
        return key

    @cached_property
    def _ghost_data(self) -> bytes:
        return recordings.encode(self._ghost) if self._ghost else b""

    def _keep(self, game: Recording | WarRecord, board: str, key: str, state: str) -> Change:
        if isinstance(game, Recording):
            kind, data = "tetraswap", recordings.encode(game)
        else:
            kind, data = "war", war_records.encode(game)
        ghost = self._ghost_data if state == "saved" else b""
        row = key, self._name, kind, state, times.now(), data, board, self._stakes.encode(), ghost
        return [self._removal, (_ADD, row)]


def has_score(game: Recording) -> bool:
    """Whether a game, once finished, is entered in the high scores or among its day's games."""
    return is_ranked(game.setup) or is_daily(game.setup)


def new_key() -> str:
    """A name that no other window will choose, without having to ask the database."""
    return os.urandom(8).hex()
