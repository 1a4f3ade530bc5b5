"""The way in to network play: host a game, or join one."""

from functools import partial

from typing_extensions import override

from parlour.net.invitation import Invitation, fresh_code
from parlour.tetraswap.board import Board
from parlour.ui.destinations import RoomVisit
from parlour.ui.menus.picture_card import PictureCard, card_grid
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.names import LEVEL_NAMES
from parlour.ui.tetraswap.online.join_page import PAGE_SIZE, JoinPage
from parlour.ui.tetraswap.online.room_page import RoomPage
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import Page, Screen, ask_name
from parlour.ui.toolkit.widgets import Button, Grid, Segments, Widget

# Each card shows your board on the left, and on the right an empty place or a friend's board.
OWN_BOARD = Board.parse("..../..../G.../GR.Y/RRBY")
FRIENDS_BOARD = Board.parse("..../.SS./.BSS/PBGG/PYYG")
SIGN_SIZE = 36
NARROWEST_OPTION = 330


class FriendPage(Screen):
    """The choice between opening a room and joining one. Nothing on this page uses the network yet."""

    @override
    def compose(self) -> Widget:
        stack, services = self.stack, self.services
        host = PictureCard(
            "Host a game",
            self._host,
            picture=_draw_open_room,
            blurb="Open a room here, and show your friend its link.",
            standing="For friends on your network",
        )
        join = PictureCard(
            "Join a game",
            lambda: stack.push(JoinPage(stack, services)),
            picture=_draw_full_room,
            blurb="Pick a game nearby, or enter an invitation.",
            standing="If two are playing, you watch",
        )
        options = Grid(
            Segments("Level", LEVEL_NAMES, services.settings, "level", share=0.7),
            Button(f"Your name: {services.settings.name}", partial(ask_name, stack, services), "pencil"),
            across=2,
            least=NARROWEST_OPTION,
            gap=theme.PAD,
        )
        return Page(
            self, "Play a friend", card_grid(stack.area, host, join, across=2), options, largest=PAGE_SIZE
        )

    def _host(self) -> None:
        services, code = self.services, fresh_code()
        try:
            hosting = services.network.host(services.settings.name, code)
        except OSError as error:
            services.toasts.add(f"This machine cannot host a game: {error.strerror}.")
            return
        visit = RoomVisit(Invitation(hosting.url, code), may_open=True, level=services.settings.level)
        self.stack.push(RoomPage(self.stack, services, visit, hosting))


def _draw_boards(own: Board, other: Board | None, canvas: Canvas, box: Box) -> None:
    left, between, right = box.inset(theme.GAP).columns(REST, SIGN_SIZE, REST, gap=theme.WIDE_GAP)
    size = left.w, left.w * own.height / own.width
    for place_for_board, board in (left.middle(*size), own), (right.middle(*size), other):
        canvas.outline(place_for_board.inset(-theme.SMALL_GAP), theme.LINE)
        if board:
            draw_board(canvas, place_for_board, board)
        else:
            canvas.icon("question", place_for_board.middle(SIGN_SIZE, SIGN_SIZE), theme.DIM)
    canvas.icon("globe", between, theme.DIM)


_draw_open_room = partial(_draw_boards, OWN_BOARD, None)
_draw_full_room = partial(_draw_boards, OWN_BOARD, FRIENDS_BOARD)
