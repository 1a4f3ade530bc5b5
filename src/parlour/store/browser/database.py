"""The database of a browser's tab: SQLite in memory, with each row mirrored under `TABLE/KEY`.

Finished games are nearly all that a long history weighs. So each one's recording has an entry of its own,
which is read only when it is wanted. Until then the game's row has no data.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import product
from operator import attrgetter
from typing import TypeGuard

import msgspec
from msgspec.structs import astuple, replace
from typing_extensions import override

from parlour.language import tr, translatable
from parlour.store.browser.outbox import ON_DEMAND, Entries, Outbox
from parlour.store.browser.worker import TabWorker
from parlour.store.games import schema
from parlour.store.games.connections import Change, connect, make
from parlour.store.games.database import UNREADABLE_ROW, Database, Tables
from parlour.store.games.rows import LAYOUTS, GameRow, SolvedRow, TableRow, insertion_sql
from parlour.store.notices import Notices, Report
from parlour.store.worker import Answer

UNSEEN = translatable("The browser's storage cannot be opened, so no earlier games are shown.")

RECORDINGS = f"{ON_DEMAND}recordings/"

_UNREAD = "state = 'finished' AND data = x''"
_ROWS_TOUCHED = {"INSERT": ["new"], "UPDATE": ["old", "new"], "DELETE": ["old"]}


class MirroredDatabase(Database):
    """A database in memory, whose triggers note the rows that a change touches, for the outbox."""

    def __init__(self, outbox: Outbox, notices: Notices, worker: TabWorker) -> None:
        self._outbox, self._notices, self._worker = outbox, notices, worker
        self._trouble = UNSEEN  # until the storage has been read
        self._touched: set[tuple[str, str]] = set()  # tables and keys
        self._lost: set[str] = set()  # the games whose recordings were not in the storage
        self._connection = connect(":memory:")
        schema.upgrade(self._connection)
        self._connection.create_function("touch", 2, lambda table, key: self._touched.add((table, key)))
        self._add_triggers()
        outbox.add_follower(self._take)

    @property
    @override
    def writing(self) -> bool:
        return self._outbox.busy

    @override
    def look(self, job: Callable[[Tables], Answer]) -> Answer:
        return job(Tables(self._connection, self._notices, tr(self._trouble)))

    @override
    def bring(self, query: str, *values: object) -> None:
        """Have the job wait while any of those recordings are read from the storage."""
        unread = f"SELECT key FROM games WHERE key IN ({query}) AND {_UNREAD}"
        if keys := [key for (key,) in self._connection.execute(unread, values)]:
            names = [RECORDINGS + key for key in keys]
            self._worker.wait_for(lambda done: self._outbox.read(names, partial(self._take_recordings, done)))

    @override
    def write(self, subject: str, compose: Callable[[], Change], version_of: str = "") -> None:
        """The outbox needs neither hint, since it can see which rows two changes have in common."""
        with self._connection:
            entries = self._make(compose())
        if entries:
            self._outbox.keep(entries)

    @override
    def attempt(self, change: Change, then: Report) -> None:
        """The change is made only to learn its rows. The outbox hands those back if they are stored."""
        entries = self._make(change)
        self._connection.rollback()
        self._outbox.attempt(entries, then)

    @override
    def catch_up(self, then: Report) -> None:
        self._outbox.reopen(then)

    def divide_old_games(self) -> None:
        """Version 1 of the storage kept a recording in its game's entry. If moving it fails, it stays there.

        Call this straight after the first reading, when only such games have their data.
        """
        whole = self._connection.execute(GameRow.query("state = 'finished' AND data != x''"))
        rows = [GameRow(*cells) for cells in whole]
        if entries := {name: text for row in rows for name, text in _entries_of(row, row.key).items()}:
            self._outbox.attempt(entries, lambda failure: None)

    @override
    def retry(self) -> None:
        self._outbox.retry()

    def _add_triggers(self) -> None:
        for table, event in product(LAYOUTS, _ROWS_TOUCHED):
            self._connection.execute(_trigger(table, event))

    def _drop_triggers(self) -> None:
        for table, event in product(LAYOUTS, _ROWS_TOUCHED):
            self._connection.execute(f"DROP TRIGGER {table}_{event}")

    def _make(self, change: Change) -> Entries:
        """Run a change's statements, and return the entries that they have changed."""
        self._touched.clear()
        make(change, self._connection)
        return {name: text for touched in self._touched for name, text in self._encode(*touched).items()}

    def _encode(self, table: str, key: str) -> Entries:
        layout = LAYOUTS[table]
        cells = self._connection.execute(layout.query(f"{_key(table)} = ?"), (key,)).fetchone()
        return _entries_of(layout(*cells), key) if cells else {f"{table}/{key}": None}

    def _take(self, entries: Entries, *, whole: bool) -> None:
        """Take in stored rows. This tab's unsaved changes stand."""
        kept = self._outbox.kept
        with self._connection:
            if whole:
                self._trouble = ""
                self._drop_triggers()  # They would take a third of the time.
                for table in LAYOUTS:
                    self._connection.execute(f"DELETE FROM {table}")
                self._insert({**entries, **kept})
                self._add_triggers()
            else:
                news = {name: text for name, text in entries.items() if name not in kept}
                for table, _, key in (name.partition("/") for name in news):
                    if table in LAYOUTS:
                        self._connection.execute(f"DELETE FROM {table} WHERE {_key(table)} = ?", (key,))
                self._insert(news)
        self._touched.clear()

    def _take_recordings(self, done: Callable[[], None], stored: Entries | str) -> None:
        """A game that cannot be read is only hidden, so that a later opening or a backup can bring it back.

        A recording is written together with its game. So if one is missing, the site's data has most likely
        been cleared, and the storage is read anew.
        """
        with self._connection:
            if isinstance(stored, str):
                self._connection.execute(f"DELETE FROM games WHERE {_UNREAD}")
                self._trouble = UNSEEN
            elif not self._fill(stored):
                self._trouble = UNSEEN
                self._notices.tell(tr(UNREADABLE_ROW))
                self._outbox.reopen()
        done()

    def _insert(self, entries: Entries) -> None:
        rows: dict[str, list[TableRow]] = {table: [] for table in LAYOUTS}
        for name, text in entries.items():
            if text and (table := name.partition("/")[0]) in LAYOUTS:
                try:
                    rows[table].append(msgspec.json.decode(text, type=LAYOUTS[table]))
                except ValueError:
                    self._notices.tell(tr(UNREADABLE_ROW))
        for table, own in rows.items():
            # Two tabs may give one number to two rows. In this order the second just follows the first.
            own.sort(key=attrgetter("number"))
            self._connection.executemany(insertion_sql(table), map(astuple, own))
        self._fill({name: text for name, text in entries.items() if name.startswith(RECORDINGS)})

    def _fill(self, recordings: Entries) -> bool:
        """Give games their recordings, and say whether all could be read. The lost ones' games are hidden."""
        readable = {name.removeprefix(RECORDINGS): _recording_in(text) for name, text in recordings.items()}
        update = f"UPDATE games SET data = ?2 WHERE key = ?1 AND {_UNREAD}"
        self._connection.executemany(update, readable.items())
        self._lost = {key for key in self._lost | readable.keys() if not readable.get(key)}
        self._connection.executemany(f"DELETE FROM games WHERE key = ? AND {_UNREAD}", zip(self._lost))
        return all(readable.values())


