"""The small texts of a browser's tab, each an entry of its own."""

from typing_extensions import override

from parlour.store.browser.outbox import Entries, Outbox
from parlour.store.notices import Report
from parlour.store.text_files import TextFiles, Texts


class TextEntries(TextFiles):
    """The entries whose keys begin with a `prefix`, as text files that are named by the rest of the key."""

    def __init__(self, prefix: str, outbox: Outbox) -> None:
        self._prefix, self._outbox = prefix, outbox
        self._stored: dict[str, str | None] = {}
        outbox.add_follower(self._take)

    @property
    def texts(self) -> dict[str, str]:
        """Every text by its name, as it will be if the writes under way succeed."""
        texts = self._stored | self._own(self._outbox.unsaved)
        return {name: text for name, text in texts.items() if text is not None}

    @override
    def names(self, folder: str) -> list[str]:
        return [name for name in self.texts if name.startswith(f"{folder}/")]

    @override
    def read(self, name: str) -> str | None:
        return self._outbox.unsaved.get(self._prefix + name, self._stored.get(name))

    @override
    def write(self, texts: Texts, then: Report) -> None:
        self._outbox.attempt({self._prefix + name: text for name, text in texts.items()}, then)

    def _take(self, entries: Entries, *, whole: bool) -> None:
        self._stored = self._own(entries) if whole else self._stored | self._own(entries)

    def _own(self, entries: Entries) -> dict[str, str | None]:
        prefix = self._prefix
        return {key.removeprefix(prefix): text for key, text in entries.items() if key.startswith(prefix)}
