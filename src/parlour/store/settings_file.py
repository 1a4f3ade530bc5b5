"""The settings file, which the player and other windows may change at any time."""

import os
from pathlib import Path

import msgspec

from parlour.store.files import read_start, set_aside, write_whole
from parlour.store.formats import NewerError
from parlour.store.notices import Notices
from parlour.store.settings import Settings
from parlour.store.settings_reader import Place, Reading, Values, flatten, read_settings
from parlour.store.text import decode
from parlour.words import SIZE_LIMIT, listed, plain

_FAULTS_NAMED = 4  # so that the notice stays short
_LONGEST_PLACE = 40


class SettingsFile:
    """The `settings` of one window, and the file behind them. It never raises for trouble with the disk."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._faulty = False  # whether the file is missing, or has settings to mend
        self.settings = self._load()
        self._saved = _values(self.settings)

    def save(self) -> None:
        """Write what this window changed into the file as it now is, and mend its bad settings."""
        values = _values(self.settings)
        places = self._saved | values
        changes = {
            place: values.get(place) for place in places if values.get(place) != self._saved.get(place)
        }
        if not (changes or self._faulty):
            return
        try:
            self._write(changes)
        except NewerError:
            self._notices.newer(self._path)
        except (OSError, ValueError):
            self._notices.not_saving()
        else:
            self._saved, self._faulty = values, False

    def _load(self) -> Settings:
        try:
            reading = self._read()
            self._faulty = bool(reading.faults) or not reading.text
            return reading.settings
        except NewerError:
            self._notices.newer(self._path)
        except OSError:
            self._notices.unreadable(self._path)
        return Settings()

    def _read(self) -> Reading:
        """The file as it now is. A missing file reads as an empty one, and so does one just set aside."""
        try:
            data = read_start(self._path, SIZE_LIMIT + 1)
            if len(data) > SIZE_LIMIT:
                raise ValueError("the file is too large")
            reading = read_settings(decode(data))
        except (FileNotFoundError, NotADirectoryError):
            return read_settings("")
        except NewerError:
            raise
        except ValueError:
            self._notices.damaged(self._path, set_aside(self._path))
            return read_settings("")
        if reading.faults:
            self._notices.tell(
                f"Not understood in {self._path.name}, and so reset: {_named(reading.faults)}."
            )
        return reading

    def _write(self, changes: Values) -> None:
        from parlour.store.settings_writer import edited, first_text  # tomlkit is slow to import

        reading = self._read()
        if not reading.text:
            changes = _values(self.settings)  # a new file gets all that this window knows
        defaults = _values(Settings())
        if changes := {place: defaults.get(place) for place in reading.faults} | changes:
            text = edited(reading.text or first_text(), changes)
            read_settings(text)  # a file that would be set aside next time is not worth writing
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path, text.replace("\n", os.linesep).encode())


def _values(settings: Settings) -> Values:
    return flatten(msgspec.to_builtins(settings))


def _named(faults: list[Place]) -> str:
    names = [plain(".".join(place))[:_LONGEST_PLACE] for place in dict.fromkeys(faults)]
    if len(names) > _FAULTS_NAMED:
        names[_FAULTS_NAMED:] = [f"{len(names) - _FAULTS_NAMED:,} more"]
    return listed(names)
