"""What puzzles and lessons share: one person, no clock, and a line of guidance over the well."""

from collections import deque

from parlour.tetraswap.commands import Command
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import start_match
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.controllers import HumanController
from parlour.ui.tetraswap.drawing.layout import UNTIMED_WIDTH
from parlour.ui.tetraswap.screens.match_screen import MatchScreen
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.inputs import Action, Input, PointerMoved, Press
from parlour.ui.toolkit.screens.stage import Stage

GUIDANCE = theme.Style(20, "Semibold")


class UntimedScreen(MatchScreen):
    """While a chain runs, the player's inputs wait in line, so that every swap is on a settled board."""

    header_height = 56

    def __init__(self, stage: Stage, setup: Setup) -> None:
        super().__init__(stage)
        self._hands = HumanController(stage.settings, self.views[0], self.send, patient=True)
        self._waiting: deque[Input] = deque()
        self.load(start_match(setup))

    @property
    def match(self) -> Match:
        """The match in play."""
        return self._match

    @property
    def well(self) -> Well:
        """Its one well."""
        return self._match.wells[0]

    @property
    def guidance(self) -> tuple[str, str]:
        """The words over the well, and their colour."""
        raise NotImplementedError

    def load(self, match: Match) -> None:
        """Put another position on the board."""
        self._match = match
        self._waiting.clear()
        self._hands.put_down(self.well)
        if not match.ticks:  # groups in a given board go on the first tick, before any swap
            self.show(0, match.tick()[0])

    def send(self, command: Command) -> None:
        """Carry out one command."""
        self.show(0, self._match.apply(0, command))

    def play(self, event: Input) -> None:
        """Act at once on a settled board. Of the rest, a held key's repeats are dropped."""
        match event:
            case Press(Action.PAUSE):
                self.open_menu()
            case _ if not self.well.clearing:
                self._hands.handle(event, self.well)
            case PointerMoved() if self._waiting and isinstance(self._waiting[-1], PointerMoved):
                self._waiting[-1] = event
            case Press(repeated=True):
                pass
            case _:
                self._waiting.append(event)

    def update(self, seconds: float) -> bool:
        """Time passes only while something moves."""
        moving = super().update(seconds)
        airborne = any(column[-1].lift for column in self.well.stack.columns if column)
        if self.on_top and (self.well.clearing or self.well.feed or airborne):
            self.run(seconds)
            while self._waiting and not self.well.clearing:
                self._hands.handle(self._waiting.popleft(), self.well)
            return True
        return moving

    def draw(self, canvas: Canvas) -> None:
        """The match and the guidance."""
        super().draw(canvas)
        text, colour = self.guidance
        well = self.views[0].box
        above = well.centre[0], well.y - theme.GAP - self.header_height / 2
        canvas.text(text, Box.around(above, UNTIMED_WIDTH, self.header_height), GUIDANCE, colour, "centre")
