"""The database of a browser's tab: SQLite in memory, with each row mirrored under `TABLE/KEY`."""

from pathlib import Path
from typing import Any

import msgspec
from typing_extensions import override

from parlour.store.browser.outbox import Entries, Outbox
from parlour.store.games import schema
from parlour.store.games.connections import Change, Statement, connect
from parlour.store.games.database import Database
from parlour.store.games.rows import LAYOUTS, ScoreRow, SolvedRow
from parlour.store.notices import Notices
from parlour.store.worker import Answer, Worker

_ROWS_TOUCHED = {"INSERT": ["new"], "UPDATE": ["old", "new"], "DELETE": ["old"]}


class MirroredDatabase(Database):
    """A database in memory, whose triggers note the rows that a change touches, for the outbox."""

    def __init__(self, stored: Entries, outbox: Outbox, notices: Notices, worker: Worker) -> None:
        super().__init__(Path("the browser's storage"), notices, worker)
        self._outbox = outbox
        self._touched: set[tuple[str, str]] = set()  # tables and keys
        # The high scores are read again after every save. That takes most of a frame, and they seldom change.
        self._score_answers: dict[Statement, list[Any]] = {}
        self._connection = connect(":memory:")
        schema.upgrade(self._connection)
        self._insert(stored)
        self._connection.create_function("touch", 2, self._touch)
        for table in LAYOUTS:
            for event in _ROWS_TOUCHED:
                self._connection.execute(_trigger(table, event))

    def take(self, entries: Entries) -> None:
        """Take in the rows among some entries that another tab has stored."""
        with self._connection:
            for name in entries:
                table, _, key = name.partition("/")
                if table in LAYOUTS:
                    self._connection.execute(f"DELETE FROM {table} WHERE {_key(table)} = ?", (key,))
        self._insert(entries)
        self._touched.clear()

    @override
    def read(self, layout: type[Answer], query: str, *values: object) -> list[Answer]:
        if f"FROM {ScoreRow.table}" not in query:
            return super().read(layout, query, *values)
        if (query, values) not in self._score_answers:
            self._score_answers[query, values] = super().read(layout, query, *values)
        return self._score_answers[query, values]

    @override
    def _read(self, query: Statement) -> list[object]:
        return self._connection.execute(*query).fetchall()

    @override
    def _write(self, topic: str, change: Change) -> None:
        with self._connection:
            for statement in change:
                self._connection.execute(*statement)
        touched, self._touched = self._touched, set()
        self._outbox.put({f"{table}/{key}": self._encode(table, key) for table, key in touched})

    def _touch(self, table: str, key: str) -> None:
        self._touched.add((table, key))
        if table == ScoreRow.table:
            self._score_answers.clear()

    def _encode(self, table: str, key: str) -> str | None:
        layout = LAYOUTS[table]
        cells = self._connection.execute(layout.query(f"{_key(table)} = ?"), (key,)).fetchone()
        return msgspec.json.encode(layout(*cells)).decode() if cells else None

    def _insert(self, entries: Entries) -> None:
        rows = []
        for name, text in entries.items():
            if text and (layout := LAYOUTS.get(name.partition("/")[0])):
                try:
                    rows.append(msgspec.json.decode(text, type=layout))
                except msgspec.DecodeError:
                    self._notices.tell("An entry in the browser's storage cannot be read, and is left alone.")
        with self._connection:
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
