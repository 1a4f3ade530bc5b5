"""Adding a backup to what the player has."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from parlour.store.backup.file import Backup, chosen_settings, settings_text
from parlour.store.backup.merging import insertions, lacking, stored_rows
from parlour.store.games.database import Database
from parlour.store.notices import Failure, Report
from parlour.store.puzzles import OwnPuzzles
from parlour.store.settings.kept import KeptSettings
from parlour.store.settings.reader import flatten, settings_from
from parlour.store.upkeep import Upkeep
from parlour.store.worker import Worker
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import BLANK, if_painted, puzzle_text, read_sketch


class Restored(NamedTuple):
    """What a restoring has stored, and why it stopped if it did."""

    added: Backup
    failure: Failure


class Restoring:
    """One restoring, in three steps: the database's rows, the puzzles, and the settings.

    Each step is a job that compares the backup with what is stored, and tries once to write the difference.
    The next begins only when that write is known to have succeeded.
    """

    def __init__(
        self,
        backup: Backup,
        settings: KeptSettings,
        database: Database,
        puzzles: OwnPuzzles,
        upkeep: Upkeep,
        worker: Worker,
    ) -> None:
        self._backup, self._settings, self._database = backup, settings, database
        self._puzzles, self._upkeep, self._worker = puzzles, upkeep, worker
        self._steps = iter([self._add_rows, self._add_puzzles, self._add_settings])
        self._added = Backup()  # what the steps have stored
        self._expected = Backup()  # the same, with what the present step is writing

    def run(self, then: Callable[[Restored], object]) -> None:
        """Begin, and tell `then` the outcome."""
        self._database.catch_up(partial(self._go_on, then))

    def _go_on(self, then: Callable[[Restored], object], failure: Failure) -> None:
        if failure:
            then(Restored(self._added, failure))
            return
        self._added = self._expected
        if step := next(self._steps, None):
            self._worker.start(partial(step, partial(self._go_on, then)))
        else:  # The backup may also hold work that this window has, but has not yet stored.
            self._upkeep.retry()  # An earlier failure may be over, and must not be reported as this one's.
            self._upkeep.when_settled(lambda failure: then(Restored(self._added, failure)))

    def _add_rows(self, then: Report) -> None:
        own, trouble = self._database.look(lambda tables: (stored_rows(tables), tables.trouble))
        if trouble:
            self._worker.answer(then, trouble.removesuffix("."))
        else:
            self._expected = lacking(own, self._backup)
            self._database.attempt(insertions(own, self._expected), then)

    def _add_puzzles(self, then: Report) -> None:
        """There is room for one draft. If the player has another, the backup's joins their saved puzzles."""
        offered = list(map(Puzzle.parse, self._backup.puzzles))
        sketch = read_sketch(self._backup.draft) if self._backup.draft else BLANK
        if (own_sketch := self._puzzles.stored_sketch()) != BLANK:
            offered += if_painted(sketch) if sketch != own_sketch else []
            sketch = BLANK
        own = set(self._puzzles.saved())
        new = [puzzle for puzzle in dict.fromkeys(offered) if puzzle not in own]
        draft = "" if sketch == BLANK else self._backup.draft
        self._expected = replace(self._added, puzzles=list(map(puzzle_text, new)), draft=draft)
        self._puzzles.add(new, then, sketch)

    def _add_settings(self, then: Report) -> None:
        """Take each of the backup's settings that the player has left at its default.

        The keys count as one setting, and so do the buttons, since a mixture could bind one to two actions.
        """
        offered, _ = settings_from(flatten(self._backup.settings))
        own = chosen_settings(self._settings.at_next_start())
        adopted = {name: value for name, value in chosen_settings(offered).items() if name not in own}
        self._expected = replace(self._added, settings_text=settings_text(adopted))

        def put_to_use(failure: Failure) -> None:
            if not failure:
                for name, value in adopted.items():
                    setattr(self._settings.settings, name, value)
            then(failure)

        self._settings.write(flatten(adopted), put_to_use)
