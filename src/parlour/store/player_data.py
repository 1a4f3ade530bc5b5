"""The player's folders, and the single way to reach all that is kept in them."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from parlour.store.backup.backups import Backups
from parlour.store.files import timestamp, write_new
from parlour.store.formats import recordings
from parlour.store.games.coach import CoachNotes
from parlour.store.games.database import Database
from parlour.store.games.library import GameLibrary
from parlour.store.games.medals import MedalBook
from parlour.store.notices import Notices
from parlour.store.puzzles import OwnPuzzles
from parlour.store.record_files import RecordFiles
from parlour.store.seats import KeptSeats
from parlour.store.settings.file import KeptSettings, SettingsFile, values_of
from parlour.store.worker import Answer, Worker
from parlour.tetraswap.replay.recording import Recording

CHECK_SECONDS = 2  # between two looks at whether anything has still to be written


class _Folders(NamedTuple):
    settings: Path
    data: Path
    logs: Path


class PlayerData:
    """The player's `settings`, `games`, `medals`, `puzzles`, `coach`'s notes, `seats` and `backups`.

    Trouble with the disk becomes a notice. A window calls `update` on every frame. `record` is the path
    that `--record` gave, if any.
    """

    def __init__(
        self,
        folder: Path | None = None,
        record: Path | None = None,
        worker: Worker | None = None,
        notices: Notices | None = None,
    ) -> None:
        self._folders = _find_folders(folder)
        self._notices, self._worker = notices or Notices(), worker or Worker()
        self._kept_settings = self._open_settings()
        self._database = self._open_database()
        self._record_files = RecordFiles(record, self._notices) if record else None
        self._since_check = 0.0
        self.settings = self._kept_settings.settings
        self.games = GameLibrary(self._database, self._notices, self._worker)
        self.medals = MedalBook(self.games)
        self.coach = CoachNotes(self._database)
        self.puzzles = OwnPuzzles(self._folders.data, self._notices, self._worker)
        self.seats = KeptSeats(self._folders.data, self._worker)
        self.backups = Backups(
            self._folders.data / "backups", self.settings, self._database, self.puzzles, self._worker
        )

    def fetch(self, job: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        """Do a job that uses the disk in the background. A later `update` hands its answer to `then`."""
        self._worker.start(job, then)

    def update(self, seconds: float) -> bool:
        """Hand out the answers that have come, and say whether any did. This never waits.

        It also has the maker's draft written if that has changed. Every few seconds it does the same for
        the settings, and has whatever has failed tried again.
        """
        self._since_check += seconds
        if self._since_check >= CHECK_SECONDS and self._worker.idle:
            self._since_check = 0
            self._worker.start(self._settings_job())
            self.puzzles.retry()
            if self._database.behind:
                self._database.retry()
                self.games.refresh()
        self.puzzles.keep_draft()
        return self._worker.deliver()

    def wait(self) -> bool:
        """Finish all background work, as `update` would in time: for commands, tests and screenshots."""
        return self._worker.wait()

    def save_settings(self) -> None:
        """Write the settings that have changed, and wait until that is done."""
        self._worker.call(self._settings_job())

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
        return self._export("The recording", path, recordings.encode(recording))

    def export_puzzle(self, text: str) -> Path | None:
        """Write a puzzle's text to a new file: a job for `fetch`. None if that fails."""
        return self._export("The puzzle", self.puzzles.folder / f"puzzle-{timestamp()}.txt", text.encode())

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
        self.puzzles.retry()
        self.puzzles.keep_draft()
        self._database.last_try()
        self._worker.wait()

    def _open_settings(self) -> KeptSettings:
        return SettingsFile(self._folders.settings / "settings.toml", self._notices)

    def _open_database(self) -> Database:
        return Database(self._folders.data / "games.sqlite", self._notices, self._worker)

    def _export(self, what: str, path: Path, data: bytes) -> Path | None:
        try:
            return write_new(path, data)
        except OSError as error:
            self._notices.not_saved(what, error)
            return None

    def _settings_job(self) -> Callable[[], None]:
        """A job that saves the settings. It gets a copy, since the player may change them while it runs."""
        return partial(self._kept_settings.save, values_of(self.settings))


def _find_folders(folder: Path | None) -> _Folders:
    if chosen := folder or os.environ.get("PARLOUR_HOME"):
        home = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's own method can raise)
        return _Folders(home, home, home / "logs")
    from platformdirs import PlatformDirs  # A browser has no such library, and always gives a folder.

    usual = PlatformDirs("parlour", appauthor=False)
    return _Folders(usual.user_config_path, usual.user_data_path, usual.user_log_path)
