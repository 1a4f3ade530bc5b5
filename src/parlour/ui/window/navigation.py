"""Which screen shows what the command line, or a dropped file, asks for."""

import re
from pathlib import Path

from parlour.store.formats.recordings import RecordingError, looks_like_recording, read_recording
from parlour.store.text import TextError, read_text
from parlour.tetraswap.board import BoardError
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.ui import screens
from parlour.ui.menus.launcher import Launcher
from parlour.ui.toolkit.screens.stage import Stage
from parlour.war import DeckError, Game, parse_deck
from parlour.words import visible

Destination = Game | Setup | Recording | Puzzle | str | None

_BOARD_ROW = r"(?i)[.\s]*[RGBYP][RGBYP.\s]*(/|#|$)"  # no card is spelled with these letters


def go_to(stage: Stage, destination: Destination) -> None:
    """Open a screen over the launcher, or with None the launcher alone. A game in play is saved first."""
    if not stage.screens:
        stage.push(Launcher(stage))
    else:
        stage.go_home()
    match destination:
        case Game():
            stage.push(screens.WarScreen(stage, destination))
        case Setup():
            stage.push(screens.PlayScreen(stage, destination))
        case Recording():
            stage.push(screens.Viewer(stage, destination))
        case Puzzle():
            stage.push(screens.PuzzleScreen(stage, [destination]))
        case "puzzle":
            stage.push(screens.PuzzleList(stage))
        case "tutorial":
            stage.push(screens.TutorialScreen(stage))


def open_file(stage: Stage, path: Path) -> None:
    """Open a dropped file: a recording, a puzzle or a deck."""
    try:
        if looks_like_recording(path):
            go_to(stage, read_recording(path))
        elif isinstance(stage.top, screens.SetupPage):
            stage.top.take_file(path)
        else:
            _open_text(stage, path)
    except RecordingError as error:
        stage.toasts.add(f"{path.name}: {error}")
    except TextError as error:
        stage.toasts.add(f"{path.name} {error}")


def _open_text(stage: Stage, path: Path) -> None:
    """A faulty file could be meant as either, so its looks decide whose fault is told. It ends no game."""
    text = read_text(path)
    try:
        if any(re.match(_BOARD_ROW, line) for line in visible(text).splitlines()):
            go_to(stage, Puzzle.parse(text))
            return
        if len(stage.screens) > 1:
            parse_deck(text)
    except (BoardError, DeckError) as error:
        stage.toasts.add(f"{path.name}: {error}")
        return
    stage.go_home()
    assert isinstance(stage.top, Launcher)
    stage.top.war.open_setup().take_file(path)
