"""Joining a game: taking an invitation, and entering its room."""

from collections.abc import Callable
from functools import partial

from typing_extensions import override

from parlour.link_check import LinkError
from parlour.net.invitation import LONGEST_MESSAGE, Invitation, RoomLink, can_dial, check_code, server_url
from parlour.ui.contents import contents_of
from parlour.ui.destinations import RoomVisit
from parlour.ui.tetraswap.online.room_panels import notice_panel
from parlour.ui.toolkit.input import Pasted
from parlour.ui.toolkit.screens import Dialog, Navigator, Page, Screen, TextEntry
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget
from parlour.words import visible

PAGE_SIZE = 820, 480
ADDRESS_KEYS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.:/-"
BY_CAMERA = "Open your friend's link", "Scan its QR code with your camera, or enter the link or the code."
BY_HAND = (
    "Ask your friend to invite you",
    "Their room shows a link, or an address and a code.",
)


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
        message = (
            f"A page that came over https cannot reach {invitation.address}, which has no encryption. "
            f"Open that server's own page instead: {invitation.link()}"
        )
        navigator.push(Dialog(navigator, services, "Out of reach", [Button("Close", navigator.pop)], message))
    elif ask_first:
        buttons = [
            Button("Join", lambda: navigator.open(visit, instead_of=navigator.top), strong=True),
            Button("Cancel", navigator.pop),
        ]
        message = (
            f"The room is on the server {invitation.address}, which will see your name and your address."
        )
        navigator.push(Dialog(navigator, services, "Join this room?", buttons, message))
    else:
        navigator.open(visit)


def ask_for_address(screen: Screen, prompt: str, text: str, accept: Callable[[str], object]) -> None:
    """Ask for an address, a code or both. `accept` may raise `ValueError` with the end of a sentence."""

    def accept_or_explain(text: str) -> None:
        try:
            accept(text)
        except LinkError:
            raise
        except ValueError as error:
            raise ValueError(f"That will not do: {error}.") from error

    navigator, services = screen.navigator, screen.services
    entry = TextEntry(
        navigator, services, prompt, text, LONGEST_MESSAGE, accept_or_explain, ADDRESS_KEYS, capitals=False
    )
    navigator.push(entry)


class JoinPage(Screen):
    """The page on which a player types or pastes an invitation."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._last_tried: Invitation | None = None  # It is offered again, so that a slip is easy to correct.
        self._after_dialog: Callable[[], object] | None = None

    @override
    def compose(self) -> Widget:
        last = self._last_tried
        return Page(
            self,
            "Join a game",
            notice_panel("then", *(BY_HAND if self.services.network.can_host else BY_CAMERA)),
            Button("Correct the last invitation", partial(self._ask_for_invitation, str(last)), "pencil")
            if last
            else None,
            Button("Type or paste an invitation", self._ask_for_invitation, "keyboard", strong=True),
            largest=PAGE_SIZE,
        )

    def join(self, link: RoomLink) -> None:
        """Go to a room. The player comes back here if its code was wrong."""
        self._last_tried = link.invitation
        join_room(self.navigator, self.services, link)

    def take_invitation(self, text: str) -> None:
        """Put pasted text in the field for an invitation, where it can still be corrected."""
        self._ask_for_invitation()
        self.navigator.top.handle(Pasted(text))

    @override
    def update(self, seconds: float) -> bool:
        """Go to the room that was chosen, now that the dialog has closed."""
        action, self._after_dialog = self._after_dialog, None
        if action:
            action()
        return action is not None

    def _ask_for_invitation(self, text: str = "") -> None:
        server = usual_server(self.services)
        prompt = "The link, or just the code" if server else "The link, or the address and the code"
        ask_for_address(self, prompt, text, partial(self._accept, server))

    def _accept(self, server: str, text: str) -> None:
        """Take a whole invitation, or a code alone if it is known which `server` that is for."""
        code, contents = "".join(visible(text).split()), contents_of(text, server)
        if server and code.isalnum():
            link = RoomLink(Invitation(server_url(server), check_code(code)), elsewhere=False)
        elif isinstance(contents, RoomLink):
            link = contents
        elif isinstance(contents, LinkError):
            raise contents
        else:
            link = RoomLink(Invitation.parse(text), elsewhere=False)
        self._after_dialog = partial(self.join, link)
