"""The player's data as one tab of a browser has it."""

from pathlib import Path

from typing_extensions import override

from parlour.store.browser.database import MirroredDatabase
from parlour.store.browser.folder import MirroredFolder
from parlour.store.browser.outbox import Entries, Outbox, Write
from parlour.store.browser.settings import MirroredSettings
from parlour.store.notices import Notices
from parlour.store.player_data import PlayerData
from parlour.store.worker import Worker

VERSION = 1  # of the keys and values. A release that stores what an older one would misread must raise it.
LOOK_SECONDS = 0.5  # between two looks at the files


class BrowserData(PlayerData):
    """The player's data, made from the entries that are `stored`. Changes go to `write` as they are made.

    `folder` is an empty one in memory.
    """

    def __init__(self, folder: Path, stored: Entries, write: Write, notices: Notices) -> None:
        worker = Worker()
        self._outbox = Outbox(write, notices)
        self._mirrored_settings = MirroredSettings(stored, self._outbox)
        self._mirrored_database = MirroredDatabase(stored, self._outbox, notices, worker)
        self._mirrored_folder = MirroredFolder(folder, self._outbox)
        self._mirrored_folder.take(stored)
        self._since_look = 0.0
        super().__init__(folder, worker=worker, notices=notices)

    def take(self, entries: Entries) -> None:
        """Take in the games and files that another tab has stored. This tab's unsaved changes stand."""
        self._mirrored_folder.save()
        others = {key: text for key, text in entries.items() if key not in self._outbox.unsaved}
        self._mirrored_database.take(others)
        self._mirrored_folder.take(others)
        self.games.refresh()

    def flush(self) -> None:
        """Begin to store all that is unsaved, at once, since the page may never get another frame."""
        self.save_settings()
        self.puzzles.keep_draft()
        self._mirrored_folder.save()
        self._outbox.send()

    @override
    def update(self, seconds: float) -> bool:
        answered = super().update(seconds)
        self._since_look += seconds
        if self._since_look >= LOOK_SECONDS:
            self._since_look = 0
            self._mirrored_folder.save()
        self._outbox.update(seconds)
        return answered

    @override
    def close(self) -> None:
        super().close()
        self.flush()

    @override
    def _open_settings(self) -> MirroredSettings:
        return self._mirrored_settings

    @override
    def _open_database(self) -> MirroredDatabase:
        return self._mirrored_database
