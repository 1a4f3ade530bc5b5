"""The way in to network play: host a game, or join one."""

from functools import partial

from parlour.net.invitation import Invitation, fresh_code
from parlour.tetraswap.board import Board
from parlour.ui.destinations import RoomVisit
from parlour.ui.menus.picture_card import PictureCard
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.names import LEVEL_NAMES
from parlour.ui.tetraswap.online.join_page import JoinPage
from parlour.ui.tetraswap.online.room_page import RoomPage
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack, ask_name
from parlour.ui.toolkit.old_widgets import Button, Segments, Widget, place
from parlour.ui.toolkit.services import Services

# Each card shows your board on the left, and on the right an empty place or a friend's board.
OWN_BOARD = Board.parse("..../..../G.../GR.Y/RRBY")
FRIENDS_BOARD = Board.parse("..../.SS./.BSS/PBGG/PYYG")
SIGN_SIZE = 36  # units


class FriendPage(Page):
    """Nothing on this page uses the network yet."""

    heading = "Play a friend"
    largest = 820, 600

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self._cards = [
            PictureCard(
                "Host a game",
                self._host,
                picture=partial(_draw_boards, OWN_BOARD, None),
                blurb="Open a room here, and give your friend its code.",
                standing="Friends on your network will see it",
            ),
            PictureCard(
                "Join a game",
                lambda: stack.push(JoinPage(stack, services)),
                picture=partial(_draw_boards, OWN_BOARD, FRIENDS_BOARD),
                blurb="Pick a game nearby, or enter an invitation.",
                standing="If two are playing, you watch",
            ),
        ]
        self._level = Segments("Level", LEVEL_NAMES, services.settings, "level", share=0.7)
        self._name = Button("", partial(ask_name, stack, services), "pencil")

    def load(self) -> None:
        """Show the player's name, which may just have been changed."""
        self._name.label = f"Your name: {self.services.settings.name}"

    def fill(self, body: Box) -> list[Widget]:
        """Two cards. The level is the host's to choose, so it stands under that card."""
        cards, options = body.rows(REST, theme.CONTROL, gap=theme.WIDE_GAP)
        widgets = [*self._cards, self._level, self._name]
        place(widgets, cards.grid(2, 1, theme.WIDE_GAP) + options.grid(2, 1, theme.WIDE_GAP))
        return widgets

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
