"""Getting changed entries into a browser's storage, which answers later and may refuse."""

from collections.abc import Callable, Mapping
from functools import partial

from parlour.store.notices import Notices

RETRY_SECONDS = 3

Entries = Mapping[str, str | None]  # text by key, where None stands for an entry that has been removed
# Begins to store some entries, all or none, and later tells its second argument whether that worked.
# Writes take effect in the order in which they were begun, and one may be dropped for a later one.
Write = Callable[[Entries, Callable[[bool], None]], None]


class Outbox:
    """The entries that this tab has changed, each kept until the storage has confirmed it.

    Every write carries all that is unconfirmed. So only the outcome of the latest write matters, and
    a retry can never put an old value over a newer one.
    """

    def __init__(self, write: Write, notices: Notices) -> None:
        self.unsaved: dict[str, str | None] = {}
        self._write = write
        self._notices = notices
        self._sent: Entries | None = None  # the latest write, until its outcome is known
        self._until_retry = 0.0  # in seconds

    def put(self, entries: Entries) -> None:
        """Have entries stored together. They wait only for a write that is under way, or for a retry."""
        self.unsaved.update(entries)
        self._send_if_free()

    def update(self, seconds: float) -> None:
        """Let time pass, and try again when that is due."""
        self._until_retry -= seconds
        self._send_if_free()

    def send(self) -> None:
        """Begin to write at once, whatever is under way."""
        if self.unsaved:
            self._sent = dict(self.unsaved)
            self._write(self._sent, partial(self._take_outcome, self._sent))

    def _send_if_free(self) -> None:
        if self._sent is None and self._until_retry <= 0:
            self.send()

    def _take_outcome(self, sent: Entries, stored: bool) -> None:
        if sent is not self._sent:
            return
        self._sent = None
        if stored:
            self.unsaved = dict(self.unsaved.items() - sent.items())
            self._send_if_free()
        else:
            self._until_retry = RETRY_SECONDS
            self._notices.tell("Nothing is being saved: the browser's storage is full or cannot be used.")
