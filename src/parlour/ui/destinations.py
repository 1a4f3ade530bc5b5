"""Where a screen, or the command line, can ask to go. `window/navigation.py` knows the screen for each."""

from enum import StrEnum, auto
from typing import NamedTuple

from parlour.store.games.library import Save
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.war import Game


class Place(StrEnum):
    """A screen that needs to be given nothing. Each untimed mode has one, under the mode's own name."""

    LAUNCHER = auto()
    SETTINGS = auto()
    SCORES = auto()
    GAMES = auto()
    WAR_SETUP = auto()
    PUZZLE = auto()
    TUTORIAL = auto()


class Introduction(NamedTuple):
    """A game of Tetraswap that is explained before it starts."""

    setup: Setup


class Resume(NamedTuple):
    """A saved game of either kind, to go on with."""

    save: Save


class Rerun(NamedTuple):
    """A finished game of War, to be watched without being stored a second time."""

    game: Game


# A game or a set-up is played, a recording is watched, and a puzzle is solved.
Destination = Place | Game | Setup | Recording | Puzzle | Introduction | Resume | Rerun
