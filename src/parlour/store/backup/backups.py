"""Gathering the player's data into a backup, and merging a backup into it."""

import heapq
from collections.abc import Callable, Sequence
from functools import partial
from itertools import dropwhile
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from parlour.store.backup.file import SUFFIX, Backup, BackupError, encode
from parlour.store.files import timestamp, write_new
from parlour.store.games.connections import Change
from parlour.store.games.database import Database
from parlour.store.games.rows import BeatenRow, GameRow, PracticeRow, ReviewRow, ScoreRow, SolvedRow, TableRow
from parlour.store.games.slot import new_key
from parlour.store.puzzles import OwnPuzzles
from parlour.store.settings.reader import flatten, printable, settings_from
from parlour.store.settings.values import Settings
from parlour.store.worker import Worker
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import Draft, puzzle_text

SomeRow = TypeVar("SomeRow", bound=TableRow)

# These suit one screen, and so are neither saved nor restored.
_SCREEN_SETTINGS = {"fullscreen", "window_width", "window_height", "window_maximised"}


class Backups:
    """The way to make a backup and to restore one. Both work in the background, and answer through `then`."""

    def __init__(
        self, folder: Path, settings: Settings, database: Database, puzzles: OwnPuzzles, worker: Worker
    ) -> None:
        self._folder = folder
        self._settings = settings
        self._database = database
        self._puzzles = puzzles
        self._worker = worker

    def save(self, then: Callable[[Path | BackupError], object]) -> None:
        """Write everything to a new file."""
        settings, draft = _as_text(_chosen(self._settings)), _text_of_draft(self._puzzles.draft())
        self._worker.start(partial(self._write, Backup(settings_text=settings, draft=draft)), then)

    def restore(self, backup: Backup, then: Callable[[Backup | BackupError], object]) -> None:
        """Add whatever the player lacks, and hand `then` just that. Nothing that they have is replaced."""
        # There is room for one draft. If the player has another in hand, this one joins their saved puzzles.
        if backup.draft and (own_draft := _text_of_draft(self._puzzles.draft())):
            differs = Puzzle.parse(backup.draft) != Puzzle.parse(own_draft)
            spare = [backup.draft] if differs else []
            backup = replace(backup, draft="", puzzles=backup.puzzles + spare)

        def finish(added: Backup | BackupError) -> None:
            """The screens own the settings and the draft, so the worker must not touch those."""
            if isinstance(added, Backup):
                if backup.draft:
                    self._puzzles.draft().take_up(Puzzle.parse(backup.draft))
                added = replace(added, draft=backup.draft, settings_text=_as_text(self._adopt(backup)))
            then(added)

        self._worker.start(partial(self._merge, backup), finish)

    def _write(self, begun: Backup) -> Path | BackupError:
        puzzles = [puzzle_text(puzzle) for puzzle in reversed(self._puzzles.saved())]
        try:
            data = encode(replace(self._with_rows(begun), puzzles=puzzles))
            return write_new(self._folder / f"parlour-{timestamp()}{SUFFIX}", data)
        except BackupError as error:
            return error
        except OSError as error:
            return BackupError(f"could not be saved: {error.strerror}")

    def _with_rows(self, backup: Backup) -> Backup:
        """A backup with the database's rows. Raises `BackupError` rather than pretend that there are none."""
        self._database.trouble = ""
        backup = replace(
            backup,
            games=self._rows(GameRow),
            scores=self._rows(ScoreRow),
            solved=self._rows(SolvedRow),
            beaten=self._rows(BeatenRow),
            practice=self._rows(PracticeRow),
            reviews=self._rows(ReviewRow),
        )
        if trouble := self._database.trouble:
            raise BackupError(f"needs your games, but {trouble.removesuffix('.')}")
        return backup

    def _rows(self, layout: type[SomeRow]) -> list[SomeRow]:
        return [layout(*cells) for cells in self._database.read(layout.cell_types(), layout.query())]

    def _merge(self, backup: Backup) -> Backup | BackupError:
        """Add the rows and the puzzle files that are new, and return them."""
        try:
            own = self._with_rows(Backup())
            puzzles = self._add_puzzles(backup.puzzles)
        except BackupError as error:
            return error
        except OSError as error:
            return BackupError(f"stopped at a puzzle that could not be saved: {error.strerror}")
        fewest = {row.board: row.swaps for row in own.solved}
        new = Backup(
            games=_lacking(own.games, backup.games),
            scores=_lacking(own.scores, backup.scores),
            solved=[row for row in backup.solved if row.board not in fewest or row.swaps < fewest[row.board]],
            beaten=_lacking(own.beaten, backup.beaten),
            practice=_lacking(own.practice, backup.practice),
            reviews=_lacking(own.reviews, backup.reviews),
            puzzles=puzzles,
        )
        undated = *new.solved, *new.beaten, *new.practice, *new.reviews
        change = _woven(own.games, new.games) + _woven(own.scores, new.scores)
        change += [row.insertion(last=True) for row in undated]
        if change:
            self._database.write(new_key(), lambda: change)
        return new

    def _add_puzzles(self, texts: list[str]) -> list[str]:
        own = set(self._puzzles.saved())
        offered = {Puzzle.parse(text): text for text in texts}
        new = [text for puzzle, text in offered.items() if puzzle not in own]
        for number, text in enumerate(new, 1):  # Puzzles are listed in the order of their files' names.
            write_new(self._puzzles.folder / f"puzzle-{timestamp()}-{number:05}.txt", text.encode())
        return new

    def _adopt(self, backup: Backup) -> dict[str, Any]:
        """Take each of a backup's settings that the player has left at its default, and return those.

        The keys count as one setting, and so do the buttons, since a mixture could bind one to two actions.
        """
        offered, _ = settings_from(flatten(backup.settings))
        own = _chosen(self._settings)
        adopted = {name: value for name, value in _chosen(offered).items() if name not in own}
        for name, value in adopted.items():
            setattr(self._settings, name, value)
        return adopted


def _chosen(settings: Settings) -> dict[str, Any]:
    """The settings that the player has moved from their defaults."""
    defaults = msgspec.to_builtins(Settings())
    return {
        name: printable(value)
        for name, value in msgspec.to_builtins(settings).items()
        if value != defaults[name] and name not in _SCREEN_SETTINGS
    }


def _as_text(settings: dict[str, Any]) -> str:
    return msgspec.json.encode(settings).decode()


def _text_of_draft(draft: Draft) -> str:
    return "" if draft.state == "empty" else puzzle_text(draft.sketch)


def _lacking(own: Sequence[SomeRow], offered: Sequence[SomeRow]) -> list[SomeRow]:
    known = {row.identity for row in own}
    return [row for row in offered if row.identity not in known]


def _woven(own: Sequence[GameRow | ScoreRow], new: Sequence[GameRow | ScoreRow]) -> Change:
    """The change that puts new rows among the player's own by their times, with each lot still in its order.

    Lists show the last row written first. So from the first new row on, every row in turn goes to the end.
    """
    known = {row.key for row in own}
    together = heapq.merge(own, new, key=lambda row: row.time)
    return [
        row.move_to_end() if row.key in known else row.insertion(last=True)
        for row in dropwhile(lambda row: row.key in known, together)
    ]
