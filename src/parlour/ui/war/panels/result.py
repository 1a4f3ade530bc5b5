"""The end of a game: who won, its main figures, and what to do next. It lies beside the table."""

from collections.abc import Sequence

from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Timer, theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, Press, Tabbed
from parlour.ui.toolkit.old_widgets import Button, Form, place
from parlour.ui.toolkit.sound import Sound
from parlour.war import Game
from parlour.war.commentary import story

GUARD_SECONDS = 1  # A click or a key that was meant for the game must not start another.
PADDING, HEADING_HEIGHT, BUTTON_HEIGHT, LINE_HEIGHT, SPACING = 12, 32, 38, 20, 6  # units
FIGURE = theme.SMALL._replace(weight="Semibold")


class Result:
    """The panel for a finished game."""

    def __init__(self, game: Game, sound: Sound, buttons: Sequence[Button]) -> None:
        self.form = Form(sound, buttons)
        self._headline, self._facts = story.ending(game).headline, tuple(story.highlights(game))
        self._guard = Timer(GUARD_SECONDS)
        self._box = self._heading = self._story = NOWHERE

    def arrange(self, box: Box) -> None:
        """The winner's name, the buttons, and then the story."""
        count, self._box = len(self.form.widgets), box
        self._heading, buttons, self._story = box.inset(PADDING, theme.GAP).rows(
            HEADING_HEIGHT, count * (BUTTON_HEIGHT + SPACING) - SPACING, REST, gap=SPACING
        )
        place(self.form.widgets, buttons.grid(1, count, SPACING))

    def handle(self, event: Input) -> bool:
        """Work the buttons, and say whether the input was for them."""
        match event:
            case PointerMoved():
                self.form.handle(event)
                return False
            case PointerDown(point) if not self._box.holds(point):
                return False
            case Press(Action.SELECT, repeated=True):
                return True
            case PointerDown() | Tabbed() | Press(Action.SELECT | Action.UP | Action.DOWN):
                if self._guard.done:
                    self.form.handle(event)
                return True
        return False

    def update(self, seconds: float) -> None:
        """Count the guard down."""
        self._guard.age += seconds

    def draw(self, canvas: Canvas) -> None:
        """The panel and all on it."""
        canvas.panel(self._box, theme.PANEL)
        canvas.text(self._headline, self._heading, theme.HEADING, theme.ACCENT, "centre")
        self.form.draw(canvas)
        canvas.layer(_draw_facts, self._story, self._facts)


def _draw_facts(canvas: Canvas, box: Box, facts: tuple[tuple[str, str], ...]) -> None:
    """Each figure stands to the right of its label, or on the next line where the two do not fit on one."""
    row = box.rows(LINE_HEIGHT)[0]
    for label, figure in facts:
        canvas.text(label, row, theme.SMALL, theme.DIM)
        if canvas.width_of(f"{label}  ", theme.SMALL) + canvas.width_of(figure, FIGURE) > box.w:
            row = row.moved(0, LINE_HEIGHT)
        canvas.text(figure, row, FIGURE, align="right")
        row = row.moved(0, LINE_HEIGHT + theme.SMALL_GAP)
