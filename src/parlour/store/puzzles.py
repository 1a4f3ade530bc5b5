"""Puzzle files: those that ship with the program, those that the player has saved, and the maker's draft."""

from functools import partial
from pathlib import Path

from parlour import res
from parlour.store.files import set_aside, write_whole
from parlour.store.notices import Notices
from parlour.store.text import TextError, read_text
from parlour.store.worker import Worker
from parlour.tetraswap.board import BoardError
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import Draft, puzzle_text


def built_in() -> list[Puzzle]:
    """The program's puzzles in teaching order, which is the order of their files' names."""
    return [Puzzle.parse(read_text(path)) for path in _puzzle_files(res.FOLDER / "puzzles")]


class OwnPuzzles:
    """The player's saved puzzles, and the one that they are making. Trouble with the disk becomes a notice.

    The maker just changes the `draft`. `PlayerData` calls `keep_draft` on every frame, which writes it.
    """

    def __init__(self, data_folder: Path, notices: Notices, worker: Worker) -> None:
        self.folder = data_folder / "puzzles"
        self._draft_path = data_folder / "puzzle-draft.txt"
        self._notices, self._worker = notices, worker
        self._draft: Draft | None = None  # None until the maker is first opened
        self._kept: Puzzle | None = None  # the draft as it was last read, or handed to the worker
        self._failing = False  # True if the last write of the draft failed

    def saved(self) -> list[Puzzle]:
        """Read the puzzles in the `folder`, the last name first, which is the newest: a job for `fetch`."""
        return list(dict.fromkeys(self._read_saved().values()))  # One that was saved twice is listed once.

    def delete(self, puzzle: Puzzle) -> None:
        """Remove every file in the `folder` that holds a puzzle, in the background."""
        self._worker.start(partial(self._remove_files, puzzle))

    def draft(self) -> Draft:
        """The maker's one draft. The first call waits for its file, so that no stroke can come before it."""
        if not self._draft:
            self._draft = self._read_draft()
            self._kept = self._draft.sketch
        return self._draft

    def keep_draft(self) -> None:
        """Write the draft in the background, if it has changed."""
        if self._draft and (sketch := self._draft.sketch) != self._kept:
            self._kept = sketch
            self._worker.start(partial(self._write_draft, sketch))

    def retry(self) -> None:
        """If the draft could not be written, have the next `keep_draft` try again."""
        if self._failing:
            self._kept = None

    def _read_saved(self) -> dict[Path, Puzzle]:
        try:
            paths = _puzzle_files(self.folder) if self.folder.exists() else []
        except OSError:
            self._notices.unreadable(self.folder)
            return {}
        puzzles = {}
        for path in reversed(paths):
            try:
                puzzles[path] = Puzzle.parse(read_text(path))
            except (TextError, BoardError) as error:
                self._notices.tell(f"{path.name} is not listed: {error}.")
        return puzzles

    def _remove_files(self, puzzle: Puzzle) -> None:
        for path in [path for path, saved in self._read_saved().items() if saved == puzzle]:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                self._notices.tell(f"{path.name} could not be deleted: {error.strerror}.")

    def _read_draft(self) -> Draft:
        path = self._draft_path
        try:
            try:
                return Draft(Puzzle.parse(read_text(path))) if path.is_file() else Draft()
            except (TextError, BoardError):
                self._notices.damaged(path, set_aside(path, "damaged"))
        except OSError:
            self._notices.unreadable(path)
        return Draft()

    def _write_draft(self, sketch: Puzzle) -> None:
        """An empty board is no puzzle, and so is kept as no file."""
        try:
            if any(sketch.board.columns):
                self._draft_path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self._draft_path, puzzle_text(sketch).encode())
            else:
                self._draft_path.unlink(missing_ok=True)
        except OSError as error:
            if not self._failing:
                self._notices.not_saved("The puzzle that you are making", error)
            self._failing = True
        else:
            self._failing = False


def _puzzle_files(folder: Path) -> list[Path]:
    # On a memory stick macOS puts a hidden twin, which is not text, beside each file.
    paths = (path for path in folder.iterdir() if path.match("[!.]*.txt") and path.is_file())
    return sorted(paths, key=lambda path: path.stem)
