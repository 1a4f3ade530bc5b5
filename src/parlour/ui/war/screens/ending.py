"""The end of a game of War: who won, and the game's story."""

from collections.abc import Callable, Sequence

from parlour.ui.toolkit.graphics import Box, Canvas
from parlour.ui.toolkit.input import Input, PointerDown
from parlour.ui.toolkit.screens import Ending, GameScreen, draw_veil
from parlour.ui.toolkit.widgets import Button
from parlour.ui.war.drawing.felt import CORNER_RIMS
from parlour.ui.war.drawing.seating import RIM
from parlour.war import Game
from parlour.war.commentary import story


class WarEnding(Ending):
    """It covers the table only. The timeline and the controls stay lit, and a click on them works."""

    def __init__(
        self,
        screen: GameScreen,
        game: Game,
        table: Callable[[], Box],
        buttons: Sequence[Button],
        guarded: bool,
    ) -> None:
        stack, facts = screen.stack, story.highlights(game)
        headline, reason = story.ending(game)
        super().__init__(stack, screen.services.sound, headline, buttons, reason, facts, stack.pop, guarded)
        self.icon = "crown" if game.winner else "flag"
        self._screen, self._table = screen, table

    def arrange(self, area: Box) -> None:
        """In the middle of the table."""
        super().arrange(self._table())

    def handle(self, event: Input) -> None:
        """A click beside the table is for the screen beneath."""
        if isinstance(event, PointerDown) and self.clickable and not self._table().holds(event.point):
            self.stack.pop()
            self._screen.handle(event)
        else:
            super().handle(event)

    def dim(self, canvas: Canvas) -> None:
        """Veil the table."""
        draw_veil(canvas, self._table(), CORNER_RIMS * RIM)
