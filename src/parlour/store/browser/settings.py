"""The settings of a browser's tab, each mirrored as JSON under `settings/NAME` or `settings/keys/ACTION`."""

from contextlib import suppress

import msgspec

from parlour.store.browser.outbox import Entries, Outbox
from parlour.store.settings.file import changes_between, values_of
from parlour.store.settings.reader import Values, printable, settings_from

_PREFIX = "settings/"


class MirroredSettings:
    """The `settings` of one tab. A setting that has no entry, or a faulty one, has its default."""

    def __init__(self, stored: Entries, outbox: Outbox) -> None:
        values: Values = {}
        for key, text in stored.items():
            if key.startswith(_PREFIX) and text:
                with suppress(msgspec.DecodeError):
                    values[tuple(key.removeprefix(_PREFIX).split("/", 1))] = msgspec.json.decode(text)
        self.settings, _ = settings_from(values)
        self._saved = values_of(self.settings)
        self._outbox = outbox

    def save(self, values: Values) -> None:
        """Have those of the values stored that this tab has changed."""
        changes, self._saved = changes_between(self._saved, values), values
        self._outbox.put({_PREFIX + "/".join(place): _encode(value) for place, value in changes.items()})


def _encode(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(printable(value)).decode()
