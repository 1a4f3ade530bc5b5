"""What ships with the program: pictures, sounds, example decks and puzzles."""

from pathlib import Path

FOLDER = Path(__file__).parent
# `parlour web` builds the browser's version here. It is never committed, so a copy may not have it.
SITE = FOLDER / "site"
