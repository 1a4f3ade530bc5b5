"""What the player's database does, whether it is a file or lives in a browser's storage."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import msgspec

from parlour.language import tr, translatable
from parlour.store.games.connections import Change
from parlour.store.notices import Notices, Report
from parlour.store.worker import Answer

Row = TypeVar("Row")

UNREADABLE_ROW = translatable("An entry among your games and scores cannot be read, and is left alone.")


class Tables(NamedTuple):
    """The database's tables, as one reading job sees them.

    If what is stored cannot be seen, `trouble` is a sentence that says why. The tables then hold only
    what this window has added.
    """

    connection: sqlite3.Connection
    notices: Notices
    trouble: str = ""
    locked: bool = False  # True if the trouble is another program's lock, which will pass

    def read(self, layout: type[Row], query: str, *values: object) -> list[Row]:
        """The rows of a query. A row that does not fit `layout` is left out, with a notice."""
        rows = []
        for cells in self.connection.execute(query, values).fetchall():
            try:
                rows.append(msgspec.convert(cells, layout))
            except msgspec.ValidationError:
                self.notices.tell(tr(UNREADABLE_ROW))
        return rows


class Database(ABC):
    """The player's games and scores. No method raises for trouble with the storage."""

    @property
    @abstractmethod
    def writing(self) -> bool:
        """Whether the storage has yet to answer a write that the worker has finished with."""

    @abstractmethod
    def look(self, job: Callable[[Tables], Answer]) -> Answer:
        """Wait for a job that only reads. It sees this window's changes, also those not yet stored."""

    def read(self, layout: type[Row], query: str, *values: object) -> list[Row]:
        """Wait for the rows of one query."""
        return self.look(lambda tables: tables.read(layout, query, *values))

    def bring(self, query: str, *values: object) -> None:  # noqa: B027
        """Have the recordings at hand of the games whose keys a query gives. A file always has them."""

    @abstractmethod
    def write(self, subject: str, compose: Callable[[], Change], version_of: str = "") -> None:
        """Compose a change and make it, in the background. One that fails is kept, and tried again.

        Changes to one `subject`, such as a game, are stored in their order. They never wait for another
        subject's. Of the unsaved changes that are each a `version_of` one thing, only the last is needed.
        """

    @abstractmethod
    def attempt(self, change: Change, then: Report) -> None:
        """A job that tries a change once. If that fails, the change is neither seen nor tried again."""

    @abstractmethod
    def catch_up(self, then: Report) -> None:
        """Make sure that a `look` shows what is really stored, and then report."""

    @abstractmethod
    def retry(self) -> None:
        """Try the unsaved changes again, in the background."""

    def last_try(self) -> None:
        """The same, for a window that is closing and so has time to wait."""
        self.retry()
