"""What follows a chance: its chain, laid out link by link."""

from collections.abc import Sequence

from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.ui.tetraswap.coach.drawing.boards import draw_storyboard, storyboard_size
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.old_screens import GameScreen, Screen, draw_veil
from parlour.ui.toolkit.old_screens.dialog import HEADING_HEIGHT, HEADING_STYLE, draw_sheet
from parlour.ui.toolkit.old_widgets import Button, Form, place

STEP_WIDTH, STEP_HEIGHT, MESSAGE_HEIGHT, BUTTON_WIDTH = 240, 320, 28, 190  # units, at most


class Explanation(Screen):
    """The dialog that shows a chain in pictures, over the chance's screen. Back closes both."""

    overlay = True

    def __init__(
        self, game: GameScreen, heading: str, chain: ChainPuzzle, message: str, buttons: Sequence[Button]
    ) -> None:
        super().__init__(game.stack)
        self.form = Form(game.services.sound, buttons, back=lambda: self.stack.close(game))
        self._game, self._heading, self._chain, self._message = game, heading, chain, message
        self._box = self._heading_box = self._story_box = self._message_box = NOWHERE
        self._size = 1, 1  # of the storyboard, in steps

    @property
    def keep_clear(self) -> list[Box]:
        """The buttons. The sheet may fill the window."""
        return [button.box for button in self.form.widgets]

    def arrange(self, area: Box) -> None:
        """In the middle of the window, and as large as the chain needs."""
        words_height = HEADING_HEIGHT + MESSAGE_HEIGHT + theme.CONTROL + 3 * theme.GAP
        room = area.inset(theme.WIDE_GAP + theme.MARGIN)
        self._size = across, down = storyboard_size(self._chain, room.w)
        inside = room.middle(across * STEP_WIDTH, down * STEP_HEIGHT + words_height)
        self._box = inside.inset(-theme.MARGIN)
        self._heading_box, self._story_box, self._message_box, footer = inside.rows(
            HEADING_HEIGHT, REST, MESSAGE_HEIGHT, theme.CONTROL, gap=theme.GAP
        )
        count = len(self.form.widgets)
        place(self.form.widgets, footer.middle(count * BUTTON_WIDTH, footer.h).grid(count, 1, theme.GAP))

    def handle(self, event: Input) -> None:
        """Work the buttons. The restart key tries the chance again."""
        match event:
            case Press(Action.RESTART):
                self._game.restart()
            case _:
                self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        """The sheet, over a veil."""
        draw_veil(canvas, canvas.area)
        draw_sheet(canvas, self._box)
        canvas.text(self._heading, self._heading_box, HEADING_STYLE, theme.ACCENT, "centre")
        canvas.layer(draw_storyboard, self._story_box, self._chain, self._size)
        canvas.text(self._message, self._message_box, colour=theme.DIM, align="centre")
        self.form.draw(canvas)
