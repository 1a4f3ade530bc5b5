"""Opening a file that was dropped on the window: a recording, a puzzle or a deck."""

import re
from pathlib import Path

from parlour.store.formats.recordings import RecordingError, looks_like_recording, read_recording
from parlour.store.text import TextError, read_text
from parlour.tetraswap.board import BoardError
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.ui.destinations import Destination, Place
from parlour.ui.toolkit.input import Dropped
from parlour.ui.toolkit.screens import ScreenStack
from parlour.ui.toolkit.widgets import Toasts
from parlour.ui.war.screens.setup import SetupPage
from parlour.war import DeckError, parse_deck
from parlour.words import visible

_BOARD_ROW = r"(?i)[.\s]*[RGBYP][RGBYP.\s]*(/|#|$)"  # No card is spelled with these letters.


def open_file(path: Path, stack: ScreenStack, toasts: Toasts) -> None:
    """Go to the screen for a file. A faulty file gets a notice instead, and so ends no game."""
    try:
        if looks_like_recording(path) or not isinstance(stack.top, SetupPage):
            destination = _destination(path, check_deck=len(stack.screens) > 1)
            stack.go_home()
            stack.open(destination)
        if isinstance(stack.top, SetupPage):
            stack.top.handle(Dropped(path))
    except (RecordingError, BoardError, DeckError) as error:
        toasts.add(f"{path.name}: {error}")
    except TextError as error:
        toasts.add(f"{path.name} {error}")


def _destination(path: Path, check_deck: bool) -> Destination:
    """A faulty text could be meant as a board or a deck, so its looks decide which fault is told."""
    if looks_like_recording(path):
        return read_recording(path)
    text = read_text(path)
    if any(re.match(_BOARD_ROW, line) for line in visible(text).splitlines()):
        return Puzzle.parse(text)
    if check_deck:  # From the launcher there is no game to lose, and the set-up page explains a fault best.
        parse_deck(text)
    return Place.WAR_SETUP
