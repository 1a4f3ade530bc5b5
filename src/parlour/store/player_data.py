"""The player's folders, and the one door to all that is kept in them."""

import os
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import PlatformDirs

from parlour.store.files import write_new
from parlour.store.formats import recordings
from parlour.store.games.library import GameLibrary
from parlour.store.notices import Notices
from parlour.store.settings.file import SettingsFile
from parlour.tetraswap.replay.recording import Recording


class _Folders(NamedTuple):
    settings: Path
    data: Path
    logs: Path


class PlayerData:
    """The player's `settings` and `games`. Trouble with the disk never raises: it becomes a notice."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folders = _find_folders(folder)
        self._notices = Notices()
        self._settings_file = SettingsFile(self._folders.settings / "settings.toml", self._notices)
        self.settings = self._settings_file.settings
        self.games = GameLibrary(self._folders.data / "games.sqlite", self._notices)

    def save_settings(self) -> None:
        """Write the settings that have changed since they were read or last written."""
        self._settings_file.save()

    def take_notices(self) -> list[str]:
        """What the player has not yet been told about their files."""
        return self._notices.take()

    def export(self, recording: Recording) -> Path | None:
        """Write a recording to a new file, to send to a friend. Returns None if that fails."""
        name = f"{recording.setup.mode}-{_timestamp()}{recordings.SUFFIX}"
        try:
            return write_new(self._folders.data / "recordings" / name, recordings.encode(recording))
        except OSError:
            self._notices.not_saving()
            return None

    def write_crash_log(self, text: str) -> Path | None:
        """Write a new log: in the system's temporary folder if need be. Returns None if that fails too."""
        name, data = f"parlour-crash-{_timestamp()}.log", text.encode(errors="backslashreplace")
        with suppress(OSError):
            return write_new(self._folders.logs / name, data)
        with suppress(OSError):
            return write_new(Path(tempfile.gettempdir()) / name, data)
        return None

    def close(self) -> None:
        """Return once every game that can be saved is on the disk."""
        self.games.close()


def _find_folders(folder: Path | None) -> _Folders:
    if chosen := folder or os.environ.get("PARLOUR_HOME"):
        home = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's own method can raise)
        return _Folders(home, home, home / "logs")
    usual = PlatformDirs("parlour", appauthor=False)
    return _Folders(usual.user_config_path, usual.user_data_path, usual.user_log_path)


def _timestamp() -> str:
    """The time, without the colons that Windows forbids in a file's name."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"
