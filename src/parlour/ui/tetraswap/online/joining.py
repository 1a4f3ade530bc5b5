"""Joining a game: taking an invitation, and entering its room."""

from collections.abc import Callable

from parlour.language import tr
from parlour.link_check import LinkError
from parlour.net.invitation import LONGEST_MESSAGE, Invitation, RoomLink, can_dial, check_code, server_url
from parlour.ui.contents import contents_of
from parlour.ui.destinations import RoomVisit
from parlour.ui.toolkit.screens import Navigator, Screen, TextEntry, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button
from parlour.words import visible

ADDRESS_KEYS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.:/-"


def ask_for_address(screen: Screen, prompt: str, text: str, accept: Callable[[str], object]) -> None:
    """Ask for an address, a code or both. `accept` may raise `ValueError` with the end of a sentence."""

    def check(text: str) -> None:
        try:
            accept(text)
        except LinkError:  # Its message is a whole sentence.
            raise
        except ValueError as error:
            raise ValueError(tr("That will not do: {reason}.", reason=error)) from error

    navigator, services = screen.navigator, screen.services
    entry = TextEntry(navigator, services, prompt, text, LONGEST_MESSAGE, check, ADDRESS_KEYS, capitals=False)
    navigator.push(entry)


def typed_invitation(text: str, server: str) -> RoomLink:
    """The room that a player has typed. A code alone is for the `server`, if any. Raises `ValueError`."""
    code, contents = "".join(visible(text).split()), contents_of(text, server)
    if server and code.isalnum():
        return RoomLink(Invitation(server_url(server), check_code(code)))
    if isinstance(contents, LinkError):
        raise contents
    return contents if isinstance(contents, RoomLink) else RoomLink(Invitation.parse(text))


def join_room(navigator: Navigator, services: Services, link: RoomLink) -> None:
    """Go to the room of a link or an invitation. The player first sees any server that they do not expect."""
    ask_first = link.elsewhere and link.invitation.url != services.network.own_server
    enter_room(navigator, services, RoomVisit(link.invitation, may_open=False), ask_first=ask_first)


def usual_server(services: Services) -> str:
    """The address of the server on which this program opens rooms, if it has one."""
    return services.network.own_server or services.settings.server


def enter_room(
    navigator: Navigator, services: Services, visit: RoomVisit, *, ask_first: bool = False
) -> None:
    """Go to a room, or say why this page cannot. With `ask_first`, the player first sees its server."""
    invitation = visit.invitation
    if not can_dial(services.network.page_url, invitation.url):
        message = tr(
            "A page that came over https cannot reach {address}, which has no encryption. "
            "Open that server's own page instead: {link}",
            address=invitation.address,
            link=invitation.link(),
        )
        ask(navigator, tr("Out of reach"), Button(tr("Close")), message=message)
    elif ask_first:
        join = Button(tr("Join"), lambda: navigator.open(visit), strong=True)
        message = tr(
            "The room is on the server {address}, which will see your name and your address.",
            address=invitation.address,
        )
        ask(navigator, tr("Join this room?"), join, Button(tr("Cancel")), message=message)
    else:
        navigator.open(visit)
