"""The puzzles that ship with the program."""

from parlour import res
from parlour.store.text import read_text
from parlour.tetraswap.puzzles.puzzle import Puzzle


def built_in() -> list[Puzzle]:
    """The program's puzzles in teaching order, which is the order of their files' names."""
    # On a memory stick macOS puts a hidden twin, which is not text, beside each file.
    paths = sorted((res.FOLDER / "puzzles").glob("[!.]*.txt"))
    return [Puzzle.parse(read_text(path)) for path in paths]
