"""What the coach keeps: positions to practise."""

from typing import NamedTuple

from parlour.store.games.database import Database


class PracticeEntry(NamedTuple):
    """A position to practise. The coach alone knows what `data` means."""

    key: str
    due: int  # a day, as `date.toordinal` counts them
    data: bytes


class CoachNotes:
    """The coach's table. Changes return at once. Reads wait, so a screen uses `PlayerData.fetch`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def practice(self) -> list[PracticeEntry]:
        """Every position, the earliest due first."""
        query = "SELECT key, due, CAST(data AS BLOB) FROM practice ORDER BY due, rowid"
        return self._database.read(PracticeEntry, query)

    def is_practice_due(self, today: int) -> bool:
        """Whether the day has come for any position."""
        return bool(self._database.read(tuple[int], "SELECT 1 FROM practice WHERE due <= ? LIMIT 1", today))

    def put_practice(self, entry: PracticeEntry) -> None:
        """Add a position, or replace the one with its key."""
        self._change(f"practice {entry.key}", "REPLACE INTO practice VALUES (?, ?, ?)", *entry)

    def delete_practice(self, key: str) -> None:
        """Remove a position."""
        self._change(f"practice {key}", "DELETE FROM practice WHERE key = ?", key)

    def _change(self, subject: str, statement: str, *values: object) -> None:
        self._database.write(subject, lambda: [(statement, values)], version_of=subject)