def _recording_in(text: str | None) -> bytes:
    """Nothing, if the entry is missing or damaged."""
    with suppress(ValueError):
        return msgspec.json.decode(text or "", type=bytes)
    return b""


def _has_recording(row: TableRow) -> TypeGuard[GameRow]:
    return isinstance(row, GameRow) and row.state == "finished" and bool(row.data)


def _entries_of(row: TableRow, key: str) -> dict[str, str | None]:
    values: dict[str, object] = {f"{row.table}/{key}": row}
    if _has_recording(row):
        values = {f"{row.table}/{key}": replace(row, data=b""), RECORDINGS + key: row.data}
    return {name: msgspec.json.encode(value).decode() for name, value in values.items()}


def _key(table: str, row: str = "") -> str:
    """The SQL of a row's key in the storage. In a trigger, `row` is `old` or `new`.

    Each solution of a puzzle has a key of its own, so that no tab can put a longer one over a shorter.
    """
    columns = LAYOUTS[table].columns()
    parts = columns if table == SolvedRow.table else columns[:1]
    return " || '/' || ".join(f"{row or table}.{part}" for part in parts)


def _trigger(table: str, event: str) -> str:
    """The SQL of a trigger that hands `touch` the key of a row before the event, after it, or both."""
    calls = ", ".join(f"touch('{table}', {_key(table, row)})" for row in _ROWS_TOUCHED[event])
    return f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table} BEGIN SELECT {calls}; END"
