"""A room while no round is on show: connecting, getting ready, or why the visit has ended."""

from collections.abc import Hashable
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_as, tr_count, translatable
from parlour.net.client.round import NetworkRound
from parlour.net.client.session import RoomSession
from parlour.net.network import Hosting
from parlour.net.reasons import EXPLANATIONS, LinkFailure, Reason
from parlour.ui.destinations import RoomVisit
from parlour.ui.tetraswap.online.invitation_panel import invitation_panel
from parlour.ui.tetraswap.online.match_screen import OnlineMatchScreen
from parlour.ui.tetraswap.online.room_panels import notice_panel, options_panel, rules_panel, seats_panel
from parlour.ui.tetraswap.online.stay import Stay
from parlour.ui.tetraswap.online.wording import CONNECTION_DOWN
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen, ask_name
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Column, Row, Widget
from parlour.words import shown_name

NOTICE_SIZE = 820, 520
FULL_ROOM_SIZE = 940, 500
OPEN_ROOM_SIZE = 940, 780  # with the invitation
NARROWEST_HALF = 330  # The rules and the options stand side by side if each can be this wide.
ROOM_MAY_REMAIN = "seat", "replaced", "dropped"  # After any other ending the room is gone.
NO_SERVER = translatable(
    "This site has no server for rooms, or it is out of reach. A daily game can still be sent as a link."
)


class RoomPage(Screen):
    """A room's page. It owns the stay, and any server inside the program. Each round is a screen over it."""

    runs_covered = True

    def __init__(
        self, navigator: Navigator, services: Services, visit: RoomVisit, hosting: Hosting | None = None
    ) -> None:
        super().__init__(navigator, services)
        self.stay = Stay(services, visit, hosting=hosting is not None)
        self._visit = visit
        self._hosting = hosting
        self.invitation = (
            visit.invitation._replace(url=hosting.public_urls[0]) if hosting else visit.invitation
        )
        self._shown_round: NetworkRound | None = None

    @property
    @override
    def title(self) -> str:
        """Such as `Bo is here. Tetraswap: 192.168.1.20/K7M2QX (waiting)`."""
        session = self.stay.session
        if session and session.ended:
            state = "closed"
        else:
            state = "waiting" if session and session.connected else "connecting"
        return f"{self.stay.news_for_title} Tetraswap: {self.invitation} ({state})".lstrip()

    @property
    @override
    def state(self) -> Hashable:
        if not (session := self.stay.session):
            return None
        status = session.status
        people = status and (status.seats, status.watchers)
        return session.ended, session.connected, session.ready, session.options, people, self.stay.score

    @override
    def compose(self) -> Widget:
        session = self.stay.session
        if session and session.ended:
            return self._ended(session, session.ended)
        if session and session.connected:
            return self._room(session)
        doing = tr(CONNECTION_DOWN) if session and session.status else tr("Connecting…")
        notice = notice_panel("globe", doing, self.invitation.address)
        return Page(self, tr("Play a friend"), notice, largest=NOTICE_SIZE)

    @override
    def update(self, seconds: float) -> bool:
        """Keep the stay going, whatever is on show, and open each round as it starts."""
        self.stay.update(seconds)
        if not (session := self.stay.session):
            return False
        if session.welcome:
            self._visit = self._visit._replace(returning=False)
        if self._visit.returning and session.ended:
            self._give_up_returning(session.ended)
        elif session.status and session.round and session.round is not self._shown_round:
            if session.seat is None and not self._shown_round and not self.stay.seat_is_free:
                self.services.toasts.add(tr("Both seats are taken, so you are watching."))
            self._shown_round = session.round
            self.services.platform.attract_attention()
            self.navigator.return_to(self)
            self.navigator.push(OnlineMatchScreen(self.navigator, self.services, self.stay))
        return False

    @override
    def leave(self) -> None:
        """Say goodbye, and stop any server."""
        self.stay.leave()
        if self._hosting:
            self._hosting.stop()

    def _room(self, session: RoomSession) -> Widget:
        assert session.status
        inviting, watchers = self.stay.seat_is_free and session.seat is not None, session.status.watchers
        rename = partial(ask_name, self.navigator, self.services, session.rename)
        name = Button(tr("Your name: {name}", name=shown_name(self.services.settings.name)), rename, "pencil")
        rules, options = rules_panel(self, with_picture=not inviting), options_panel(session)
        # The name goes into whichever half is the shorter.
        halves = (
            (Column(rules.grown(), name), Column(options)) if inviting else (rules, Column(name, options))
        )
        watched = tr_count("The room, with {count} watcher", "The room, with {count} watchers", watchers)
        return Page(
            self,
            watched if watchers else tr("The room"),
            seats_panel(self, session, self.stay.score),
            invitation_panel(self, self.invitation, self._hosting) if inviting else None,
            Row(*(half.sized(NARROWEST_HALF).grown() for half in halves), gap=theme.PAD),
            actions=self._actions(session),
            largest=OPEN_ROOM_SIZE if inviting else FULL_ROOM_SIZE,
        )

    def _actions(self, session: RoomSession) -> list[Button]:
        if session.seat is None:
            sit = Button(
                tr("Take the free seat"), partial(self.stay.connect, "join"), strong=True, autofocus=True
            )
            return [sit] if self.stay.seat_is_free else []
        away = session.opponent and session.opponent.away
        actions = [Button(tr("Free the other seat"), session.unseat_opponent)] if away else []
        toggle = partial(session.set_ready, ready=not session.ready)
        if session.ready:
            return [*actions, Button(tr("Not ready"), toggle, autofocus=True)]
        return [
            *actions,
            Button(tr_as("button: I am ready", "Ready"), toggle, "play", strong=True, autofocus=True),
        ]

    def _ended(self, session: RoomSession, reason: Reason | LinkFailure) -> Widget:
        connect = self.stay.connect
        reopen = partial(connect, "open")
        if not session.welcome:
            heading = tr("You could not open a room") if self._visit.may_open else tr("You could not join")
            retry = reopen if self._visit.may_open else partial(connect, "join")
            actions = [Button(tr("Try again"), retry, strong=True, autofocus=True)]
            if reason == "code" and not self._visit.may_open:
                actions.append(Button(tr("Open this room"), reopen))
        elif reason in ROOM_MAY_REMAIN:
            heading = tr("You are out of the room")
            actions = [Button(tr("Join again"), reopen, strong=True, autofocus=True)]
        else:
            heading = tr("The room has closed")
            actions = [Button(tr("Open it again"), reopen, strong=True, autofocus=True)]
        never_reached = not session.welcome and reason in ("unreachable", "not-parlour")
        on_own_site = self.invitation.url == self.services.network.own_server
        why = NO_SERVER if never_reached and on_own_site else EXPLANATIONS[reason]
        notice = notice_panel("warning", tr(why), str(self.invitation))
        return Page(self, heading, notice, actions=actions, largest=NOTICE_SIZE)

    def _give_up_returning(self, reason: Reason | LinkFailure) -> None:
        """The player did not ask to come here. If their seat is another window's, there is nothing to say."""
        self.navigator.close(self)
        if reason != "replaced":
            self.services.data.seats.hold(None)
            self.services.toasts.add(
                tr("You could not go back to your room.") + " " + tr(EXPLANATIONS[reason])
            )
