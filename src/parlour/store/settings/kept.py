"""One window's settings, whether they are kept in a file or in a browser's storage."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Any

import msgspec

from parlour.store.notices import Failure, Report
from parlour.store.settings.reader import Values, flatten, settings_from
from parlour.store.settings.values import Settings
from parlour.store.worker import Worker


class KeptSettings(ABC):
    """The `settings` that screens change. Only those changes are written, so that other windows' stand."""

    needs_mending = False  # True if the stored settings should be written even though none has changed

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.settings, _ = settings_from(self.read() or {})
        self._known = values_of(self.settings)
        self._unsaved: Values = {}  # This is replaced and never changed, since the worker reads it.

    @abstractmethod
    def read(self) -> Values | None:
        """A job that reads the settings as they are stored now. None if they cannot be read."""

    @abstractmethod
    def write(self, changes: Values, then: Report) -> None:
        """A job that tries once to change the stored settings. A value of None removes its setting."""

    def save(self, document: dict[str, Any], then: Report) -> None:
        """Begin to store the changes in a copy of the settings, and any that are still unsaved."""
        before, self._known = self._known, flatten(document)
        self._unsaved = sent = self._unsaved | changes_between(before, self._known)

        def finish(failure: Failure) -> None:
            if not failure and sent is self._unsaved:
                self._unsaved = {}
            then(failure)

        self._worker.start(partial(self.write, sent, finish))

    def at_next_start(self) -> Settings:
        """A job that gives the stored settings, with other windows' changes and this one's unsaved ones."""
        stored = self.read()
        values = self._known if stored is None else stored | self._unsaved
        return settings_from({place: value for place, value in values.items() if value is not None})[0]


def values_of(settings: Settings) -> Values:
    """A copy of each single setting, by its place."""
    return flatten(msgspec.to_builtins(settings))


def changes_between(old: Values, new: Values) -> Values:
    """The values that differ, with None for one that has gone."""
    return {place: new.get(place) for place in old | new if new.get(place) != old.get(place)}
