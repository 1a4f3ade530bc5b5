"""Opening a file that was dropped on the window: a recording, a puzzle or a deck."""

import os
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from parlour.store.formats.recordings import RecordingError, looks_like_recording, read_recording
from parlour.store.text import TextError, read_text
from parlour.tetraswap.board import BoardError
from parlour.tetraswap.modes import ruleset_of
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.destinations import Destination, Place, race
from parlour.ui.tetraswap.names import match_name
from parlour.ui.toolkit.old_screens import Dialog, ScreenStack
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.services import Services
from parlour.ui.war.screens.setup import SetupPage
from parlour.war import DeckError, parse_deck
from parlour.words import uncommented, visible

_BOARD_ROW = r"(?i)[.\s]*[RGBYP][RGBYPS.\s]*(/|$)"  # No card starts with these letters.


class DeckFile(NamedTuple):
    """A text that is meant as a deck, and what is wrong with it, if anything."""

    text: str
    fault: DeckError | None = None


Contents = Recording | Puzzle | DeckFile | ValueError  # the last for any other faulty file


def open_file(path: Path, stack: ScreenStack, services: Services) -> None:
    """Read a file in the background, then go to its screen. A faulty one gets a notice, and ends no game."""
    services.data.fetch(partial(_read, path), partial(_show, path, stack, services))


def _show(path: Path, stack: ScreenStack, services: Services, contents: Contents) -> None:
    if not stack.screens:
        return
    if isinstance(contents, Recording) and contents.result.finished and ruleset_of(contents.setup).time_limit:
        _offer_race(contents, stack, services)
    elif isinstance(contents, Recording | Puzzle):
        _go_to(contents, stack)
    elif isinstance(contents, DeckFile):
        _offer_deck(contents, path.name, stack, services)
    else:
        services.toasts.add(f"{path.name}{'' if isinstance(contents, TextError) else ':'} {contents}")


def _offer_deck(deck: DeckFile, name: str, stack: ScreenStack, services: Services) -> None:
    """The set-up page explains a faulty deck best, so it is used unless that would end a game."""
    if not isinstance(stack.top, SetupPage):
        if deck.fault and len(stack.screens) > 1:
            services.toasts.add(f"{name}: {deck.fault}")
            return
        _go_to(Place.WAR_SETUP, stack)
    assert isinstance(stack.top, SetupPage)
    stack.top.take_deck(deck.text, name)


def _offer_race(recording: Recording, stack: ScreenStack, services: Services) -> None:
    buttons = [
        Button("Race it", partial(_go_to, race(recording, services.today()), stack), "play", strong=True),
        Button("Watch it", partial(_go_to, recording, stack)),
        Button("Not now", stack.pop),
    ]
    message = (
        f"{recording.result.tallies[0].score:,} points. Can you do better, with the same board and pairs?"
    )
    stack.push(Dialog(stack, services.sound, match_name(recording.setup), buttons, message))


def _go_to(destination: Destination, stack: ScreenStack) -> None:
    stack.go_home()
    stack.open(destination)


def _read(path: Path) -> Contents:
    try:
        if looks_like_recording(path):
            return read_recording(path)
        if os.path.exists(path) and not path.is_file():  # noqa: PTH110 (Path's own method can raise)
            return TextError("is not an ordinary file")
        return _parse(read_text(path))
    except (RecordingError, TextError) as error:
        return error


def _parse(text: str) -> Contents:
    """A text that is neither a board nor a deck is blamed as whichever most of its lines look like."""
    try:
        return Puzzle.parse(text)
    except BoardError as board_error:
        try:
            parse_deck(text)
        except DeckError as deck_error:
            lines = [line for line in map(uncommented, visible(text).splitlines()) if line.strip()]
            rows = [line for line in lines if re.match(_BOARD_ROW, line)]
            return board_error if rows and 2 * len(rows) >= len(lines) else DeckFile(text, deck_error)
    return DeckFile(text)
