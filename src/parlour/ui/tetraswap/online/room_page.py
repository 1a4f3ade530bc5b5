"""A room while no round is on show: connecting, waiting for a friend, or why the visit has ended."""

from functools import partial

from parlour.net.client.round import NetworkRound
from parlour.net.client.session import RoomSession
from parlour.net.invitation import Invitation
from parlour.net.network import Hosting
from parlour.net.protocol import Identity, Terms
from parlour.net.reasons import EXPLANATIONS
from parlour.ui.destinations import RoomVisit
from parlour.ui.tetraswap.online.drawing import draw_invitation, draw_notice, draw_seats
from parlour.ui.tetraswap.online.match_screen import OnlineMatchScreen
from parlour.ui.tetraswap.online.wording import seat_label
from parlour.ui.toolkit.graphics import REST, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.services import Services

SEATS_HEIGHT = 84  # units


class RoomPage(Page):
    """It owns the session, and any server inside the program. Each round is a screen over it."""

    largest = 820, 600
    runs_covered = True

    def __init__(
        self, stack: ScreenStack, services: Services, visit: RoomVisit, hosting: Hosting | None = None
    ) -> None:
        super().__init__(stack, services)
        self._visit, self._hosting = visit, hosting
        urls = hosting.public_urls if hosting else [visit.invitation.url]
        self._invitations = [Invitation(url, visit.invitation.code) for url in urls]
        self._copy = Button("Copy the invitation", self._copy_invitation, strong=True)
        self._retry = Button("Try again", self._connect, strong=True)
        self._shown_round: NetworkRound | None = None
        self._shown_state: object = None
        self._connect()

    @property
    def title(self) -> str:
        """Such as `Tetraswap: 192.168.1.20/K7M2QX (waiting)`."""
        state = "closed" if self.session.ended else "waiting" if self.session.connected else "connecting"
        return f"Tetraswap: {self._invitations[0]} ({state})"

    def load(self) -> None:
        """Choose the heading and the buttons for how the visit stands."""
        session = self.session
        if session.ended:
            self.heading = "The game has ended" if session.welcome else "You could not join"
            self.buttons = [] if session.welcome or self._hosting else [self._retry]
        elif session.welcome:
            self.heading = "You have opened a room" if session.welcome.opened else "You are in the room"
            self.buttons = [self._copy]
        else:
            self.heading, self.buttons = "Play a friend", []

    def update(self, seconds: float) -> bool:
        """Keep the session going, whatever is on show, and open each round as it starts."""
        session = self.session
        session.update(seconds)
        if session.status and session.round and session.round is not self._shown_round:
            if session.seat is None and not self._shown_round:
                self.services.toasts.add("Both seats are taken, so you are watching.")
            self._shown_round = session.round
            self.stack.return_to(self)
            self.stack.push(OnlineMatchScreen(self.stack, self.services, session, session.round))
        state = session.ended, session.welcome, session.connected, self._seat_labels
        changed, self._shown_state = state != self._shown_state, state
        if changed and self.on_top:
            self.stack.refresh()
        return changed

    def draw(self, canvas: Canvas) -> None:
        """The invitation and the seats, or else a notice."""
        super().draw(canvas)
        session, invitation = self.session, self._invitations[0]
        if session.ended:
            draw_notice(canvas, self.body, "warning", EXPLANATIONS[session.ended], str(invitation))
        elif not session.connected:
            doing = "The connection is down. Trying again…" if session.status else "Connecting…"
            draw_notice(canvas, self.body, "globe", doing, invitation.address)
        else:
            above, below = self.body.rows(REST, SEATS_HEIGHT, gap=theme.WIDE_GAP)
            addresses = [each.address for each in self._invitations]
            announced = self._hosting is not None and self._hosting.announced
            draw_invitation(canvas, above, invitation.code, addresses, announced=announced)
            draw_seats(canvas, below, self._seat_labels)

    def leave(self) -> None:
        """Say goodbye, and stop any server."""
        self.session.leave()
        if self._hosting:
            self._hosting.stop()

    @property
    def _seat_labels(self) -> list[str]:
        """Who has each seat. A free one has no label."""
        seats = self.session.status.seats if self.session.status else ()
        return [
            seat_label(each.identity, seat, self.session.seat) if each else ""
            for seat, each in enumerate(seats)
        ]

    def _connect(self) -> None:
        visit, services = self._visit, self.services
        self.session = RoomSession(
            partial(services.network.dial, visit.invitation.url),
            visit.invitation.code,
            "open" if visit.may_open else "join",
            Identity(services.settings.name, visit.player),
            Terms(visit.level, visit.seed),
            ready=True,
        )

    def _copy_invitation(self) -> None:
        copied = self.services.platform.copy(str(self._invitations[0]))
        self.services.toasts.add("Copied" if copied else "There is no clipboard here.", brief=True)
