"""All that the player has played: saves, finished games, high scores, solved puzzles and beaten opponents."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from parlour.language import tr
from parlour.store.formats import recordings, war_records
from parlour.store.formats.header import NewerError
from parlour.store.formats.war_records import WarRecord
from parlour.store.games import times
from parlour.store.games.connections import Change
from parlour.store.games.database import Database, Tables
from parlour.store.games.keys import game_of, new_name
from parlour.store.games.overview import Overview, count_games
from parlour.store.games.scores import Placing, read_placing
from parlour.store.games.slot import SaveSlot, retirement
from parlour.store.games.stakes import NO_STAKES, Stakes
from parlour.store.notices import Notices
from parlour.store.worker import Worker
from parlour.tetraswap.medals import PACESETTERS
from parlour.tetraswap.replay.recording import Recording
from parlour.words import clean_name

ALL = 2**31  # a limit that no list of games reaches

_DECODERS: dict[str, Callable[[bytes], Recording | WarRecord]] = {
    "tetraswap": partial(recordings.decode, any_length=True),
    "war": war_records.decode,
}
_CELLS = """key, CAST(time AS INTEGER), kind, CAST(data AS BLOB), CAST(board AS TEXT), CAST(stakes AS TEXT),
    CAST(ghost AS BLOB)"""
_GAMES = "SELECT {} FROM games WHERE {} = ? ORDER BY number DESC LIMIT ? OFFSET ?"
_KEYS = "SELECT key FROM games WHERE state = ? AND kind LIKE ? ORDER BY number DESC"
_LAST = "SELECT number FROM games WHERE kind = '{}' ORDER BY number DESC LIMIT 1"
_LEFT_OFF = f"""
    SELECT key FROM games WHERE number IN (({_LAST.format("war")}), ({_LAST.format("tetraswap")}))
    AND state = 'saved' ORDER BY number DESC"""
_KEEP_TARGETS = f"REPLACE INTO targets (day, {', '.join(PACESETTERS)}) VALUES (?{', ?' * len(PACESETTERS)})"
_MARK_SOLVED = """
    INSERT INTO puzzles VALUES (?, ?) ON CONFLICT (board) DO UPDATE SET swaps = min(swaps, excluded.swaps)"""


class Save(NamedTuple):
    """A stored game, finished or not. `when` is in local time."""

    key: str
    when: datetime
    game: Recording | WarRecord
    board: str = ""  # the text of a Tetraswap game's last board, if that was kept
    stakes: Stakes = NO_STAKES
    ghost: Recording | None = None  # the game that an unfinished race is run against


class GameLibrary:
    """The way to read and change the player's games. No method raises for trouble with the disk.

    Changes return at once, and `overview` follows a moment later. The methods that read wait for the
    disk, so a screen calls them through `PlayerData.fetch`.
    """

    def __init__(self, database: Database, notices: Notices, worker: Worker) -> None:
        self.overview = Overview()
        self._database, self._notices, self._worker = database, notices, worker

    def refresh(self) -> None:
        """Read the overview again, in the background."""
        self._worker.start(partial(self._database.look, self._read_overview), then=self._take_overview)

    def slot(
        self, resumed: Save | None = None, stakes: Stakes = NO_STAKES, ghost: Recording | None = None
    ) -> SaveSlot:
        """A place for a game in play: a new one, or one that goes on from a save."""
        return SaveSlot(self._write, resumed.key if resumed else None, stakes, ghost)

    def delete_saves(self, keys: Iterable[str]) -> None:
        """Remove unfinished games."""
        for key in keys:
            self._database.write(game_of(key), partial(list, [retirement(key)]))
        self.refresh()

    def rename(self, key: str, name: str) -> None:
        """Put another name to a score."""
        self._change(game_of(key), "UPDATE scores SET name = ? WHERE key = ?", clean_name(name), key)

    def mark_solved(self, board_text: str, swaps: int) -> None:
        """Note that a puzzle was solved. An earlier, shorter solution stands."""
        self._change("solved", _MARK_SOLVED, board_text, swaps)

    def mark_beaten(self, opponent: str) -> None:
        """Note that an opponent on the ladder, named by its key in `PLAYERS`, was beaten."""
        self._change("beaten", "REPLACE INTO beaten VALUES (?)", opponent)

    def keep_targets(self, day: str, scores: tuple[int, ...]) -> None:
        """Keep the scores of the bots that set a day's medals."""
        self._change("targets", _KEEP_TARGETS, day, *scores)

    def keep_grade(self, hundredths: int) -> None:
        """Note the player's grade after a first try at an endless puzzle."""
        self._change("grade", "REPLACE INTO grades VALUES (?, ?, ?)", new_name(), times.now(), hundredths)

    def grades(self, limit: int) -> list[float]:
        """Read the player's latest grades, the oldest first."""
        query = "SELECT CAST(grade AS INTEGER) FROM grades ORDER BY rowid DESC LIMIT ?"
        return [hundredths / 100 for (hundredths,) in reversed(self._database.read(tuple[int], query, limit))]

    def saves(self, limit: int = ALL, skip: int = 0) -> list[Save]:
        """Read unfinished games, newest first."""
        return self._games("state", "saved", limit, skip)

    def save_keys(self) -> list[str]:
        """Read the keys of all unfinished games, newest first, without decoding any game."""
        return [key for (key,) in self._database.read(tuple[str], _KEYS, "saved", "%")]

    def left_off(self) -> list[Save]:
        """Read the last game of War and the last of Tetraswap, those that are unfinished, newest first."""
        keys = self._database.read(tuple[str], _LEFT_OFF)
        return [save for (key,) in keys for save in self._games("key", key)]

    def recent(self, limit: int = 20, skip: int = 0) -> list[Save]:
        """Read finished games of both kinds, newest first."""
        return self._games("state", "finished", limit, skip)

    def played(self, limit: int) -> list[tuple[str, datetime, Recording]]:
        """Read the key, time and recording of the player's own finished Tetraswap games, newest first."""
        # Games that the player only watched are passed over below, so some more are brought than are wanted.
        self._database.bring(f"{_KEYS} LIMIT ?", "finished", "tetraswap", 2 * limit)
        keys = self._database.read(tuple[str], _KEYS, "finished", "tetraswap")
        saves = (save for (key,) in keys for save in self._games("key", key))
        own = (
            (key, when, game)
            for key, when, game, *_ in saves
            if isinstance(game, Recording) and game.own_seat is not None
        )
        return list(islice(own, limit))

    def recording(self, key: str) -> Recording | None:
        """Read the Tetraswap game behind a score, unless it cannot be read."""
        games = (save.game for save in self._games("key", key))
        return next((game for game in games if isinstance(game, Recording)), None)

    def placing(self, key: str) -> Placing | None:
        """Read where a finished game stands. None if it is not ranked, or if that cannot be known."""
        return self._database.look(partial(read_placing, key=key))

    def _read_overview(self, tables: Tables) -> Overview:
        """A lock hides the file only for a while, so what was known of it before still holds."""
        return replace(self.overview, trouble=tables.trouble) if tables.locked else Overview.read(tables)

    def _count_saves(self, tables: Tables) -> int:
        return self.overview.saves if tables.locked else count_games(tables, "saved")

    def _take_overview(self, overview: Overview) -> None:
        if overview != self.overview:  # It is compared in every frame, which is quick for the same object.
            self.overview = overview

    def _take_count(self, saves: int) -> None:
        self._take_overview(replace(self.overview, saves=saves))

    def _write(
        self, subject: str, compose: Callable[[], Change], version_of: str = "", *, only_a_save: bool = False
    ) -> None:
        self._database.write(subject, compose, version_of)
        if only_a_save:  # In a browser, reading all the scores would take most of a frame.
            self._worker.start(partial(self._database.look, self._count_saves), then=self._take_count)
        else:
            self.refresh()

    def _change(self, subject: str, statement: str, *values: object) -> None:
        self._write(subject, lambda: [(statement, values)])

    def _games(self, column: str, value: str, limit: int = 1, skip: int = 0) -> list[Save]:
        self._database.bring(_GAMES.format("key", column), value, limit, skip)
        rows = self._database.read(
            tuple[str, int, str, bytes, str, str, bytes], _GAMES.format(_CELLS, column), value, limit, skip
        )
        return [
            Save(key, times.local(time), game, board, Stakes.decode(stakes), _decode_ghost(ghost))
            for key, time, kind, data, board, stakes, ghost in rows
            if (game := self._decode(key, kind, data))
        ]

    def _decode(self, key: str, kind: str, data: bytes) -> Recording | WarRecord | None:
        """One game that cannot be read costs the player none of the others."""
        try:
            return _DECODERS[kind](data)
        except NewerError:
            self._notices.tell(tr("A stored game is from a newer Parlour, and is left alone."))
        except (KeyError, ValueError):
            self._notices.tell(tr("A stored game was damaged, and has been set aside."))
            self._change(game_of(key), "UPDATE games SET state = 'damaged' WHERE key = ?", key)
        return None


def _decode_ghost(data: bytes) -> Recording | None:
    """Most games have no ghost. A race whose ghost cannot be read goes on without it."""
    with suppress(ValueError):
        return recordings.decode(data)
    return None
