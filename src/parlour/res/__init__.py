"""What ships with the program: pictures, sounds, example decks, puzzles and translations."""

from pathlib import Path

FOLDER = Path(__file__).parent
# `parlour web` builds the browser's version here. It is never committed, so a copy may not have it.
SITE = FOLDER / "site"


def catalogue(language: str) -> Path:
    """The file of a language's compiled messages. English has none."""
    return FOLDER / "languages" / f"{language}.mo"
