"""Joining a game: taking an invitation, and entering its room."""

from collections.abc import Callable
from functools import partial

from typing_extensions import override

from parlour.net.invitation import (
    LONGEST_MESSAGE,
    Invitation,
    RoomLink,
    can_dial,
    check_code,
    server_url,
)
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


def accept_invitation(navigator: Navigator, services: Services, text: str) -> bool:
    """Go to the room that a link or a message invites the player to, and say whether it did invite them."""
    link = RoomLink.find(text, services.network.page_url)
    invitation = link.invitation if link else Invitation.find(text)
    if invitation:
        visit = RoomVisit(invitation, may_open=False)
        enter_room(navigator, services, visit, ask_first=bool(link and link.elsewhere))
    return invitation is not None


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
        except ValueError as error:
            raise ValueError(f"That will not do: {error}.") from error

    navigator, services = screen.navigator, screen.services
    navigator.push(
        TextEntry(
            navigator,
            services,
            prompt,
            text,
            LONGEST_MESSAGE,
            accept_or_explain,
            ADDRESS_KEYS,
            capitals=False,
        )
    )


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
        code = "".join(visible(text).split())
        if server and code.isalnum():
            self._last_tried = Invitation(server_url(server), check_code(code))
        else:
            self._last_tried = Invitation.parse(text)
        visit, link = RoomVisit(self._last_tried, may_open=False), RoomLink.find(text)
        ask_first = bool(link and link.elsewhere)
        self._after_dialog = partial(enter_room, self.navigator, self.services, visit, ask_first=ask_first)
