"""Getting entries into a browser's storage, which answers later, may refuse, and may never answer at all.

Each write is a parcel, and has a transaction of its own, so that one which does not fit holds up no other.

A browser closes its connection to the storage when it likes: a phone does so in the background, and any
browser when the site's data is cleared. So after any fault but a lack of room the storage is opened anew,
all of it is read again, and the parcels are sent again. Only a second fault counts as a failure.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from parlour.language import translatable
from parlour.store.notices import Failure, Notices, Report
from parlour.store.worker import Worker

Entries = Mapping[str, str | None]  # text by key, where None stands for an entry that has been removed

FULL = translatable("the browser's storage is full")
BROKEN = translatable("the browser's storage cannot be used")
NEWER = translatable("this browser has games from a newer Parlour, so reload the page")

ON_DEMAND = "~"  # Keys that begin with this sort after all others, and are not read at an opening.

WRITE_PATIENCE = 5  # seconds without an answer, after which a connection counts as lost
READ_PATIENCE = 30
ENTRIES_PER_SECOND = 100  # A large write is given more time, at the pace of a slow phone.


class Storage(Protocol):
    """A browser's store of keys and values."""

    def open(self, then: Callable[[Entries | str], object]) -> None:
        """Make a new connection, and later hand `then` all the entries, or else `BROKEN` or `NEWER`."""

    def read(self, keys: list[str], then: Callable[[Entries | str], object]) -> None:
        """Later hand `then` some entries that are `ON_DEMAND`, or else `BROKEN`."""

    def write(self, entries: Entries, then: Report) -> None:
        """Begin to store some entries, all or none. Writes take effect in the order of their beginning."""


class Follower(Protocol):
    """A part of the tab that holds a copy of some entries."""

    def __call__(self, entries: Entries, *, whole: bool) -> None:
        """Take in entries that are stored. If they are the `whole` storage, any others have gone."""


@dataclass(eq=False)
class _Parcel:
    entries: dict[str, str | None]
    then: Report | None = None  # who is waiting for an attempt. Without that, it is tried until it is stored.
    under_way: bool = False
    faults: int = 0
    failure: Failure = None


