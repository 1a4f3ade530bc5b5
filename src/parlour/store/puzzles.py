"""Puzzle files: those that ship with the program, those that the player has saved, and the maker's draft."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import count, islice
from pathlib import PurePosixPath

from parlour import res
from parlour.language import tr
from parlour.store.files import timestamp
from parlour.store.games.keys import new_name
from parlour.store.notices import Failure, Notices, Report
from parlour.store.text import TextError, read_text
from parlour.store.text_files import TextFiles
from parlour.store.upkeep import Keeper, Upkeep
from parlour.store.worker import Worker
from parlour.tetraswap.board import BoardError
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import BLANK, Draft, if_painted, puzzle_text, read_sketch, trimmed

FOLDER = "puzzles"
DRAFTS = "drafts"
SINGLE_DRAFT = "puzzle-draft.txt"  # Earlier releases stored their one draft here.


@cache
def built_in() -> tuple[Puzzle, ...]:
    """The program's puzzles in teaching order, which is the order of their files' names."""
    names = _puzzle_files(path.name for path in (res.FOLDER / FOLDER).iterdir())
    return tuple(Puzzle.parse(read_text(res.FOLDER / FOLDER / name)) for name in names)


class OwnPuzzles:
    """The player's saved puzzles, and the one that they are making. The maker just changes the `draft`.

    A draft gets a new file at each change, which replaces only the file that this window read or wrote. So
    no window writes over another's work. The newest draft is the maker's, and any others count as saved.
    """

    def __init__(self, files: TextFiles, upkeep: Upkeep, notices: Notices, worker: Worker) -> None:
        self._files, self._upkeep, self._notices, self._worker = files, upkeep, notices, worker
        self._draft: Draft | None = None  # None until the maker is first opened
        self._keeper: Keeper[Puzzle] | None = None
        self._draft_files: set[str] = set()  # those that this window's next draft is to replace
        self._numbers = count(1)

    @property
    def maker_used(self) -> bool:
        """Whether the maker has been opened in this window."""
        return self._draft is not None

    @property
    def unsaved_sketch(self) -> Puzzle | None:
        """The draft as this window has it, unless that is known to be stored."""
        keeper = self._keeper
        return self.draft().sketch if keeper and (keeper.due or keeper.writes_under_way) else None

    def saved(self) -> list[Puzzle]:
        """Read the saved puzzles, the last name first, which is the newest: a job for `fetch`."""
        return list(dict.fromkeys(self._read_saved().values()))  # One that was saved twice is listed once.

    def stored_sketch(self) -> Puzzle:
        """Read the newest draft, which may be another window's: a job for `fetch`."""
        return next(iter(self._read_drafts().values()), BLANK)

    def draft(self) -> Draft:
        """The maker's draft. The first call reads its file at once, so that no stroke can come before it."""
        if not self._draft:
            newest = dict(islice(self._read_drafts().items(), 1))
            self._draft = draft = Draft(next(iter(newest.values()), BLANK))
            self._draft_files = set(newest)
            self._keeper = self._upkeep.keep(lambda: draft.sketch, self._save_draft)
        return self._draft

    def add(self, puzzles: Iterable[Puzzle], then: Report, sketch: Puzzle = BLANK) -> None:
        """Save some puzzles in the background. A `sketch` becomes the draft, for a player who has none."""
        texts = {self._new_file(FOLDER): puzzle_text(puzzle) for puzzle in puzzles}
        draft = {} if sketch == BLANK else {self._new_file(DRAFTS): puzzle_text(sketch)}

        def finish(failure: Failure) -> None:
            if draft and not failure and self._draft and self._draft.sketch == BLANK:
                self._draft.take_up(sketch)
                self._draft_files.update(draft)
            then(failure)

        self._worker.start(partial(self._files.write, texts | draft, finish))

    def save_draft_as(self, puzzle: Puzzle, then: Report) -> None:
        """Save the maker's puzzle, in place of the one being edited and of any with the same board."""
        draft, name = self.draft(), self._new_file(FOLDER)
        original = draft.original

        def write() -> None:
            same = (
                old for old, each in self._read_saved().items() if each == original or _alike(each, puzzle)
            )
            self._files.write({name: puzzle_text(puzzle), **dict.fromkeys(same)}, finish)

        def finish(failure: Failure) -> None:
            if original and draft.original == original and not failure:
                draft.original = puzzle
            then(failure)

        self._worker.start(write)

    def edit(self, puzzle: Puzzle, then: Callable[[], object]) -> None:
        """Make a saved puzzle the draft. Any unsaved work in the maker first joins the saved puzzles."""
        draft = self.draft()

        def keep_work(saved: list[Puzzle]) -> None:
            painted = if_painted(draft.sketch)
            self.add([each for each in painted if not any(_alike(each, other) for other in saved)], take_up)

        def take_up(failure: Failure) -> None:
            if failure:
                self._notices.not_done(
                    tr("The board that is in the maker could not be put aside: {cause}.", cause=tr(failure))
                )
            else:
                draft.edit(puzzle)
                then()

        self._worker.start(self.saved, keep_work)

    def delete(self, puzzle: Puzzle) -> None:
        """Remove every file that holds a puzzle, in the background."""

        def remove() -> None:
            names = (name for name, saved in self._read_saved().items() if saved == puzzle)
            self._files.write(dict.fromkeys(names), tell)

        def tell(failure: Failure) -> None:
            if failure:
                self._notices.not_done(tr("The puzzle was not deleted: {cause}.", cause=tr(failure)))

        self._worker.start(remove)

    def _save_draft(self, sketch: Puzzle, then: Report) -> None:
        new, replaced = self._new_file(DRAFTS), set(self._draft_files)
        self._draft_files.add(new)

        def finish(failure: Failure) -> None:
            if not failure:
                self._draft_files -= replaced
            then(failure)

        texts = {new: puzzle_text(sketch), **dict.fromkeys(replaced)}
        self._worker.start(partial(self._files.write, texts, finish))

    def _read_saved(self) -> dict[str, Puzzle]:
        earlier_drafts = islice(self._read_drafts().items(), 1, None)
        painted = {name: sketch for name, sketch in earlier_drafts if if_painted(sketch)}
        return painted | self._read(self._newest_first(FOLDER), Puzzle.parse)

    def _read_drafts(self) -> dict[str, Puzzle]:
        return self._read([*self._newest_first(DRAFTS), SINGLE_DRAFT], read_sketch)

    def _read(self, names: list[str], parse: Callable[[str], Puzzle]) -> dict[str, Puzzle]:
        puzzles = {}
        for name in names:
            try:
                if (text := self._files.read(name)) is not None:
                    puzzles[name] = parse(text)
            except (TextError, BoardError) as error:
                self._notices.faulty(PurePosixPath(name).name, str(error))
            except OSError:
                self._notices.unreadable(PurePosixPath(name).name)
        return puzzles

    def _newest_first(self, folder: str) -> list[str]:
        try:
            return _puzzle_files(self._files.names(folder))[::-1]
        except OSError:
            self._notices.unreadable(f"{folder}/")
            return []

    def _new_file(self, folder: str) -> str:
        """A name that sorts after the earlier ones, and that no other window will choose."""
        return f"{folder}/puzzle-{timestamp()}-{next(self._numbers):05}-{new_name()[:6]}.txt"


def _alike(one: Puzzle, other: Puzzle) -> bool:
    """Whether two puzzles differ in no more than their names, their pars and the room around them."""
    return (trimmed(one.board), one.note) == (trimmed(other.board), other.note)


def _puzzle_files(names: Iterable[str]) -> list[str]:
    # On a memory stick macOS puts a hidden twin, which is not text, beside each file.
    wanted = (name for name in names if PurePosixPath(name).match("[!.]*.txt"))
    return sorted(wanted, key=lambda name: PurePosixPath(name).stem)
