"""The settings of a browser's tab, each stored as JSON under `settings/NAME` or `settings/keys/ACTION`."""

from contextlib import suppress

import msgspec
from typing_extensions import override

from parlour.store.browser.files import TextEntries
from parlour.store.notices import Report
from parlour.store.settings.kept import KeptSettings
from parlour.store.settings.reader import Values, printable
from parlour.store.worker import Worker


class MirroredSettings(KeptSettings):
    """The settings of one tab. A setting that has no entry, or a faulty one, has its default."""

    def __init__(self, entries: TextEntries, worker: Worker) -> None:
        self._entries = entries
        super().__init__(worker)

    @override
    def read(self) -> Values:
        values: Values = {}
        for name, text in self._entries.texts.items():
            with suppress(ValueError):
                values[tuple(name.split("/", 1))] = msgspec.json.decode(text)
        return values

    @override
    def write(self, changes: Values, then: Report) -> None:
        self._entries.write({"/".join(place): _encode(value) for place, value in changes.items()}, then)


def _encode(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(printable(value)).decode()
