"""Seeing that whatever the player changes gets stored, and trying again whatever fails."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from parlour.store.games.database import Database
from parlour.store.notices import Failure, Notices, Report
from parlour.store.worker import Worker

Value = TypeVar("Value")

RETRY_SECONDS = 2


class Keeper(Generic[Value]):
    """The keeper of one value that screens simply change, such as the settings or the maker's draft.

    `current` gives a copy of the value as it is now, and `write` begins to store such a copy.
    """

    def __init__(
        self, current: Callable[[], Value], write: Callable[[Value, Report], object], notices: Notices
    ) -> None:
        self.due = False  # True if the value is to be written at the next retry, even if it has not changed
        self.writes_under_way = 0
        self._current, self._write, self._notices = current, write, notices
        self._sent = current()

    def save(self, *, retry: bool) -> None:
        """Begin to store the value if it has changed, or in a `retry` if it is `due`."""
        value = self._current()
        if value != self._sent or (retry and self.due):
            self._sent, self.due = value, False
            self.writes_under_way += 1
            self._write(value, self._take_outcome)

    def _take_outcome(self, failure: Failure) -> None:
        self.writes_under_way -= 1
        self.due = bool(failure)
        self._notices.set_failure(self, failure)


class Upkeep:
    """The database and all the keepers, as one thing that either is saved or is not."""

    def __init__(self, database: Database, notices: Notices, worker: Worker) -> None:
        self._database, self._notices, self._worker = database, notices, worker
        self._keepers: list[Keeper[Any]] = []
        self._waiting: list[Report] = []

    def keep(self, current: Callable[[], Value], write: Callable[[Value, Report], object]) -> Keeper[Value]:
        """From now on, store a value whenever it changes."""
        self._keepers.append(keeper := Keeper(current, write, self._notices))
        return keeper

    def save(self) -> None:
        """Begin to store the values that have changed."""
        for keeper in self._keepers:
            keeper.save(retry=False)

    def retry(self) -> None:
        """Begin to store all that is unsaved, also what has failed before."""
        for keeper in self._keepers:
            keeper.save(retry=True)
        self._database.retry()

    def when_settled(self, then: Report) -> None:
        """Have `then` told whether everything is saved, once no write is under way."""
        self._waiting.append(then)

    def deliver(self) -> bool:
        """Answer `when_settled` if the time has come, and say whether there was anybody to answer."""
        if not self._waiting or not self._worker.idle or self._database.writing:
            return False
        if any(keeper.writes_under_way for keeper in self._keepers):
            return False
        waiting, self._waiting = self._waiting, []
        for then in waiting:
            then(self._notices.failure)
        return True
