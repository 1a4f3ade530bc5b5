"""Small panels over another screen: a question, or a game's menu."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Input
from parlour.ui.toolkit.old_screens.screen import Screen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Form, place
from parlour.ui.toolkit.sound import Sound

Fact = tuple[str, str]  # a label and its figure

HEADING_HEIGHT, MESSAGE_HEIGHT, FACT_HEIGHT = 50, 46, 32
VEIL_OPACITY = 0.62
HEADING_STYLE = theme.TITLE._replace(size=32)


def draw_veil(canvas: Canvas, box: Box, radius: float = 0) -> None:
    """Dim whatever has been drawn in a box."""
    canvas.panel(box, theme.WELL, radius, VEIL_OPACITY)


def draw_sheet(canvas: Canvas, box: Box) -> None:
    """An empty panel that floats over the rest."""
    canvas.shadow(box, blur=24, opacity=0.6)
    canvas.panel(box, theme.PANEL, theme.PANEL_RADIUS)
    canvas.outline(box, theme.LINE, theme.PANEL_RADIUS, line=1)


@dataclass
class Sheet:
    """A floating panel with a heading, perhaps a message and some figures, and a form of buttons."""

    heading: str
    form: Form
    message: str = ""
    facts: Sequence[Fact] = ()
    width: float = 400
    across: int = 1  # buttons in a row; an odd first one gets a row to itself
    ink: str = theme.TEXT  # the heading's colour
    box = _heading_box = _message_box = _facts_box = NOWHERE

    def arrange(self, area: Box) -> None:
        """In the middle of the area, as high as its parts need."""
        buttons = self.form.widgets
        rows = ceil(len(buttons) / self.across)
        heights = (
            HEADING_HEIGHT,
            MESSAGE_HEIGHT if self.message else 0,
            FACT_HEIGHT * len(self.facts) + (theme.GAP if self.facts else 0),
            rows * (theme.CONTROL + theme.GAP) - theme.GAP,
        )
        self.box = area.middle(self.width, sum(heights) + 3 * theme.SMALL_GAP + 2 * theme.MARGIN)
        parts = self.box.inset(theme.MARGIN).rows(*heights, gap=theme.SMALL_GAP)
        self._heading_box, self._message_box, self._facts_box, below = parts
        cells = below.grid(self.across, rows, theme.GAP)
        if len(buttons) % self.across:
            cells[: self.across] = [below.rows(theme.CONTROL)[0]]
        place(buttons, cells)

    def draw(self, canvas: Canvas) -> None:
        """The panel and all on it."""
        draw_sheet(canvas, self.box)
        canvas.text(self.heading, self._heading_box, HEADING_STYLE, self.ink, "centre")
        if self.message:
            canvas.text(self.message, self._message_box, colour=theme.DIM, align="centre", top=True)
        rows = self._facts_box.rows(*[FACT_HEIGHT] * len(self.facts))
        for (label, figure), row in zip(self.facts, rows, strict=True):
            left, right = row.columns(REST, canvas.width_of(figure, theme.STRONG), gap=theme.GAP)
            canvas.panel(row.rows(1)[0], theme.LINE, radius=0)
            canvas.text(label, left, colour=theme.DIM)
            canvas.text(figure, right, theme.STRONG, align="right")
        self.form.draw(canvas)


class Dialog(Screen):
    """A sheet over another screen. Back closes it."""

    overlay = True

    def __init__(
        self, stack: ScreenStack, sound: Sound, heading: str, buttons: Sequence[Button], message: str = ""
    ) -> None:
        super().__init__(stack)
        self.form = Form(sound, buttons, back=self.dismiss)
        self.sheet = Sheet(heading, self.form, message)

    @property
    def keep_clear(self) -> list[Box]:
        """The whole sheet."""
        return [self.sheet.box]

    def arrange(self, area: Box) -> None:
        """In the middle of the window."""
        self.sheet.arrange(area)

    def handle(self, event: Input) -> None:
        """Work the buttons."""
        self.form.handle(event)

    def dismiss(self) -> None:
        """Do what Back does."""
        self.stack.close(self)

    def draw(self, canvas: Canvas) -> None:
        """The sheet, over a veil."""
        draw_veil(canvas, canvas.area)
        self.sheet.draw(canvas)
