"""The database as an SQLite file, which is safe to share between windows.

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
from typing import NamedTuple

from typing_extensions import override

from parlour.language import tr, translatable
from parlour.store.files import set_aside
from parlour.store.formats.header import NewerError
from parlour.store.games import schema
from parlour.store.games.connections import Change, MemoryCopy, Stamp, connect, make, stamp_of
from parlour.store.games.database import Database, Tables
from parlour.store.notices import DISK_REFUSES, Failure, Notices, Report
from parlour.store.worker import Answer, Worker

PATIENCE_SECONDS = 2.0  # how long to wait for a file that another program has locked

_LOCKED = translatable("games.sqlite is locked by another program")
_TROUBLE = (OSError, sqlite3.Error, ValueError)
_DAMAGE_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class _Unsaved(NamedTuple):
    subject: str
    version_of: str
    change: Change


class DatabaseFile(Database):
    """The SQLite file. It is open only during a transaction, since Windows cannot rename an open file."""

    writing = False  # A write has its outcome by the time that the worker has finished with it.

    def __init__(self, path: Path, notices: Notices, worker: Worker) -> None:
        self._path, self._notices, self._worker = path, notices, worker
        self._locked = False  # True if another program held the file at the last attempt
        self._unsaved: list[_Unsaved] = []  # oldest first
        self._copy: MemoryCopy | None = None

    @override
    def look(self, job: Callable[[Tables], Answer]) -> Answer:
        return self._worker.call(partial(self._look, job))

    @override
    def write(self, subject: str, compose: Callable[[], Change], version_of: str = "") -> None:
        self._worker.start(lambda: self._write(_Unsaved(subject, version_of, compose())))

    @override
    def attempt(self, change: Change, then: Report) -> None:
        self._worker.answer(then, self._commit(change) if change else None)

    @override
    def catch_up(self, then: Report) -> None:
        """Every look is at the file itself."""
        self._worker.answer(then, None)

    @override
    def retry(self) -> None:
        self._worker.start(self._save_all)

    @override
    def last_try(self) -> None:
        """Wait for a lock, even for one that has been waited for before."""

        def save_patiently() -> None:
            self._locked = False
            self._save_all()

        self._worker.start(save_patiently)

    def _look(self, job: Callable[[Tables], Answer]) -> Answer:
        trouble = ""
        try:
            if self._path.exists():
                return self._use_file(partial(self._look_at_file, job, stamp_of(self._path)), "BEGIN")
        except _TROUBLE as error:
            self._copy, self._locked = None, _is_lock(error)
            trouble = self._tell_unread(error)
        blank = MemoryCopy(each.change for each in self._unsaved)
        return job(Tables(blank.catch_up(), self._notices, trouble, self._locked))

    def _look_at_file(
        self, job: Callable[[Tables], Answer], stamp: Stamp, connection: sqlite3.Connection
    ) -> Answer:
        if schema.version_of(connection) == schema.VERSION and not self._unsaved:
            self._copy = None
            return job(Tables(connection, self._notices))
        if not self._copy or self._copy.stamp != stamp:
            self._copy = MemoryCopy((each.change for each in self._unsaved), connection, stamp)
        return job(Tables(self._copy.catch_up(), self._notices))

    def _tell_unread(self, error: Exception) -> str:
        notices, name = self._notices, self._path.name
        if self._locked:
            return notices.tell(f"{tr(_LOCKED)}.")
        return notices.newer(name) if isinstance(error, NewerError) else notices.unreadable(name)

    def _write(self, new: _Unsaved) -> None:
        MemoryCopy([new.change]).catch_up()  # A mistake in the SQL raises here, and is not tried for ever.
        if new.version_of:
            self._unsaved = [each for each in self._unsaved if each.version_of != new.version_of]
        self._unsaved.append(new)
        if self._copy:
            self._copy.pending.append(new.change)
        self._save(new.subject)

    def _save_all(self) -> None:
        for subject in dict.fromkeys(each.subject for each in self._unsaved):
            self._save(subject)

    def _save(self, subject: str) -> None:
        """Each subject has a transaction of its own, so that one which does not fit holds up no other."""
        changes = (each.change for each in self._unsaved if each.subject == subject)
        failure = self._commit([statement for change in changes for statement in change])
        if not failure:
            self._unsaved = [each for each in self._unsaved if each.subject != subject]
        if failure or not self._unsaved:
            self._notices.set_failure(self, failure)

    def _commit(self, change: Change) -> Failure:
        def upgrade_and_make(connection: sqlite3.Connection) -> None:
            schema.upgrade(connection)
            make(change, connection)

        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._use_file(upgrade_and_make, "BEGIN IMMEDIATE")
        except NewerError:
            return translatable("games.sqlite is from a newer Parlour")
        except _TROUBLE as error:
            self._locked = _is_lock(error)
            return _LOCKED if self._locked else DISK_REFUSES
        return None

    def _use_file(self, work: Callable[[sqlite3.Connection], Answer], begin: str) -> Answer:
        """Do `work` in one transaction: on a new file, if the present one turns out to be damaged."""
        try:
            with self._transaction(begin) as connection:
                return work(connection)
        except _TROUBLE as error:
            if not self._is_damage(error):
                raise
        self._copy = None
        self._notices.damaged(self._path.name, set_aside(self._path, "damaged").name)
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
        patience = 0 if self._locked else PATIENCE_SECONDS
        with closing(connect(self._path, patience)) as connection, connection:
            # A commit deletes the journal. With less than EXTRA, a power cut can bring the journal back,
            # and so undo the commit. Without fullfsync, macOS leaves data in the drive's cache.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute(begin)
            yield connection
        self._locked = False


def _is_lock(error: Exception) -> bool:
    return _code(error).startswith("SQLITE_BUSY")


def _code(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")
