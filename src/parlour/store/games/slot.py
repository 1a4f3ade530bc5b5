"""Keeping one game in play: its saves, and at last its score."""

from collections.abc import Callable
from functools import cached_property
from typing import Protocol

from parlour.store.formats import recordings, war_records
from parlour.store.formats.war_records import WarRecord
from parlour.store.games import scores, times
from parlour.store.games.connections import Change, Statement
from parlour.store.games.keys import game_of, new_key, new_name
from parlour.store.games.stakes import Stakes
from parlour.tetraswap.modes import is_daily, is_ranked
from parlour.tetraswap.replay.recording import Recording

# Replacing makes it harmless to try again after a commit that only seemed to fail.
_ADD = """
    REPLACE INTO games (key, slot, kind, state, time, data, board, stakes, ghost)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
# A save that is cleared, or that another slot goes on from, leaves an empty row. Its slot and its time tell
# a restoring that a backup's earlier save from that slot is no longer wanted.
_RETIRE = """
    UPDATE games SET state = 'gone', data = x'', board = '', ghost = x'' WHERE state = 'saved' AND {} = ?"""


class Write(Protocol):
    """`Database.write`, with a hint that spares reading the scores again when a change is `only_a_save`."""

    def __call__(
        self, subject: str, compose: Callable[[], Change], version_of: str = "", *, only_a_save: bool = False
    ) -> None:
        """Have a change made."""


class SaveSlot:
    """Where one game in play is kept. Every method returns at once.

    Every save gets a new key, and replaces only this slot's last save or the very one that it resumed.
    So two windows that resume one game each end up with a save of their own.
    """

    def __init__(self, write: Write, resumed: str | None, stakes: Stakes, ghost: Recording | None) -> None:
        self._write, self._stakes, self._ghost = write, stakes, ghost
        self._name = new_name()
        self._game = game_of(resumed) if resumed else self._name
        self._taking_over = [retirement(resumed)] if resumed else []

    def save(self, game: Recording | WarRecord, board: str = "") -> None:
        """Keep the game so far. `board` is the text of the Tetraswap board that a list is to show."""
        key = new_key(self._game)
        self._write(self._game, lambda: self._keep(game, board, key, "saved"), self._name, only_a_save=True)

    def discard(self) -> None:
        """Remove the save."""
        change = [*self._taking_over, (_RETIRE.format("slot"), (self._name,))]
        self._write(self._game, lambda: change, only_a_save=True)

    def finish(self, game: Recording | WarRecord, name: str = "", board: str = "") -> str:
        """Turn the save into a finished game and any score, in one transaction. Returns the game's key."""
        key = new_key(self._game)
        score = []
        if isinstance(game, Recording) and has_score(game):
            score = [scores.insertion(game, key, name, late=self._stakes.late)]
        self._write(self._game, lambda: self._keep(game, board, key, "finished") + score)
        return key

    def finish_round(self, game: Recording, board: str, coming: Recording, stakes: Stakes) -> str:
        """Finish a round of a series and save the `coming` one, with its `stakes`. Returns that save's key.

        Both are one transaction, so there is no moment at which a kill would lose the series.
        """
        key, next_key = new_key(self._game), new_key(self._game)
        next_slot = SaveSlot(self._write, None, stakes, ghost=None)

        def change() -> Change:
            return self._keep(game, board, key, "finished") + next_slot._keep(coming, "", next_key, "saved")

        self._write(self._game, change)
        return next_key

    def keep_round(self, key: str, game: Recording, board: str, *, final: bool) -> None:
        """Keep a round over the network, in place of what was kept of it before. It cannot be continued."""
        self._write(
            game_of(key), lambda: self._keep(game, board, key, "finished"), key, only_a_save=not final
        )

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
        removal = "DELETE FROM games WHERE state = 'saved' AND slot = ?", (self._name,)
        return [*self._taking_over, removal, (_ADD, row)]


def has_score(game: Recording) -> bool:
    """Whether a game, once finished, is entered in the high scores or among its day's games."""
    return is_ranked(game.setup) or is_daily(game.setup)


def retirement(key: str) -> Statement:
    """The statement that removes a save."""
    return _RETIRE.format("key"), (key,)
