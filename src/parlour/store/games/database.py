"""An SQLite file that is safe to share between windows, and that never raises for trouble with the disk.

Changes that the file does not take are kept, and tried again. Until then each read is answered from a
copy in memory that has those changes, so the player still sees both their old games and their new ones.
An older version of the file is read through such a copy too: only a write upgrades the file itself.
The copy is kept for as long as the file stays the same.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from parlour.store.files import set_aside
from parlour.store.formats.header import NewerError
from parlour.store.games import schema
from parlour.store.games.connections import Change, MemoryCopy, Stamp, Statement, connect, stamp_of
from parlour.store.notices import Notices
from parlour.store.worker import Answer, Worker

Row = TypeVar("Row")

PATIENCE_SECONDS = 2.0  # how long to wait for a file that another program has locked

_TROUBLE = (OSError, sqlite3.Error, ValueError)
_DAMAGE_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class Database:
    """The SQLite file. It is open only during a transaction, since Windows cannot rename an open file."""

    def __init__(self, path: Path, notices: Notices, worker: Worker) -> None:
        self.trouble = ""  # Once a read has failed to see the file this says why, until it is cleared.
        self.locked = False  # True if another program held the file at the last attempt
        self._path, self._notices, self._worker = path, notices, worker
        self._unsaved: dict[str, Change] = {}
        self._copy: MemoryCopy | None = None

    @property
    def behind(self) -> bool:
        """Whether a read or a write has failed, and is worth trying again."""
        return bool(self._unsaved or self.trouble)

    def read(self, layout: type[Row], query: str, *values: object) -> list[Row]:
        """Wait for the rows of a query. A row that does not fit `layout` is left out, with a notice."""
        rows = []
        for row in self._worker.call(partial(self._read, (query, values))):
            try:
                rows.append(msgspec.convert(row, layout))
            except msgspec.ValidationError:
                self._notices.tell(f"An entry in {self._path.name} cannot be read, and is left alone.")
        return rows

    def write(self, topic: str, compose: Callable[[], Change]) -> None:
        """Compose a change and make it, both in the background. It supersedes an unsaved one on its topic."""
        self._worker.start(lambda: self._write(topic, compose()))

    def retry(self) -> None:
        """Try the unsaved changes again, in the background."""
        self._worker.start(self._save)

    def last_try(self) -> None:
        """Wait for the writes under way, then try the unsaved changes again, waiting for any lock."""
        self._worker.call(self._last_try)

    def _last_try(self) -> None:
        self.locked = False
        self._save()
        if self._unsaved and self.locked:
            self._notices.tell(f"{self._path.name} is still locked, so the latest games were not saved.")

    def _read(self, query: Statement) -> list[object]:
        try:
            if self._path.exists():
                return self._use_file(partial(self._query, query, stamp_of(self._path)), "BEGIN")
        except _TROUBLE as error:
            self._copy = None
            self.trouble = self._tell(error, otherwise=partial(self._notices.unreadable, self._path))
        return MemoryCopy(self._unsaved.values()).query(query)

    def _query(self, query: Statement, stamp: Stamp, connection: sqlite3.Connection) -> list[object]:
        if schema.version_of(connection) == schema.VERSION and not self._unsaved:
            self._copy = None
            return connection.execute(*query).fetchall()
        if not self._copy or self._copy.stamp != stamp:
            self._copy = MemoryCopy(self._unsaved.values(), connection, stamp)
        return self._copy.query(query)

    def _write(self, topic: str, change: Change) -> None:
        # A mistake in the SQL raises here. Among the unsaved changes it would hold up all the later ones.
        MemoryCopy([change]).catch_up()
        self._unsaved.pop(topic, None)  # so that the new change goes last
        self._unsaved[topic] = change
        if self._copy:
            self._copy.pending.append(change)
        self._save()

    def _save(self) -> None:
        if not self._unsaved:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._use_file(self._apply_unsaved, "BEGIN IMMEDIATE")
        except _TROUBLE as error:
            self._tell(error, otherwise=self._notices.not_saving)
        else:
            self._unsaved.clear()

    def _apply_unsaved(self, connection: sqlite3.Connection) -> None:
        schema.upgrade(connection)
        for change in self._unsaved.values():
            for statement in change:
                connection.execute(*statement)

    def _tell(self, error: Exception, otherwise: Callable[[], str]) -> str:
        """Give the notice that names the cause of an error, and return it."""
        self.locked = _code(error).startswith("SQLITE_BUSY")
        if self.locked:
            return self._notices.tell(f"{self._path.name} is locked by another program.")
        return self._notices.newer(self._path) if isinstance(error, NewerError) else otherwise()

    def _use_file(self, work: Callable[[sqlite3.Connection], Answer], begin: str) -> Answer:
        """Do `work` in one transaction: on a new file, if the present one turns out to be damaged."""
        try:
            with self._transaction(begin) as connection:
                return work(connection)
        except _TROUBLE as error:
            if not self._is_damage(error):
                raise
        self._copy = None
        self._notices.damaged(self._path, set_aside(self._path, "damaged"))
        with self._transaction(begin) as connection:
            return work(connection)

    def _is_damage(self, error: Exception) -> bool:
        """Whether an error is the file's fault, rather than the disk's or this program's."""
        if _code(error) == "SQLITE_ERROR":  # SQLite gives this for a missing column, and for wrong SQL too.
            return not self._has_its_tables()
        # SQLite's message can quote a garbled part of the file, and then Python fails to decode the message.
        garbled = isinstance(error, UnicodeDecodeError)
        return garbled or isinstance(error, schema.ForeignError) or _code(error).startswith(_DAMAGE_CODES)

    def _has_its_tables(self) -> bool:
        try:
            with self._transaction("BEGIN") as connection:
                return schema.is_whole(connection)
        except sqlite3.Error as error:
            if _code(error).startswith(("SQLITE_ERROR", *_DAMAGE_CODES)):  # Even its layout is unreadable.
                return False
            raise

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        """A lock is waited for once. While it lasts, later attempts fail at once instead of queueing up."""
        patience = 0 if self.locked else PATIENCE_SECONDS
        with closing(connect(self._path, patience)) as connection, connection:
            # A commit deletes the journal. With less than EXTRA, a power cut can bring the journal back,
            # and so undo the commit. Without fullfsync, macOS leaves data in the drive's cache.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute(begin)
            yield connection
        self.locked = False


def _code(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")
