"""What ships with the program: pictures, sounds, example decks and puzzles."""

from pathlib import Path

FOLDER = Path(__file__).parent
