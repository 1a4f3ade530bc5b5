"""Puzzle files: those that ship with the program, and a player's own."""

from pathlib import Path

from parlour import res
from parlour.store.text import read_text
from parlour.tetraswap.puzzle import Puzzle


def built_in() -> list[Puzzle]:
    """The program's puzzles in teaching order, which is the order of their files' names."""
    # On a memory stick macOS puts a hidden twin, which is not text, beside each file.
    return [load(path) for path in sorted((res.FOLDER / "puzzles").glob("[!.]*.txt"))]


def load(path: Path) -> Puzzle:
    """The puzzle in a file. Raises `TextError` or `BoardError`, whose messages leave the file unnamed."""
    return Puzzle.parse(read_text(path))
