"""Which screen shows each destination. A screen opens only its own dialogs and pages itself."""

from collections.abc import Callable
from datetime import date
from functools import partial

from parlour.store.formats.war_records import WarRecord
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.ui.destinations import (
    Contest,
    Destination,
    Introduction,
    Place,
    Rerun,
    Resume,
    Review,
    RoomVisit,
)
from parlour.ui.menus.ladder import LadderPage
from parlour.ui.menus.launcher import Launcher
from parlour.ui.menus.modes import ModesPage
from parlour.ui.menus.scores import ScoresPage
from parlour.ui.menus.settings import SettingsPage
from parlour.ui.menus.stored_games import StoredGamesPage
from parlour.ui.tetraswap.screens.intro import introduction
from parlour.ui.tetraswap.screens.play import PlayScreen
from parlour.ui.tetraswap.screens.puzzle import PuzzleScreen
from parlour.ui.tetraswap.screens.puzzle_list import PuzzleList
from parlour.ui.tetraswap.screens.tutorial import VERSUS_COURSE, TutorialScreen
from parlour.ui.tetraswap.screens.viewer import Viewer
from parlour.ui.toolkit.screens import Screen, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.war.choices import Choices
from parlour.ui.war.screens.game import WarScreen
from parlour.ui.war.screens.setup import SetupPage
from parlour.war import Game


def local_day() -> int:
    """Today, as practice numbers its days. A screen is told this, since it reads no clock."""
    return date.today().toordinal()


def screen_for(destination: Destination, stack: ScreenStack, services: Services, choices: Choices) -> Screen:
    """A new screen for a destination. `choices` keeps War's chosen cards while the program runs."""
    match destination:
        case Game():
            return WarScreen(stack, services, destination)
        case Rerun(game):
            return WarScreen(stack, services, game, rerun=True)
        case Resume(save):
            if isinstance(save.game, WarRecord):
                return WarScreen(stack, services, Game(save.game.deal, save.game.rules), save)
            return PlayScreen(
                stack, services, Contest(save.game, save.stakes.series, save.stakes.ladder), save
            )
        case Setup():
            return PlayScreen(stack, services, Contest(destination))
        case Contest():
            return PlayScreen(stack, services, destination)
        case Introduction(contest):
            return introduction(stack, services, contest)
        case Recording():
            return Viewer(stack, services, destination)
        case Puzzle():
            return PuzzleScreen(stack, services, [destination])
    places: dict[Place, Callable[[ScreenStack, Services], Screen]] = {
        Place.LAUNCHER: Launcher,
        Place.SETTINGS: SettingsPage,
        Place.SCORES: ScoresPage,
        Place.GAMES: StoredGamesPage,
        Place.WAR_SETUP: partial(SetupPage, choices=choices),
        Place.PUZZLE: PuzzleList,
        Place.TUTORIAL: TutorialScreen,
        Place.VERSUS_LESSON: partial(TutorialScreen, course=VERSUS_COURSE),
        Place.MODES: ModesPage,
        Place.LADDER: LadderPage,
    }
    if isinstance(destination, Place) and destination in places:
        return places[destination](stack, services)
    return _coach_or_network_screen(destination, stack, services)


def _coach_or_network_screen(destination: Destination, stack: ScreenStack, services: Services) -> Screen:
    """These two extras are large, so they are imported here, where they do not delay every start."""
    from parlour.ui.menus.friend import FriendPage
    from parlour.ui.tetraswap.coach.maker_page import MakerPage
    from parlour.ui.tetraswap.coach.practice_page import PracticePage
    from parlour.ui.tetraswap.coach.progress_page import ProgressPage
    from parlour.ui.tetraswap.coach.review_page import ReviewPage
    from parlour.ui.tetraswap.online.room_page import RoomPage

    match destination:
        case Review(recording, seat):
            return ReviewPage(stack, services, recording, seat, local_day())
        case Place.PRACTICE:
            return PracticePage(stack, services, local_day())
        case Place.PROGRESS:
            return ProgressPage(stack, services)
        case Place.PUZZLE_MAKER:
            return MakerPage(stack, services)
        case Place.FRIEND:
            return FriendPage(stack, services)
        case RoomVisit():
            return RoomPage(stack, services, destination)
    raise ValueError(f"no screen shows {destination}")
