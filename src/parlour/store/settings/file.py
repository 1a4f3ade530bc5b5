"""The settings file, which the player and other windows may change at any time."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from typing_extensions import override

from parlour.language import listed, tr, tr_count, translatable
from parlour.store.files import read_start, write_whole
from parlour.store.formats.header import NewerError
from parlour.store.notices import DISK_REFUSES, Failure, Notices, Report
from parlour.store.settings.kept import KeptSettings, values_of
from parlour.store.settings.reader import ParsedSettings, SettingPath, Values, read_settings
from parlour.store.settings.values import Settings
from parlour.store.text import check_size, decode
from parlour.store.worker import Worker
from parlour.words import SIZE_LIMIT, cause_of, plain

LOCK = ".settings.lock"  # an empty file
_LOCK_PATIENCE = 2  # seconds
_FAULTS_NAMED = 4  # so that the notice stays short
_LONGEST_PLACE = 40  # characters


class _TooLargeError(Exception):
    """The settings would make their file too large to be read again."""


class SettingsFile(KeptSettings):
    """The settings of one window, and the file behind them. It never raises for trouble with the disk."""

    def __init__(self, path: Path, notices: Notices, worker: Worker) -> None:
        self._path = path
        self._notices = notices
        super().__init__(worker)

    @override
    def read(self) -> Values | None:
        name = self._path.name
        try:
            reading = self._read()
        except NewerError:
            self._notices.newer(name)
        except OSError:
            self._notices.unreadable(name)
        except ValueError as error:  # The TOML library's message names the line and the column.
            self._notices.faulty(name, cause_of(error))
        else:
            self.needs_mending = bool(reading.faults) or not reading.text
            return values_of(reading.settings)
        return None

    @override
    def write(self, changes: Values, then: Report) -> None:
        """Write the changes into the file as it now is, and mend its bad settings."""
        self._worker.answer(then, self._try_to_write(changes) if changes or self.needs_mending else None)

    def _try_to_write(self, changes: Values) -> Failure:
        try:
            with self._locked():
                self._write(changes)
        except NewerError:
            return translatable("settings.toml is from a newer Parlour")
        except (OSError, sqlite3.Error):
            return DISK_REFUSES
        except _TooLargeError:
            return translatable("settings.toml would be too large")
        except ValueError:
            self.read()  # That names the fault.
            return translatable("settings.toml has a fault")
        self.needs_mending = False
        return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other windows from writing over these changes. SQLite's lock works on every system."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path.with_name(LOCK), timeout=_LOCK_PATIENCE)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield

    def _read(self) -> ParsedSettings:
        """The file as it now is. A missing file reads as an empty one."""
        try:
            data = read_start(self._path, SIZE_LIMIT + 1)
        except (FileNotFoundError, NotADirectoryError):
            data = b""
        check_size(data)
        reading = read_settings(decode(data))
        if reading.faults:
            name, faults = self._path.name, _named(reading.faults)
            self._notices.tell(
                tr("Not understood in {name}, and so reset: {settings}.", name=name, settings=faults)
            )
        return reading

    def _write(self, changes: Values) -> None:
        from parlour.store.settings.writer import edited, first_text  # tomlkit is slow to import

        reading = self._read()
        if not reading.text:
            changes = self._known | changes  # A new file gets all that this window knows.
        defaults = values_of(Settings())
        if changes := {place: defaults.get(place) for place in reading.faults} | changes:
            text = edited(reading.text or first_text(), changes)
            read_settings(text)  # Raise now, rather than write a file that could not be read again.
            data = text.replace("\n", os.linesep).encode()
            if len(data) > SIZE_LIMIT:
                raise _TooLargeError
            write_whole(self._path, data)


def _named(faults: list[SettingPath]) -> str:
    names = [plain(".".join(place))[:_LONGEST_PLACE] for place in dict.fromkeys(faults)]
    if len(names) > _FAULTS_NAMED:
        # Translators: the end of a list of settings, as in "volume, music and 3 more".
        names[_FAULTS_NAMED:] = [tr_count("{count} more", "{count} more", len(names) - _FAULTS_NAMED)]
    return listed(names)
