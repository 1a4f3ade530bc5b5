"""An SQLite file that is safe to share between windows, and that never raises for trouble with the disk.

Changes that the file does not take are tried again with each later one. Meanwhile a copy in memory
stands in for the file, so the player still sees both their old games and their new ones.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from parlour.store.files import set_aside
from parlour.store.formats.header import NewerError
from parlour.store.games import schema
from parlour.store.notices import Notices

Row = TypeVar("Row")
Answer = TypeVar("Answer")
Statement = tuple[str, tuple[object, ...]]  # SQL, and the values of its question marks
Change = list[Statement]  # made whole or not at all

PATIENCE_SECONDS = 3.0  # with a file that another window has locked

_TROUBLE = (OSError, sqlite3.Error, ValueError, msgspec.ValidationError)
# SQLite's other codes tell of the disk or of another window. The last one is for a missing table or column.
_DAMAGE_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class Database:
    """The file is open only during a transaction, since Windows cannot set aside an open file."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._unsaved: dict[str, Change] = {}
        self._stand_in: sqlite3.Connection | None = None
        self._writer = ThreadPoolExecutor(max_workers=1)  # One thread keeps the writes in order.
        self._last_write: Future[None] | None = None

    def read(self, layout: type[Row], query: str, *values: object) -> list[Row]:
        """The rows of a query, checked against `layout`, with every earlier write taken into account."""
        self._wait()
        fetch = partial(_fetch, layout, (query, values))
        try:
            if self._stand_in:
                return fetch(self._stand_in)
            return self._use_file(fetch, writing=False) if self._path.exists() else []
        except NewerError:
            self._notices.newer(self._path)
        except _TROUBLE:
            self._notices.unreadable(self._path)
        return []

    def write(self, topic: str, compose: Callable[[], Change]) -> None:
        """Compose a change and make it, both in the background. It supersedes an unsaved one on its topic."""
        self._last_write = self._writer.submit(lambda: self._write(topic, compose()))

    def close(self) -> None:
        """Wait for the writes under way, and give unsaved changes a last try."""
        self._wait()
        if self._unsaved:
            self._save()
        self._drop_stand_in()

    def _wait(self) -> None:
        write, self._last_write = self._last_write, None
        if write:
            write.result()

    def _write(self, topic: str, change: Change) -> None:
        self._unsaved.pop(topic, None)  # so that the new change goes last
        self._unsaved[topic] = change
        self._save()
        if self._unsaved:
            self._stand_in = self._stand_in or self._copy()
            with suppress(*_TROUBLE), self._stand_in:
                _apply([change], self._stand_in)

    def _save(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._use_file(partial(_apply, self._unsaved.values()), writing=True)
        except NewerError:
            self._notices.newer(self._path)
        except _TROUBLE:
            self._notices.not_saving()
        else:
            self._unsaved.clear()
            self._drop_stand_in()

    def _use_file(self, work: Callable[[sqlite3.Connection], Answer], writing: bool) -> Answer:
        """Do `work` in one transaction: on a new file, if the present one turns out to be damaged."""
        try:
            with self._transaction(writing) as connection:
                return work(connection)
        except _TROUBLE as error:
            if not _is_damage(error):
                raise
        self._notices.damaged(self._path, set_aside(self._path))
        with self._transaction(writing) as connection:
            return work(connection)

    @contextmanager
    def _transaction(self, writing: bool) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path, timeout=PATIENCE_SECONDS)) as connection, connection:
            connection.execute("PRAGMA fullfsync = ON")  # without it, macOS leaves data in the drive's cache
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection

    def _copy(self) -> sqlite3.Connection:
        """As much of the file as can be read, in memory."""
        copy = sqlite3.connect(":memory:", check_same_thread=False)
        with suppress(*_TROUBLE), self._transaction(writing=False) as connection:
            if not schema.is_blank(connection):
                connection.backup(copy)
        return copy

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None


def _fetch(layout: type[Row], query: Statement, connection: sqlite3.Connection) -> list[Row]:
    rows = [] if schema.is_blank(connection) else connection.execute(*query).fetchall()
    return [msgspec.convert(row, layout) for row in rows]


def _apply(changes: Iterable[Change], connection: sqlite3.Connection) -> None:
    schema.prepare(connection)
    for change in changes:
        for statement in change:
            connection.execute(*statement)


def _is_damage(error: Exception) -> bool:
    if code := getattr(error, "sqlite_errorname", ""):
        return code.startswith(_DAMAGE_CODES)
    garbled_text = sqlite3.OperationalError | UnicodeDecodeError
    return isinstance(error, garbled_text | msgspec.ValidationError | schema.ForeignError)