class Outbox:
    """The entries that this tab has changed, each kept until the storage has confirmed it."""

    def __init__(self, storage: Storage, notices: Notices, worker: Worker) -> None:
        self.unreadable: Failure = None  # why the storage could not be read, the last time that was tried
        self._storage, self._notices, self._worker = storage, notices, worker
        self._followers: list[Follower] = []
        self._parcels: list[_Parcel] = []  # oldest first
        self._connection = 0  # counts the connections, so that a late answer from an earlier one is known
        self._opening = False
        self._after_opening: list[Report] = []
        self._heard: dict[str, str | None] = {}  # what other tabs have stored since the opening began
        self._silence = 0.0  # the seconds for which the storage has owed an answer

    @property
    def unsaved(self) -> Entries:
        """All the entries that the storage has not confirmed."""
        return {key: text for parcel in self._parcels for key, text in parcel.entries.items()}

    @property
    def kept(self) -> Entries:
        """Those unsaved entries that will be tried until they are stored."""
        return {key: text for each in self._parcels if not each.then for key, text in each.entries.items()}

    @property
    def busy(self) -> bool:
        """Whether the storage owes an answer."""
        return self._opening or any(parcel.under_way for parcel in self._parcels)

    def add_follower(self, follower: Follower) -> None:
        """Have a follower given what is read, what other tabs store, and each attempt that succeeds."""
        self._followers.append(follower)

    def keep(self, entries: Entries) -> None:
        """Have entries stored together, however many tries that takes.

        They are joined to any unsaved ones that they change again. So a game that is saved every few seconds
        stays one parcel, which removes its old save only together with adding the new one.
        """
        new = _Parcel(dict(entries))
        for old in [each for each in self._parcels if not each.then and each.entries.keys() & entries.keys()]:
            self._parcels.remove(old)
            new = _Parcel(old.entries | new.entries, faults=old.faults, failure=old.failure or new.failure)
        self._add(new)

    def attempt(self, entries: Entries, then: Report) -> None:
        """Try to store entries together, and report how that went. If it fails they are dropped."""
        self._add(_Parcel(dict(entries), then))

    def read(self, keys: list[str], then: Callable[[Entries | str], object]) -> None:
        """Have `then` given some entries that are `ON_DEMAND`, or the reason why they cannot be read."""

        def take(stored: Entries | str) -> None:
            then(stored)
            if isinstance(stored, str):  # The next retry opens the storage anew.
                self._give_up_connection()

        self._storage.read(keys, take)

    def hear(self, entries: Entries) -> None:
        """Take in what another tab has stored."""
        if self._opening:
            self._heard |= entries
        self._tell_followers(entries, whole=False)

    def reopen(self, then: Report | None = None) -> None:
        """Open the storage anew, read all of it, and send every parcel again."""
        self._connection += 1
        self._opening, self._heard, self._silence = True, {}, 0
        self._after_opening += [then] if then else []
        for parcel in self._parcels:
            parcel.under_way = False
        self._storage.open(partial(self._take_opening, self._connection))

    def take_reading(self, stored: Entries | str) -> None:
        """Take in the whole storage, or the reason why it cannot be read."""
        self._opening, self.unreadable = False, stored if isinstance(stored, str) else None
        if isinstance(stored, str):
            for parcel in list(self._parcels):
                self._fail(parcel, stored)
        else:
            self._tell_followers({**stored, **self._heard}, whole=True)
            self._send()
        while self._after_opening:
            self._worker.answer(self._after_opening.pop(0), self.unreadable)
        self._report()

    def retry(self) -> None:
        """Try again whatever has failed."""
        if self.unreadable and not self._opening:
            self.reopen()
        else:
            self._send()

    def update(self, seconds: float) -> None:
        """Let time pass, and give up a connection that does not answer."""
        self._silence = self._silence + seconds if self.busy else 0
        waiting = [parcel for parcel in self._parcels if parcel.under_way]
        extra_time = sum(len(parcel.entries) for parcel in waiting) / ENTRIES_PER_SECOND
        if self._opening and self._silence > READ_PATIENCE:
            self._give_up_connection()
        elif waiting and self._silence > WRITE_PATIENCE + extra_time:
            self._lose_connection(waiting)

    def _add(self, parcel: _Parcel) -> None:
        self._parcels.append(parcel)
        if not self.unreadable:
            self._send([parcel])
        elif not self._opening:
            self._fail(parcel, self.unreadable)

    def _send(self, parcels: list[_Parcel] | None = None) -> None:
        for parcel in parcels or list(self._parcels):
            if not (self._opening or self.unreadable or parcel.under_way):
                parcel.under_way = True
                report = partial(self._take_outcome, self._connection, parcel)
                self._storage.write(dict(parcel.entries), report)

    def _take_opening(self, connection: int, stored: Entries | str) -> None:
        if connection == self._connection:
            self.take_reading(stored)

    def _take_outcome(self, connection: int, parcel: _Parcel, failure: Failure) -> None:
        if connection != self._connection:
            return
        self._silence = 0
        if parcel not in self._parcels:  # It has been joined to a later one.
            return
        if failure == FULL:
            self._fail(parcel, failure)
        elif failure:
            self._lose_connection([parcel])
        else:
            self._confirm(parcel)
        self._report()

    def _confirm(self, parcel: _Parcel) -> None:
        for earlier in self._parcels[: self._parcels.index(parcel)]:  # No retry may undo this write.
            for key in earlier.entries.keys() & parcel.entries.keys():
                del earlier.entries[key]
        self._parcels.remove(parcel)
        if parcel.then:
            self._tell_followers(parcel.entries, whole=False)
            self._worker.answer(parcel.then, None)

    def _fail(self, parcel: _Parcel, failure: str) -> None:
        parcel.under_way, parcel.failure = False, failure
        if parcel.then:
            self._parcels.remove(parcel)
            self._worker.answer(parcel.then, failure)

    def _lose_connection(self, parcels: list[_Parcel]) -> None:
        """Open the storage again: at once after a parcel's first fault, and otherwise at the next retry."""
        for parcel in parcels:
            parcel.faults += 1
        if all(parcel.faults == 1 for parcel in parcels):
            self.reopen()
        else:
            self._give_up_connection()

    def _give_up_connection(self) -> None:
        self._connection += 1
        self.take_reading(BROKEN)

    def _tell_followers(self, entries: Entries, *, whole: bool) -> None:
        for follower in self._followers:
            follower(entries, whole=whole)

    def _report(self) -> None:
        failures = (parcel.failure for parcel in self._parcels)
        self._notices.set_failure(self, self.unreadable or next(filter(None, failures), None))
