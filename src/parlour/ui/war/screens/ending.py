"""The end of a game of War: who won, and the game's story."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.inputs import Input, PointerDown
from parlour.ui.toolkit.screens.dialog import Ending, draw_veil
from parlour.ui.toolkit.widgets.basic import Button
from parlour.ui.war.drawing.felt import CORNER_RIMS
from parlour.ui.war.drawing.seating import RIM
from parlour.war.commentary import story

if TYPE_CHECKING:
    from parlour.ui.war.screens.game import WarScreen


class WarEnding(Ending):
    """It covers the table only. The timeline and the controls stay lit, and a click on them works."""

    def __init__(self, screen: "WarScreen", buttons: Sequence[Button], guarded: bool) -> None:
        stage, game = screen.stage, screen.game
        headline, reason = story.ending(game)
        super().__init__(stage, headline, buttons, reason, story.highlights(game), stage.pop, guarded)
        self.icon = "crown" if game.winner else "flag"
        self._screen = screen

    def arrange(self, area: Box) -> None:
        """In the middle of the table."""
        super().arrange(self._screen.table)

    def handle(self, event: Input) -> None:
        """A click beside the table is for the screen beneath."""
        if isinstance(event, PointerDown) and self.clickable and not self._screen.table.holds(event.point):
            self.dismiss()
            self._screen.handle(event)
        else:
            super().handle(event)

    def dim(self, canvas: Canvas) -> None:
        """Veil the table."""
        draw_veil(canvas, self._screen.table, CORNER_RIMS * RIM)
