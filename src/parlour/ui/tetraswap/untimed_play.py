"""What the screens of puzzles and lessons share: one person's input, and a line of guidance over the well."""

from collections import deque
from collections.abc import Sequence

from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command
from parlour.tetraswap.puzzles.session import Session
from parlour.ui.tetraswap.controllers import HumanController, SeatContext
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.drawing.layout import UNTIMED_WIDTH
from parlour.ui.tetraswap.drawing.news import NEWS_HEIGHT
from parlour.ui.tetraswap.match_view import MatchView
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, PointerMoved, Press
from parlour.ui.toolkit.old_screens import GameScreen
from parlour.ui.toolkit.old_widgets import Button

GUIDANCE_STYLE = theme.Style(20, "Semibold")
GUIDANCE_HEIGHT = 56


class UntimedPlay:
    """While a chain runs, the player's inputs wait in line, so that every swap is on a settled board."""

    def __init__(self, screen: GameScreen, session: Session, buttons: Sequence[Button]) -> None:
        self.view = MatchView(screen, session.match.setup, buttons)
        self._screen, self._session = screen, session
        context = SeatContext(
            session.match.setup, 0, screen.services.settings, self.view.wells[0], self._send
        )
        self._controller = HumanController(context, untimed=True)
        self._clock = TickClock()
        self._waiting: deque[Input] = deque()
        self.reset()

    def reset(self) -> None:
        """Start afresh, because the session has put another position on the board."""
        self._waiting.clear()
        self._controller.cancel_drag()
        if not self._session.match.ticks:  # Groups in a given board go on the first tick, before any swap.
            self.view.show(0, self._session.tick())

    def handle(self, event: Input) -> None:
        """Act at once on a settled board. Otherwise queue the input, unless it is a held key's repeat."""
        match event:
            case Press(Action.PAUSE):
                self._screen.open_menu()
            case _ if not self._session.well.clearing:
                self._controller.handle(event, self._session.well)
            case PointerMoved() if self._waiting and isinstance(self._waiting[-1], PointerMoved):
                self._waiting[-1] = event
            case Press(repeated=True):
                pass
            case _:
                self._waiting.append(event)

    def update(self, seconds: float) -> bool:
        """Let time pass while something moves, and say whether anything does."""
        moving, session = self.view.update(seconds), self._session
        if not self._screen.on_top:  # The button may be let go while a menu has the input.
            self._controller.cancel_drag()
        if not (self._screen.on_top and session.in_motion):
            return moving
        for _ in self._clock.ticks_in(seconds):
            self.view.show(0, session.tick())
        while self._waiting and not session.well.clearing:
            self._controller.handle(self._waiting.popleft(), session.well)
        return True

    def arrange(self, area: Box) -> None:
        """Leave room for the guidance."""
        self.view.arrange(area, header=GUIDANCE_HEIGHT)

    def draw(
        self, canvas: Canvas, keys: panels.Figures, marks: Sequence[Cell], guidance: tuple[str, str]
    ) -> None:
        """All but the first panel. `guidance` is the words over the well, and their colour."""
        self.view.draw_aids(canvas, self._session.match, keys)
        self.view.draw_wells(canvas, self._session.match, marks)
        (text, colour), well = guidance, self.view.wells[0].box
        above = well.centre[0], well.y - NEWS_HEIGHT - GUIDANCE_HEIGHT / 2
        canvas.text(text, Box.around(above, UNTIMED_WIDTH, GUIDANCE_HEIGHT), GUIDANCE_STYLE, colour, "centre")

    def _send(self, command: Command) -> None:
        if self._session.allows(command):
            self.view.show(0, self._session.apply(command))
        else:
            self._screen.services.sound.play("refuse")
