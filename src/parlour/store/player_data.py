"""The player's folders, and the single way to reach all that is kept in them."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from parlour.language import tr
from parlour.store.backup.backups import Backups
from parlour.store.bookmarks import Bookmarks
from parlour.store.files import timestamp, write_new
from parlour.store.formats import recordings
from parlour.store.games.coach import CoachNotes
from parlour.store.games.database import Database
from parlour.store.games.database_file import DatabaseFile
from parlour.store.games.endless import EndlessBook
from parlour.store.games.library import GameLibrary
from parlour.store.games.medals import MedalBook
from parlour.store.notices import Failure, Notices, Report
from parlour.store.puzzles import OwnPuzzles
from parlour.store.record_files import RecordFiles
from parlour.store.seats import KeptSeats
from parlour.store.settings.file import SettingsFile
from parlour.store.settings.kept import KeptSettings
from parlour.store.text_files import FilesOnDisk, TextFiles
from parlour.store.upkeep import RETRY_SECONDS, Upkeep
from parlour.store.worker import Answer, Worker
from parlour.tetraswap.replay.recording import Recording


class Store(NamedTuple):
    """The three things that differ between the desktop's disk and a browser's storage."""

    database: Database
    files: TextFiles
    settings: KeptSettings


class _Folders(NamedTuple):
    settings: Path
    data: Path
    logs: Path


class PlayerData:
    """All that the player has: their `settings`, `games`, `puzzles` and so on.

    Nothing here raises for trouble with the disk. A window calls `update` on every frame. `record` is the
    path that `--record` gave, if any.
    """

    def __init__(
        self, folder: Path | None = None, record: Path | None = None, worker: Worker | None = None
    ) -> None:
        self._folders = _find_folders(folder)
        self._notices, self._worker = notices, worker = Notices(), worker or Worker()
        self._database, files, kept_settings = self._open_store()
        self._upkeep = upkeep = Upkeep(self._database, notices, worker)
        self._record_files = RecordFiles(record, notices) if record else None
        self._since_retry = 0.0
        self.settings = kept_settings.settings
        settings_keeper = upkeep.keep(partial(msgspec.to_builtins, self.settings), kept_settings.save)
        settings_keeper.due = kept_settings.needs_mending
        self.games = GameLibrary(self._database, notices, worker)
        self.medals = MedalBook(self.games)
        self.endless = EndlessBook(self.games)
        self.coach = CoachNotes(self._database)
        self.puzzles = OwnPuzzles(files, upkeep, notices, worker)
        self.bookmarks = Bookmarks(files, upkeep, worker)
        self.seats = KeptSeats(files, worker)
        self.backups = Backups(
            self._folders.data / "backups", kept_settings, self._database, self.puzzles, upkeep, worker
        )

    @property
    def failure(self) -> Failure:
        """Why some of the player's work is not being saved. None as soon as everything is saved."""
        return self._notices.failure

    @property
    def empty(self) -> bool:
        """Whether the player has nothing yet that they would be sorry to lose."""
        return self.games.overview.empty and not self.puzzles.maker_used

    def fetch(self, job: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        """Do a job that uses the disk in the background. A later `update` hands its answer to `then`."""
        self._worker.start(job, then)

    def when_settled(self, then: Report) -> None:
        """Have `then` told whether all that the player has done is saved, as soon as that is known."""
        self._upkeep.when_settled(then)

    def update(self, seconds: float) -> bool:
        """Begin to store what has changed, hand out the answers that have come, and say whether any did.

        This never waits. Every few seconds it has whatever has failed tried again.
        """
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS and self._worker.idle:
            self.flush()
            if self.games.overview.trouble:
                self.games.refresh()
        self._upkeep.save()
        return self._worker.deliver() | self._upkeep.deliver()

    def flush(self) -> None:
        """Begin to store all that is unsaved, at once, since there may never be another frame."""
        self._since_retry = 0
        self._upkeep.retry()

    def wait(self) -> bool:
        """Finish all background work, as `update` would in time: for commands, tests and screenshots."""
        answered = False
        while self._worker.wait() | self._upkeep.deliver():
            answered = True
        return answered

    def record(self, recording: Recording) -> None:
        """Write a game to the next of the files that `--record` asked for, in the background."""
        if self._record_files:
            self._worker.start(partial(self._record_files.write, recording))

    def take_notices(self) -> list[str]:
        """What the player has not yet been told about their files."""
        return self._notices.take()

    def export(self, recording: Recording) -> Path | None:
        """Write a recording to a new file, to send to a friend: a job for `fetch`. None if that fails."""
        name = f"{recording.setup.mode}-{timestamp()}{recordings.SUFFIX}"
        path = self._folders.data / "recordings" / name
        try:
            recordings.parse_recording(data := recordings.encode(recording))
        except recordings.RecordingError as error:  # No friend could open the file.
            self._notices.not_done(tr("This game cannot be sent: {cause}.", cause=error))
            return None
        return self._export(path, data)

    def export_puzzle(self, text: str) -> Path | None:
        """Write a puzzle's text to a new file: a job for `fetch`. None if that fails."""
        path = self._folders.data / "puzzles" / f"puzzle-{timestamp()}.txt"
        return self._export(path, text.encode())

    def write_crash_log(self, text: str) -> Path | None:
        """Write a new log: in the system's temporary folder if need be. Returns None if that fails too."""
        name, data = f"parlour-crash-{timestamp()}.log", text.encode(errors="backslashreplace")
        with suppress(OSError):
            return write_new(self._folders.logs / name, data)
        with suppress(OSError):
            return write_new(Path(tempfile.gettempdir()) / name, data)
        return None

    def close(self) -> None:
        """Return once everything that can be saved is on the disk."""
        self._worker.wait()
        self.flush()
        self._database.last_try()
        self._worker.wait()

    def _open_store(self) -> Store:
        folders, notices, worker = self._folders, self._notices, self._worker
        return Store(
            DatabaseFile(folders.data / "games.sqlite", notices, worker),
            FilesOnDisk(folders.data, worker),
            SettingsFile(folders.settings / "settings.toml", notices, worker),
        )

    def _export(self, path: Path, data: bytes) -> Path | None:
        try:
            return write_new(path, data)
        except OSError as error:
            self._notices.not_done(tr("The file could not be saved: {cause}.", cause=error.strerror))
            return None


def _find_folders(folder: Path | None) -> _Folders:
    if chosen := folder or os.environ.get("PARLOUR_HOME"):
        home = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's own method can raise)
        return _Folders(home, home, home / "logs")
    from platformdirs import PlatformDirs  # A browser has no such library, and always gives a folder.

    usual = PlatformDirs("parlour", appauthor=False)
    return _Folders(usual.user_config_path, usual.user_data_path, usual.user_log_path)
