"""The way in to network play: host a game, open a room on a server, or join one."""

from collections.abc import Hashable
from functools import partial

from typing_extensions import override

from parlour.language import tr
from parlour.net.client.link import ServerLink
from parlour.net.invitation import Invitation, RoomLink, fresh_code, server_url, short_address
from parlour.tetraswap.board import Board
from parlour.ui.destinations import RoomVisit
from parlour.ui.menus.modes import level_choice
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.online.joining import (
    ask_for_address,
    enter_room,
    join_room,
    typed_invitation,
    usual_server,
)
from parlour.ui.tetraswap.online.room_page import NO_SERVER, RoomPage
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import Page, Screen, ask_name
from parlour.ui.toolkit.screens.picture_card import PictureCard, card_grid
from parlour.ui.toolkit.widgets import Button, Grid, Panel, Text, Widget
from parlour.words import shown_name, visible

# Each card shows your board on the left, and on the right an empty place or a friend's board.
OWN_BOARD = Board.parse("..../..../G.../GR.Y/RRBY")
FRIENDS_BOARD = Board.parse("..../.SS./.BSS/PBGG/PYYG")
PAGE_SIZE = 900, 620
SIGN_SHARE = 0.1  # of the picture's width
NARROWEST_OPTION = 330


class FriendPage(Screen):
    """The choice between opening a room and joining one.

    A site cannot know whether its host has rooms, as a static host has not. So this page dials it to see.
    """

    _last_typed = ""  # The last invitation is offered again, so that a slip is easy to correct.
    _to_join: RoomLink | None = None
    _trial: ServerLink | None = None
    _has_no_server = False

    @override
    def compose(self) -> Widget:
        navigator, services, cards = self.navigator, self.services, self._cards()
        level = level_choice(services.settings, share=0.7)
        name = Button(
            tr("Your name: {name}", name=shown_name(services.settings.name)),
            partial(ask_name, navigator, services),
            "pencil",
        )
        words = (
            tr("Change the server…")
            if services.settings.server
            else tr("Use a server, for friends elsewhere…")
        )
        server = Button(words, self._ask_for_server, "globe")
        rows: list[list[Widget]] = [[level], [name] if services.network.own_server else [name, server]]
        return Page(
            self,
            tr("Play a friend"),
            Panel(Text(tr(NO_SERVER), theme.HEADING)) if self._has_no_server else None,
            card_grid(self, *cards, across=len(cards), upright=2),
            *(Grid(*row, across=len(row), least=NARROWEST_OPTION) for row in rows),
            largest=PAGE_SIZE,
        )

    @property
    @override
    def state(self) -> Hashable:
        return self._has_no_server

    @override
    def load(self) -> None:
        if (server := self.services.network.own_server) and not self._trial:
            self._trial, self._has_no_server = self.services.network.dial(server), False

    @override
    def save(self) -> None:
        if self._trial:
            self._trial.close()
            self._trial = None

    @override
    def update(self, seconds: float) -> bool:
        """Go to the room that was typed, now that the dialog has closed."""
        if self._trial and self._trial.failure == "unreachable":
            self._has_no_server = True
        link, self._to_join = self._to_join, None
        if link:
            join_room(self.navigator, self.services, link)
        return link is not None

    def _cards(self) -> list[PictureCard]:
        can_host, server = self.services.network.can_host, usual_server(self.services)
        host = PictureCard(
            tr("Host a game"),
            self._host,
            picture=_draw_open_room,
            blurb=tr("Invite your friend to a room on this machine."),
            standing=tr("For friends on your network"),
        )
        open_room = PictureCard(
            tr("Open a room"),
            self._open_room,
            picture=_draw_open_room,
            blurb=tr("Get a link to show or send to your friend."),
            # Translators: {server} is an address, such as example.org.
            standing=tr("On {server}", server=server.split("://")[-1].partition("/")[0]),
        )
        join = PictureCard(
            tr("Join a game"),
            self._ask_for_invitation,
            picture=_draw_full_room,
            blurb=tr("Enter the link or the code that your friend has."),
            standing=tr("If two are playing, you watch"),
        )
        offers = {host: can_host, open_room: server and not self._has_no_server, join: True}
        return [card for card, offered in offers.items() if offered]

    def _open_room(self) -> None:
        try:
            url = server_url(usual_server(self.services))
        except ValueError as error:  # The player may have written anything in the settings file.
            self.services.toasts.add(tr("The server's address will not do: {cause}.", cause=error))
            return
        enter_room(self.navigator, self.services, self._opening(Invitation(url, fresh_code())))

    def _ask_for_server(self) -> None:
        settings = self.services.settings

        def accept(text: str) -> None:
            address = visible(text).strip().partition("#")[0].rstrip("/")  # A link to its site will do.
            settings.server = address and short_address(server_url(address))

        ask_for_address(self, tr("The server's address, or nothing to forget it"), settings.server, accept)

    def _ask_for_invitation(self) -> None:
        server = usual_server(self.services)

        def accept(text: str) -> None:
            self._to_join = typed_invitation(text, server)
            self._last_typed = str(self._to_join.invitation)

        prompt = tr("The link, or just the code") if server else tr("The link, or the address and the code")
        ask_for_address(self, prompt, self._last_typed, accept)

    def _opening(self, invitation: Invitation) -> RoomVisit:
        return RoomVisit(invitation, may_open=True, level=self.services.settings.level)

    def _host(self) -> None:
        services, code = self.services, fresh_code()
        try:
            hosting = services.network.host(code)
        except OSError as error:
            services.toasts.add(tr("This machine cannot host a game: {cause}.", cause=error.strerror))
            return
        visit = self._opening(Invitation(hosting.url, code))
        self.navigator.push(RoomPage(self.navigator, services, visit, hosting))


def _draw_boards(own: Board, other: Board | None, canvas: Canvas, box: Box) -> None:
    sign = SIGN_SHARE * box.w
    left, between, right = box.inset(theme.SMALL_GAP).columns(REST, sign, REST, gap=sign / 2)
    cell = min(left.w / own.width, left.h / own.height)
    size = cell * own.width, cell * own.height
    for place_for_board, board in (left.middle(*size), own), (right.middle(*size), other):
        canvas.outline(place_for_board.inset(-theme.SMALL_GAP), theme.LINE)
        if board:
            draw_board(canvas, place_for_board, board)
        else:
            canvas.icon("question", place_for_board.middle(sign, sign), theme.DIM)
    canvas.icon("globe", between, theme.DIM)


_draw_open_room = partial(_draw_boards, OWN_BOARD, None)
_draw_full_room = partial(_draw_boards, OWN_BOARD, FRIENDS_BOARD)
