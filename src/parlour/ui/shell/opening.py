"""Opening whatever was pasted or dropped on the window. Anything faulty gets a notice, and ends no game."""

from functools import partial
from pathlib import Path

from parlour.language import tr
from parlour.net.invitation import RoomLink
from parlour.store.formats.links import DailyGame, NewerLinkError
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.contents import BackupFile, Contents, DeckText, complaint, contents_of
from parlour.ui.destinations import Place
from parlour.ui.menus.backup import offer_restore
from parlour.ui.menus.modes import start_daily_game, start_game
from parlour.ui.tetraswap.daily.challenge import ChallengeDialog, can_be_raced
from parlour.ui.tetraswap.online.joining import join_room, usual_server
from parlour.ui.tetraswap.online.room_page import RoomPage
from parlour.ui.toolkit.screens import Navigator, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button
from parlour.ui.war.screens.setup import SetupPage
from parlour.war import Game
from parlour.words import plain


def open_anything(source: str | Path, navigator: Navigator, services: Services) -> None:
    """Go to the screen for a text or a file. A file is read in the background."""
    read = partial(contents_of, source, usual_server(services))
    if isinstance(source, Path):
        services.data.fetch(read, partial(_show, navigator, services, plain(source.name)))
        return
    _show(navigator, services, tr("The pasted text"), contents := read())
    if isinstance(contents, NewerLinkError):
        services.platform.upgrade(source.rpartition("#")[2])


def _show(navigator: Navigator, services: Services, origin: str, contents: Contents) -> None:
    if not navigator.screens:
        return
    top = navigator.top
    room = next((screen for screen in navigator.screens if isinstance(screen, RoomPage)), None)
    if isinstance(top, SetupPage) and isinstance(contents, DeckText):  # That page explains a fault best.
        top.take_deck(contents.text, origin)
    elif fault := complaint(contents, origin):
        services.toasts.add(fault)
    elif isinstance(contents, BackupFile):
        offer_restore(navigator, services, contents.path)
    elif room:
        _show_in_place_of(room, origin, contents)
    elif isinstance(contents, Recording) and can_be_raced(contents):
        navigator.push(
            ChallengeDialog(navigator, services, contents, partial(start_game, navigator, services.settings))
        )
    else:
        navigator.go_home()  # This saves any game in play.
        _open(navigator, services, origin, contents)


def _show_in_place_of(room: RoomPage, origin: str, contents: Contents) -> None:
    """What the player asks for comes first. They are asked only if they have got into the room by now."""
    navigator, services, session = room.navigator, room.services, room.stay.session
    same_room = isinstance(contents, RoomLink) and contents.invitation == room.invitation

    def leave_and_show() -> None:
        navigator.go_home()
        _show(navigator, services, origin, RoomLink(room.invitation) if same_room else contents)

    if not (session and session.welcome) or session.ended:
        leave_and_show()
    elif not same_room:
        playing = session.seat is not None and not session.between_rounds
        message = tr("The round in play will be called off.") if playing else ""
        answers = Button(tr("Stay here"), strong=True), Button(tr("Leave, and open it"), leave_and_show)
        ask(navigator, tr("Leave the room?"), *answers, message=message)


def _open(navigator: Navigator, services: Services, origin: str, contents: Contents) -> None:
    match contents:
        case DailyGame():
            start_daily_game(navigator, services)
        case Game() | Puzzle() | Recording():
            navigator.open(contents)
        case RoomLink():
            join_room(navigator, services, contents)
        case DeckText():
            navigator.open(Place.WAR_SETUP)
            _show(navigator, services, origin, contents)
