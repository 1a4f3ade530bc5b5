"""What the screens of puzzles and lessons share: one person's input, and a page with a line of guidance."""

from collections import deque
from collections.abc import Sequence

from parlour.tetraswap.commands import Command
from parlour.tetraswap.puzzles.session import Session
from parlour.ui.tetraswap import match_parts as parts
from parlour.ui.tetraswap.controllers import HumanController, SeatContext
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.match_page import PHONE_HEADER, SIDE_WIDTH, TIGHT, TITLE_HEIGHT
from parlour.ui.tetraswap.match_parts import Snug, WellRoom
from parlour.ui.tetraswap.match_view import MatchScreen, MatchView
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.input import Action, Input, PointerMoved, Press
from parlour.ui.toolkit.widgets import Button, Centred, Column, Drawing, Row, Spacer, Text, Toolbar, Widget

Guidance = tuple[str, str]  # the words over the well, and their colour

# The sizes are fixed, so that nothing shifts when the words change, or from one puzzle to the next.
GUIDANCE_HEIGHT = 64
MIDDLE_WIDTH = 460
PANELS_HEIGHT = 590
STACKED_PANELS_HEIGHT = 800  # in a tall window
PHONE_PANELS_WIDTH = 260  # on its side


class UntimedPlay:
    """The part of a `MatchScreen` that lets one person swap with no clock. The screen passes things on to it:

        def __init__(self, navigator, services, puzzle):
            super().__init__(navigator, services)
            self.session = PuzzleSession(puzzle)  # `self.match` returns this one's match.
            self._play = UntimedPlay(self, self.session)
            self.view = self._play.view

        def compose(self):
            return self._play.page(heading, figures, self.guidance, KEYS, [Button(tr("Hint"), self._hint)])

        def play(self, event):
            self._play.handle(event)

        def update(self, seconds):
            return self._play.update(seconds)

    The figures and the guidance belong in the screen's `state`, since they change as a chain runs. While one
    does, the player's inputs wait in line, so that every swap is on a settled board.
    """

    def __init__(self, screen: MatchScreen, session: Session) -> None:
        self.view = MatchView(screen, people=[0])
        self._screen, self._session = screen, session
        context = SeatContext(
            session.match.setup, 0, screen.services.settings, self.view.wells[0], self._send
        )
        self._controller = HumanController(context, untimed=True)
        self._clock = TickClock()
        self._waiting: deque[Input] = deque()
        self.reset()

    def page(
        self,
        heading: str,
        figures: panels.Figures,
        guidance: Guidance,
        keys: panels.Figures,
        buttons: Sequence[Button],
        goal: str = "",
    ) -> Widget:
        """The screen's whole tree. The `goal` stands over the well, and the `keys` where there is room."""
        screen, area = self._screen, self._screen.navigator.area
        text, colour = guidance
        words = Text(text, screen.metrics.heading._replace(weight="Semibold"), colour, "centre")
        words.keep_clear = True
        news, meter = parts.news_line(self.view, 0, goal), parts.swap_meter(self.view, 0)
        well = WellRoom(self.view, 0).grown()
        board = Snug(Column(words.sized(height=GUIDANCE_HEIGHT), news, well, meter, gap=0), across=False)
        if area.small:
            title = Drawing(panels.draw_title_strip, heading, figures).grown()
            header = Row(title, screen.menu_button(), gap=TIGHT).sized(height=PHONE_HEADER)
            row = Row(*(button.grown() for button in buttons), gap=TIGHT)
            if area.tall:
                return Toolbar(Column(header, board, row, gap=TIGHT, pad=screen.metrics.edge).grown())
            side = Column(header, words.grown(), news, meter, row, gap=TIGHT).sized(PHONE_PANELS_WIDTH)
            return Toolbar(Column(Row(side, well).grown(), pad=screen.metrics.edge).grown())
        standing = (
            Text(heading, theme.HEADING).sized(height=TITLE_HEIGHT),
            Drawing(panels.draw_figures, figures).sized(height=len(figures) * panels.FIGURE_HEIGHT),
        )
        aids = parts.reminders(screen, keys), *buttons, screen.menu_button()
        sides, height = [Column(*standing, Spacer()), Column(*aids)], PANELS_HEIGHT
        if area.tall:
            sides, height = [Column(*standing, *aids)], STACKED_PANELS_HEIGHT
        *left, right = (Centred(side, SIDE_WIDTH, height) for side in sides)
        body = Row(*left, board.sized(MIDDLE_WIDTH), right, gap=theme.WIDE_GAP)
        return Toolbar(Column(Centred(body, height=area.h).grown(), pad=theme.GAP).grown())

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
            case PointerMoved() if self._waiting and _is_move_of(event.finger, self._waiting[-1]):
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

    def _send(self, command: Command) -> None:
        if self._session.allows(command):
            self.view.show(0, self._session.apply(command))
        else:
            self._screen.services.sound.play("refuse")


def _is_move_of(finger: int, event: Input) -> bool:
    return isinstance(event, PointerMoved) and event.finger == finger
