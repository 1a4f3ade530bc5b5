"""The database of a browser's tab: SQLite in memory, with each row mirrored under `TABLE/KEY`."""

from collections.abc import Callable

import msgspec
from typing_extensions import override

from parlour.language import tr, translatable
from parlour.store.browser.outbox import Entries, Outbox
from parlour.store.games import schema
from parlour.store.games.connections import Change, connect, make
from parlour.store.games.database import UNREADABLE_ROW, Database, Tables
from parlour.store.games.rows import LAYOUTS, SolvedRow
from parlour.store.notices import Notices, Report
from parlour.store.worker import Answer, Worker

UNSEEN = translatable("The browser's storage cannot be opened, so no earlier games are shown.")

_ROWS_TOUCHED = {"INSERT": ["new"], "UPDATE": ["old", "new"], "DELETE": ["old"]}


class MirroredDatabase(Database):
    """A database in memory, whose triggers note the rows that a change touches, for the outbox."""

    def __init__(self, outbox: Outbox, notices: Notices, worker: Worker) -> None:
        self._outbox, self._notices, self._worker = outbox, notices, worker
        self._trouble = UNSEEN  # until the storage has been read
        self._touched: set[tuple[str, str]] = set()  # tables and keys
        self._connection = connect(":memory:")
        schema.upgrade(self._connection)
        self._connection.create_function("touch", 2, lambda table, key: self._touched.add((table, key)))
        for table in LAYOUTS:
            for event in _ROWS_TOUCHED:
                self._connection.execute(_trigger(table, event))
        outbox.add_follower(self._take)

    @property
    @override
    def writing(self) -> bool:
        return self._outbox.busy

    @override
    def look(self, job: Callable[[Tables], Answer]) -> Answer:
        return job(Tables(self._connection, self._notices, tr(self._trouble)))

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

    @override
    def retry(self) -> None:
        self._outbox.retry()

    def _make(self, change: Change) -> Entries:
        """Run a change's statements, and return the entries that they have changed."""
        self._touched.clear()
        make(change, self._connection)
        return {f"{table}/{key}": self._encode(table, key) for table, key in self._touched}

    def _encode(self, table: str, key: str) -> str | None:
        layout = LAYOUTS[table]
        cells = self._connection.execute(layout.query(f"{_key(table)} = ?"), (key,)).fetchone()
        return msgspec.json.encode(layout(*cells)).decode() if cells else None

    def _take(self, entries: Entries, *, whole: bool) -> None:
        """Take in stored rows. This tab's unsaved changes stand."""
        kept = self._outbox.kept
        with self._connection:
            if whole:
                self._trouble = ""
                for table in LAYOUTS:
                    self._connection.execute(f"DELETE FROM {table}")
                self._insert({**entries, **kept})
            else:
                news = {name: text for name, text in entries.items() if name not in kept}
                for table, _, key in (name.partition("/") for name in news):
                    if table in LAYOUTS:
                        self._connection.execute(f"DELETE FROM {table} WHERE {_key(table)} = ?", (key,))
                self._insert(news)
        self._touched.clear()

    def _insert(self, entries: Entries) -> None:
        rows = []
        for name, text in entries.items():
            if text and (layout := LAYOUTS.get(name.partition("/")[0])):
                try:
                    rows.append(msgspec.json.decode(text, type=layout))
                except ValueError:
                    self._notices.tell(tr(UNREADABLE_ROW))
        # Two tabs may give one number to two rows. In this order the second just follows the first.
        for row in sorted(rows, key=lambda row: row.number):
            self._connection.execute(*row.insertion())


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
