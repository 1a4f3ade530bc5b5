"""The player's data as one tab of a browser has it."""

from pathlib import Path

from typing_extensions import override

from parlour.store.browser.database import MirroredDatabase
from parlour.store.browser.files import TextEntries
from parlour.store.browser.outbox import Entries, Outbox, Storage
from parlour.store.browser.settings import MirroredSettings
from parlour.store.browser.worker import TabWorker
from parlour.store.player_data import PlayerData, Store

VERSION = 2  # of the keys and values. A release that stores what an older one would misread must raise it.


class BrowserData(PlayerData):
    """The player's data in a `storage`, from which `stored` has been read, unless it says why not.

    `folder` is in memory, and takes only the files that are about to be downloaded.
    """

    def __init__(self, folder: Path, storage: Storage, stored: Entries | str) -> None:
        self._storage, self._first_reading = storage, stored
        self._tab_worker = TabWorker()
        super().__init__(folder, worker=self._tab_worker)
        self.outbox.add_follower(lambda entries, whole: self.games.refresh())

    @override
    def update(self, seconds: float) -> bool:
        self.outbox.update(seconds)
        return super().update(seconds)

    @override
    def _open_store(self) -> Store:
        self.outbox = outbox = Outbox(self._storage, self._notices, self._worker)
        database = MirroredDatabase(outbox, self._notices, self._tab_worker)
        files, settings = TextEntries("files/", outbox), TextEntries("settings/", outbox)
        outbox.take_reading(self._first_reading)
        del self._first_reading  # It is as large as all the player's games.
        database.divide_old_games()
        return Store(database, files, MirroredSettings(settings, self._worker))
