"""Connections to SQLite: to a file, or to a copy of it in memory."""

import sqlite3
import weakref
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from parlour.store.files import read_start
from parlour.store.games import schema

Statement = tuple[str, tuple[object, ...]]  # SQL, and the values of its question marks
Change = list[Statement]  # made whole or not at all
Stamp = tuple[int, bytes]

_HEADER_SIZE = 100  # bytes


def connect(path: Path | str, patience: float = 0) -> sqlite3.Connection:
    """Open a database. Only the worker uses a connection, but any thread may come to close it."""
    connection = sqlite3.connect(path, timeout=patience, check_same_thread=False)
    connection.text_factory = _text_unless_damaged
    return connection


def _text_unless_damaged(data: bytes) -> str | bytes:
    """Damaged text stays bytes, which no row's layout takes for text. Raising would fail the whole query."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def make(change: Change, connection: sqlite3.Connection) -> None:
    """Run the statements of a change."""
    for statement in change:
        connection.execute(*statement)


def stamp_of(path: Path) -> Stamp:
    """A value that changes whenever a database file does. Its time is coarse, but its header counts commits.

    Never call this during a transaction: on Unix, closing a file drops all the process's locks on it.
    """
    return path.stat().st_mtime_ns, read_start(path, _HEADER_SIZE)


class MemoryCopy:
    """A database in memory, in the present version: a copy of `original`, or else blank, with changes made.

    `stamp` says which state of the file was copied.
    """

    def __init__(
        self,
        changes: Iterable[Change],
        original: sqlite3.Connection | None = None,
        stamp: Stamp | None = None,
    ) -> None:
        self.stamp = stamp
        self.pending = deque(changes)  # These are made before the next query.
        self._connection = connect(":memory:")
        weakref.finalize(self, self._connection.close)
        if original:
            original.backup(self._connection)
        schema.upgrade(self._connection)

    def catch_up(self) -> sqlite3.Connection:
        """Make the pending changes, and return the connection, which lasts as long as this copy does."""
        while self.pending:
            make(self.pending.popleft(), self._connection)
        return self._connection
