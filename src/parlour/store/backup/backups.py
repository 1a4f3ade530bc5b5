"""Gathering the player's data into a backup."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from parlour.language import tr
from parlour.store.backup.file import SUFFIX, Backup, BackupError, chosen_settings, encode, settings_text
from parlour.store.backup.merging import stored_rows
from parlour.store.backup.restoring import Restored, Restoring
from parlour.store.files import timestamp, write_new
from parlour.store.games.database import Database
from parlour.store.puzzles import OwnPuzzles
from parlour.store.settings.kept import KeptSettings
from parlour.store.upkeep import Upkeep
from parlour.store.worker import Worker
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import BLANK, if_painted, puzzle_text


class Written(NamedTuple):
    """A backup's file. If it lacks the player's earlier games, `trouble` is a sentence that says why."""

    path: Path
    trouble: str


class Backups:
    """The way to make a backup and to restore one. Both work in the background, and answer through `then`."""

    def __init__(
        self,
        folder: Path,
        settings: KeptSettings,
        database: Database,
        puzzles: OwnPuzzles,
        upkeep: Upkeep,
        worker: Worker,
    ) -> None:
        self._folder, self._settings, self._database = folder, settings, database
        self._puzzles, self._upkeep, self._worker = puzzles, upkeep, worker

    def save(self, then: Callable[[Written | BackupError], object]) -> None:
        """Write everything to a new file: what is stored, and also what this window has failed to store."""
        self._upkeep.save()
        self._worker.start(partial(self._write, self._puzzles.unsaved_sketch), then)

    def restore(self, backup: Backup, then: Callable[[Restored], object]) -> None:
        """Add whatever the player lacks. Nothing that they have is replaced."""
        self._upkeep.retry()
        Restoring(backup, self._settings, self._database, self._puzzles, self._upkeep, self._worker).run(then)

    def _write(self, unsaved_sketch: Puzzle | None) -> Written | BackupError:
        self._database.bring("SELECT key FROM games")
        rows, trouble = self._database.look(lambda tables: (stored_rows(tables), tables.trouble))
        if trouble and rows == Backup():
            # Translators: "it" is the backup. {reason} is a whole sentence.
            cause = tr("it would hold none of your games. {reason}", reason=trouble.removesuffix("."))
            return BackupError(cause)
        puzzles, sketch = self._puzzles.saved()[::-1], self._puzzles.stored_sketch()
        if unsaved_sketch and unsaved_sketch != sketch:
            puzzles, sketch = puzzles + if_painted(sketch), unsaved_sketch
        backup = replace(
            rows,
            settings_text=settings_text(chosen_settings(self._settings.at_next_start())),
            puzzles=list(map(puzzle_text, puzzles)),
            draft="" if sketch == BLANK else puzzle_text(sketch),
        )
        try:
            path = write_new(self._folder / f"parlour-{timestamp()}{SUFFIX}", encode(backup))
        except BackupError as error:
            return error
        except OSError as error:
            return BackupError(error.strerror)
        return Written(path, trouble)
