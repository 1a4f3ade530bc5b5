"""Which screen shows what the command line, or a dropped file, asks for."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from parlour.store import puzzles
from parlour.store.recordings import RecordingError, looks_like_recording, read_recording
from parlour.store.text import TextError, read_text
from parlour.tetraswap.board import BoardError
from parlour.tetraswap.puzzle import Puzzle
from parlour.tetraswap.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.ui import screens
from parlour.ui.kit.stage import Stage
from parlour.ui.launcher import Launcher
from parlour.war import Game

Destination = Game | Setup | Recording | Puzzle | Literal["puzzle", "tutorial"] | None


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
        elif _meant_as_puzzle(stage, path):
            go_to(stage, puzzles.load(path))
        else:
            _war_setup(stage).take_file(path)
    except (RecordingError, BoardError) as error:
        stage.toasts.add(f"{path.name}: {error}")
    except TextError as error:
        stage.toasts.add(f"{path.name} {error}")


def _meant_as_puzzle(stage: Stage, path: Path) -> bool:
    """A faulty file could be either, so the screen in use decides whose error is shown."""
    if any(isinstance(screen, screens.SetupPage) for screen in stage.screens):
        return False
    text = read_text(path)
    with suppress(BoardError):
        return bool(Puzzle.parse(text))
    return any(isinstance(screen, screens.PuzzleList | screens.PuzzleScreen) for screen in stage.screens)


def _war_setup(stage: Stage) -> "screens.SetupPage":
    stage.go_home()
    assert isinstance(stage.top, Launcher)
    return stage.top.war.open_setup()
