"""The way in to network play: host a game, open a room on a server, or join one."""

from functools import partial

from typing_extensions import override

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
from parlour.ui.tetraswap.online.room_page import RoomPage
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import Page, Screen, ask_name
from parlour.ui.toolkit.screens.picture_card import PictureCard, card_grid
from parlour.ui.toolkit.widgets import Button, Grid, Widget
from parlour.words import visible

# Each card shows your board on the left, and on the right an empty place or a friend's board.
OWN_BOARD = Board.parse("..../..../G.../GR.Y/RRBY")
FRIENDS_BOARD = Board.parse("..../.SS./.BSS/PBGG/PYYG")
PAGE_SIZE = 900, 620
SIGN_SHARE = 0.1  # of the picture's width
NARROWEST_OPTION = 330


class FriendPage(Screen):
    """The choice between opening a room and joining one. Nothing on this page uses the network yet."""

    _last_typed = ""  # The last invitation is offered again, so that a slip is easy to correct.
    _to_join: RoomLink | None = None

    @override
    def compose(self) -> Widget:
        navigator, services, cards = self.navigator, self.services, self._cards()
        level = level_choice(services.settings, share=0.7)
        name = Button(
            f"Your name: {services.settings.name}", partial(ask_name, navigator, services), "pencil"
        )
        words = "Change the server…" if services.settings.server else "Use a server, for friends elsewhere…"
        server = Button(words, self._ask_for_server, "globe")
        rows: list[list[Widget]] = (
            [[level, name]] if services.network.own_server else [[level], [name, server]]
        )
        return Page(
            self,
            "Play a friend",
            card_grid(self, *cards, across=len(cards), upright=2),
            *(Grid(*row, across=len(row), least=NARROWEST_OPTION) for row in rows),
            largest=PAGE_SIZE,
        )

    @override
    def update(self, seconds: float) -> bool:
        """Go to the room that was typed, now that the dialog has closed."""
        link, self._to_join = self._to_join, None
        if link:
            join_room(self.navigator, self.services, link)
        return link is not None

    def _cards(self) -> list[PictureCard]:
        can_host, server = self.services.network.can_host, usual_server(self.services)
        host = PictureCard(
            "Host a game",
            self._host,
            picture=_draw_open_room,
            blurb="Invite your friend to a room on this machine.",
            standing="For friends on your network",
        )
        open_room = PictureCard(
            "Open a room",
            self._open_room,
            picture=_draw_open_room,
            blurb="Get a link to show or send to your friend.",
            standing=f"On {server.split('://')[-1].partition('/')[0]}",
        )
        join = PictureCard(
            "Join a game",
            self._ask_for_invitation,
            picture=_draw_full_room,
            blurb="Enter the link or the code that your friend has.",
            standing="If two are playing, you watch",
        )
        return [card for card, offered in [(host, can_host), (open_room, server), (join, True)] if offered]

    def _open_room(self) -> None:
        try:
            url = server_url(usual_server(self.services))
        except ValueError as error:  # The player may have written anything in the settings file.
            self.services.toasts.add(f"The server's address will not do: {error}.")
            return
        enter_room(self.navigator, self.services, self._opening(Invitation(url, fresh_code())))

    def _ask_for_server(self) -> None:
        settings = self.services.settings

        def accept(text: str) -> None:
            address = visible(text).strip().partition("#")[0].rstrip("/")  # A link to its site will do.
            settings.server = address and short_address(server_url(address))

        ask_for_address(self, "The server's address, or nothing to forget it", settings.server, accept)

    def _ask_for_invitation(self) -> None:
        server = usual_server(self.services)

        def accept(text: str) -> None:
            self._to_join = typed_invitation(text, server)
            self._last_typed = str(self._to_join.invitation)

        prompt = "The link, or just the code" if server else "The link, or the address and the code"
        ask_for_address(self, prompt, self._last_typed, accept)

    def _opening(self, invitation: Invitation) -> RoomVisit:
        return RoomVisit(invitation, may_open=True, level=self.services.settings.level)

    def _host(self) -> None:
        services, code = self.services, fresh_code()
        try:
            hosting = services.network.host(code)
        except OSError as error:
            services.toasts.add(f"This machine cannot host a game: {error.strerror}.")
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
