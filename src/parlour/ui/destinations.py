"""Where a screen, or the command line, can ask to go. `shell/navigation.py` knows the screen for each."""

from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from parlour.entropy import Today
from parlour.net.invitation import Invitation
from parlour.store.bookmarks import InHand
from parlour.store.games.library import Save
from parlour.store.games.stakes import Stakes
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.versus.outcome import Series
from parlour.war import Game


class Place(StrEnum):
    """A screen that needs to be given nothing. Each untimed mode has one, under the mode's own name."""

    LAUNCHER = auto()
    SETTINGS = auto()
    BACKUP = auto()
    SCORES = auto()
    GAMES = auto()
    WAR_SETUP = auto()
    WAR_BY_HAND = auto()
    MODES = auto()
    LADDER = auto()
    FRIEND = auto()
    VERSUS_LESSON = auto()
    PUZZLE = auto()
    TUTORIAL = auto()
    ENDLESS = auto()
    CHAIN_LESSONS = auto()
    PROGRESS = auto()
    PUZZLE_MAKER = auto()


class Contest(NamedTuple):
    """A timed game of Tetraswap, with its series, whether it counts for the ladder, and any ghost."""

    start: Setup | Recording  # A recording is played on from where it stops.
    series: Series = Series(first_to=1)  # the rounds before this one
    ladder: bool = False  # True if winning the series opens the next opponent
    ghost: Recording | None = None  # a game to race against
    late: bool = False  # True for a daily game that was begun after its day

    @property
    def setup(self) -> Setup:
        """The set-up of the game."""
        return self.start if isinstance(self.start, Setup) else self.start.setup

    @property
    def stakes(self) -> Stakes:
        """The series and the ladder, as a save keeps them."""
        return Stakes(*self.series, self.ladder, self.late)


def race(ghost: Recording, today: Today) -> Contest:
    """A race against a recording, on its board and with its pairs."""
    setup = replace(ghost.setup, players=(HUMAN,))
    # Only today's daily game is still open. Any other is now known, and so cannot be ranked.
    still_open = setup.daily == today.daily
    return Contest(setup if still_open else replace(setup, chosen=True, daily=None), ghost=ghost)


class Introduction(NamedTuple):
    """A game of Tetraswap that is explained before it starts."""

    contest: Contest


class Resume(NamedTuple):
    """A saved game of either kind, to go on with."""

    save: Save


class Rerun(NamedTuple):
    """A finished game of War, to be watched without being stored a second time."""

    game: Game


class Review(NamedTuple):
    """A timed game of Tetraswap, to learn from. Without a `seat`, it is the player's own side."""

    recording: Recording
    seat: int | None = None


class Playtest(NamedTuple):
    """The puzzle in the maker, to be tried before going back there."""

    puzzle: Puzzle


class RoomVisit(NamedTuple):
    """A room on a server. The level, the seed and the options count only if this visit opens it."""

    invitation: Invitation
    may_open: bool
    player: str = HUMAN
    level: int = 1
    seed: int | None = None
    first_to: int | None = 2  # the rounds to win. None plays on without end.
    head_start: int = 0
    ready: bool = False  # True if the player is ready for their first round at once
    returning: bool = False  # True if it is only to take back a seat, after the program was restarted


class Opening(NamedTuple):
    """A text or a file from the command line, which leads wherever pasting or dropping it would."""

    source: str | Path


# A game or a set-up is played, a recording is watched, and a puzzle is solved.
Destination = (
    Place
    | Game
    | Setup
    | Recording
    | Puzzle
    | Contest
    | Introduction
    | Resume
    | InHand
    | Rerun
    | Review
    | Playtest
    | RoomVisit
)
