"""Which screen shows each destination. A screen opens only its own dialogs and pages itself.

Each part of the program is imported when it is first wanted, so that a start loads only what it shows.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from parlour.language import tr
from parlour.net.invitation import Invitation, check_code, server_url
from parlour.store.bookmarks import LessonInHand, PuzzleInHand
from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.store.seats import HeldSeat
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.ui.destinations import (
    Contest,
    Destination,
    Introduction,
    Place,
    Playtest,
    Rerun,
    Resume,
    Review,
    RoomVisit,
)
from parlour.ui.menus.launcher import Launcher
from parlour.ui.toolkit.screens import Navigator, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.war.choices import Choices
from parlour.war import Game


def screen_for(destination: Destination, navigator: Navigator, services: Services) -> Screen:
    """A new screen for a destination."""
    match destination:
        case Place.LAUNCHER:
            launcher = Launcher(navigator, services)
            services.data.fetch(services.data.seats.held, partial(_return_to_seat, launcher))
            return launcher
        case Game() | Rerun() | Resume(Save(game=WarRecord())) | Place.WAR_SETUP | Place.WAR_BY_HAND:
            return _war_screen(destination, navigator, services)
        case Place.SETTINGS | Place.BACKUP | Place.SCORES | Place.GAMES | Place.MODES | Place.LADDER:
            return _menu(destination, navigator, services)
        case Review() | Place.CHAIN_LESSONS | Place.PROGRESS | Place.PUZZLE_MAKER:
            return _coach_screen(destination, navigator, services)
        case RoomVisit() | Place.FRIEND:
            return _network_screen(destination, navigator, services)
    return _tetraswap_screen(destination, navigator, services)


def _return_to_seat(launcher: Screen, seat: HeldSeat | None) -> None:
    """A program that died in a room goes back there, unless it was started for something else."""
    if seat and launcher.on_top:
        with suppress(ValueError):  # The file may have been edited.
            invitation = Invitation(server_url(seat.url), check_code(seat.code))
            launcher.navigator.open(RoomVisit(invitation, may_open=False, returning=True))


def _war_screen(destination: Destination, navigator: Navigator, services: Services) -> Screen:
    from parlour.ui.war.screens.by_hand import HandScreen, new_hand_game
    from parlour.ui.war.screens.game import WarScreen
    from parlour.ui.war.screens.setup import SetupPage

    match destination:
        case Game():
            return WarScreen(navigator, services, destination)
        case Rerun(game):
            return WarScreen(navigator, services, game, rerun=True)
        case Resume(Save(game=WarRecord() as record) as save):
            screen = HandScreen if record.sitting.people else WarScreen
            return screen(navigator, services, Game(record.deal, record.rules), save, sitting=record.sitting)
        case Place.WAR_BY_HAND:
            return new_hand_game(navigator, services)
    return SetupPage(navigator, services, Choices(services.data))


def _tetraswap_screen(destination: Destination, navigator: Navigator, services: Services) -> Screen:
    from parlour.ui.tetraswap.screens.endless import NextPuzzle
    from parlour.ui.tetraswap.screens.intro import introduction
    from parlour.ui.tetraswap.screens.play import PlayScreen
    from parlour.ui.tetraswap.screens.puzzle import PuzzleScreen, resumed_puzzle
    from parlour.ui.tetraswap.screens.puzzle_list import PuzzleList
    from parlour.ui.tetraswap.screens.tutorial import VERSUS_COURSE, TutorialScreen, resumed_lesson
    from parlour.ui.tetraswap.screens.viewer import Viewer

    match destination:
        case Setup():
            return PlayScreen(navigator, services, Contest(destination))
        case Contest():
            return PlayScreen(navigator, services, destination)
        case Resume(Save(game=Recording() as recording, stakes=stakes, ghost=ghost) as save):
            return PlayScreen(
                navigator,
                services,
                Contest(recording, stakes.series, stakes.ladder, ghost, stakes.late),
                save,
            )
        case Introduction(contest):
            return introduction(navigator, services, contest)
        case Recording():
            return Viewer(navigator, services, destination)
        case Puzzle():
            return PuzzleScreen(navigator, services, [destination])
        case PuzzleInHand():
            return resumed_puzzle(navigator, services, destination)
        case LessonInHand(title):
            return resumed_lesson(navigator, services, title)
        case Playtest(puzzle):
            return PuzzleScreen(navigator, services, [puzzle], way_back=tr("Back to the maker"))
        case Place.PUZZLE:
            return PuzzleList(navigator, services)
        case Place.ENDLESS:
            return NextPuzzle(navigator, services)
        case Place.TUTORIAL:
            return TutorialScreen(navigator, services)
        case Place.VERSUS_LESSON:
            return TutorialScreen(navigator, services, course=VERSUS_COURSE)
    raise ValueError(f"no screen shows {destination}")


def _menu(place: Place, navigator: Navigator, services: Services) -> Screen:
    from parlour.ui.menus.backup import BackupPage
    from parlour.ui.menus.ladder import LadderPage
    from parlour.ui.menus.modes import ModesPage
    from parlour.ui.menus.scores import ScoresPage
    from parlour.ui.menus.settings import SettingsPage
    from parlour.ui.menus.stored_games import StoredGamesPage

    pages: dict[Place, Callable[[Navigator, Services], Screen]] = {
        Place.SETTINGS: SettingsPage,
        Place.BACKUP: BackupPage,
        Place.SCORES: ScoresPage,
        Place.GAMES: StoredGamesPage,
        Place.MODES: ModesPage,
        Place.LADDER: LadderPage,
    }
    return pages[place](navigator, services)


def _coach_screen(destination: Destination, navigator: Navigator, services: Services) -> Screen:
    from parlour.ui.tetraswap.coach.lessons_page import LessonsPage
    from parlour.ui.tetraswap.coach.maker_page import MakerPage
    from parlour.ui.tetraswap.coach.progress_page import ProgressPage
    from parlour.ui.tetraswap.coach.review_page import ReviewPage

    match destination:
        case Review(recording, seat):
            return ReviewPage(navigator, services, recording, seat, services.today().local)
        case Place.CHAIN_LESSONS:
            return LessonsPage(navigator, services)
        case Place.PROGRESS:
            return ProgressPage(navigator, services)
    return MakerPage(navigator, services)


def _network_screen(destination: Destination, navigator: Navigator, services: Services) -> Screen:
    from parlour.ui.menus.friend import FriendPage
    from parlour.ui.tetraswap.online.room_page import RoomPage

    if isinstance(destination, RoomVisit):
        return RoomPage(navigator, services, destination)
    return FriendPage(navigator, services)
