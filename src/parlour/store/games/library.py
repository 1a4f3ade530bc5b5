"""All that the player has played: saves, finished games, high scores and solved puzzles."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from parlour.store.formats import recordings, war_records
from parlour.store.formats.header import NewerError
from parlour.store.formats.war_records import WarRecord
from parlour.store.games.database import Database
from parlour.store.games.slot import SaveSlot, new_key
from parlour.store.notices import Notices
from parlour.tetraswap.replay.recording import Recording
from parlour.words import clean_name, clock

ALL = -1  # as a limit

_Time = Annotated[int, Meta(ge=0, le=32_000_000_000)]  # Windows cannot tell a date past the year 3000
_DECODERS: dict[str, Callable[[bytes], Recording | WarRecord]] = {
    "tetraswap": recordings.decode,
    "war": war_records.decode,
}
_GAMES = "SELECT key, time, kind, CAST(data AS BLOB) FROM games WHERE {} = ? ORDER BY number DESC LIMIT ?"
_SCORES = """
    SELECT key, name, time, score, shapes, seconds, longest_chain FROM scores
    WHERE mode = ? AND level = ? ORDER BY score DESC, number LIMIT ?"""
_MARK_SOLVED = """
    INSERT INTO puzzles VALUES (?, ?) ON CONFLICT (board) DO UPDATE SET swaps = min(swaps, excluded.swaps)"""


class Save(NamedTuple):
    """A stored game, finished or not. `when` is in local time."""

    key: str
    when: datetime
    game: Recording | WarRecord


class HighScore(NamedTuple):
    """One line of the high scores. `key` finds its recording."""

    key: str
    name: str
    when: datetime
    score: int
    shapes: int
    seconds: int
    longest_chain: int

    @property
    def figures(self) -> tuple[str, ...]:
        """The score, the shapes, the time and the longest chain, as a table shows them."""
        return f"{self.score:,}", f"{self.shapes:,}", clock(self.seconds), str(self.longest_chain)


class GameLibrary:
    """The player's database, in the words of the games. No method raises for trouble with the disk."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._database = Database(path, notices)
        self._notices = notices

    def slot(self, resumed: Save | None = None) -> SaveSlot:
        """A place for a game in play: a new one, or one that goes on from a save."""
        return SaveSlot(self._database, resumed.key if resumed else None)

    def saves(self) -> list[Save]:
        """The unfinished games, newest first."""
        return self._games("state", "saved", ALL)

    def has_saves(self) -> bool:
        """Whether any game is unfinished. This reads none of them."""
        return bool(self._database.read(tuple[int], "SELECT 1 FROM games WHERE state = 'saved' LIMIT 1"))

    def delete(self, save: Save) -> None:
        """Remove an unfinished game."""
        self.slot(save).discard()

    def recent(self, limit: int = 20) -> list[Save]:
        """The finished games of both kinds, newest first."""
        return self._games("state", "finished", limit)

    def scores(self, mode: str, level: int, limit: int = 10) -> list[HighScore]:
        """The best ranked games of a mode and level, best first."""
        rows = self._database.read(tuple[str, str, _Time, int, int, int, int], _SCORES, mode, level, limit)
        return [
            HighScore(key, clean_name(name), datetime.fromtimestamp(time), *rest)
            for key, name, time, *rest in rows
        ]

    def rename(self, key: str, name: str) -> None:
        """Put another name to a score."""
        self._change("UPDATE scores SET name = ? WHERE key = ?", clean_name(name), key)

    def recording(self, key: str) -> Recording | None:
        """The Tetraswap game behind a score, unless it cannot be read."""
        games = (save.game for save in self._games("key", key, 1))
        return next((game for game in games if isinstance(game, Recording)), None)

    def solved(self) -> dict[str, int]:
        """The fewest swaps in which each puzzle has been solved, by the text of its board."""
        return dict(self._database.read(tuple[str, int], "SELECT board, swaps FROM puzzles"))

    def mark_solved(self, board_text: str, swaps: int) -> None:
        """Note that a puzzle was solved. An earlier, shorter solution stands."""
        self._change(_MARK_SOLVED, board_text, swaps)

    def close(self) -> None:
        """Return once all that can be saved is on the disk."""
        self._database.close()

    def _change(self, statement: str, *values: object) -> None:
        self._database.write(new_key(), lambda: [(statement, values)])

    def _games(self, column: Literal["state", "key"], value: str, limit: int) -> list[Save]:
        rows = self._database.read(tuple[str, _Time, str, bytes], _GAMES.format(column), value, limit)
        return [
            Save(key, datetime.fromtimestamp(time), game)
            for key, time, kind, data in rows
            if (game := self._decode(key, kind, data))
        ]

    def _decode(self, key: str, kind: str, data: bytes) -> Recording | WarRecord | None:
        """One game that cannot be read costs the player none of the others."""
        try:
            return _DECODERS[kind](data)
        except NewerError:
            self._notices.tell("A stored game is from a newer Parlour, and is left alone.")
        except (KeyError, ValueError):
            self._notices.tell("A stored game was damaged, and has been set aside.")
            self._change("UPDATE games SET state = 'damaged' WHERE key = ?", key)
        return None
