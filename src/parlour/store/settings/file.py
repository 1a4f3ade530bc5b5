"""The settings file, which the player and other windows may change at any time."""

import os
from pathlib import Path
from typing import Protocol

import msgspec

from parlour.store.files import read_start, write_whole
from parlour.store.formats.header import NewerError
from parlour.store.notices import Notices
from parlour.store.settings.reader import ParsedSettings, SettingPath, Values, flatten, read_settings
from parlour.store.settings.values import Settings
from parlour.store.text import decode
from parlour.words import SIZE_LIMIT, cause_of, listed, plain

_LIMIT = f"{SIZE_LIMIT // 1024} KiB"
_FAULTS_NAMED = 4  # so that the notice stays short
_LONGEST_PLACE = 40  # characters


class _TooLargeError(Exception):
    """The settings would make their file too large to be read again."""


class KeptSettings(Protocol):
    """The `settings` of one window, and the way to keep them."""

    settings: Settings

    def save(self, values: Values) -> None:
        """Keep those of the values that this window has changed."""


class SettingsFile:
    """The `settings` of one window, and the file behind them. It never raises for trouble with the disk."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._faulty = False  # True if the file is missing, or has settings to mend
        self.settings = self._load()
        self._saved = values_of(self.settings)

    def save(self, values: Values) -> None:
        """Write what this window changed into the file as it now is, and mend its bad settings."""
        changes = changes_between(self._saved, values)
        if not (changes or self._faulty):
            return
        try:
            self._write(changes, values)
        except NewerError:
            self._notices.newer(self._path)
        except OSError:
            self._notices.not_saving()
        except _TooLargeError:
            self._notices.tell(f"Settings are not being saved: {self._path.name} would pass {_LIMIT}.")
        except ValueError as error:
            self._tell_unusable(error)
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
        except ValueError as error:
            self._tell_unusable(error)
        return Settings()

    def _read(self) -> ParsedSettings:
        """The file as it now is. A missing file reads as an empty one."""
        try:
            data = read_start(self._path, SIZE_LIMIT + 1)
        except (FileNotFoundError, NotADirectoryError):
            data = b""
        if len(data) > SIZE_LIMIT:
            raise ValueError(f"it is larger than {_LIMIT}")
        reading = read_settings(decode(data))
        if reading.faults:
            self._notices.tell(
                f"Not understood in {self._path.name}, and so reset: {_named(reading.faults)}."
            )
        return reading

    def _tell_unusable(self, error: ValueError) -> None:
        """The TOML library's message names the line and the column."""
        self._notices.tell(f"{self._path.name} is left as it is, and not used: {cause_of(error)}.")

    def _write(self, changes: Values, everything: Values) -> None:
        from parlour.store.settings.writer import edited, first_text  # tomlkit is slow to import

        reading = self._read()
        if not reading.text:
            changes = everything  # a new file gets all that this window knows
        defaults = values_of(Settings())
        if changes := {place: defaults.get(place) for place in reading.faults} | changes:
            text = edited(reading.text or first_text(), changes)
            read_settings(text)  # Raise now, rather than write a file that could not be read again.
            data = text.replace("\n", os.linesep).encode()
            if len(data) > SIZE_LIMIT:
                raise _TooLargeError
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path, data)


def values_of(settings: Settings) -> Values:
    """A copy of each single setting, by its place."""
    return flatten(msgspec.to_builtins(settings))


def changes_between(old: Values, new: Values) -> Values:
    """The values that differ, with None for one that has gone."""
    return {place: new.get(place) for place in old | new if new.get(place) != old.get(place)}


def _named(faults: list[SettingPath]) -> str:
    names = [plain(".".join(place))[:_LONGEST_PLACE] for place in dict.fromkeys(faults)]
    if len(names) > _FAULTS_NAMED:
        names[_FAULTS_NAMED:] = [f"{len(names) - _FAULTS_NAMED:,} more"]
    return listed(names)
