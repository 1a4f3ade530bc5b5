"""Small panels over another screen: a question, a game's menu, a game's end."""

from collections.abc import Callable, Sequence
from math import ceil

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import NOWHERE, REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.graphics.motion import Timer
from parlour.ui.toolkit.input.inputs import Action, Input, PointerDown, Press
from parlour.ui.toolkit.screens.screen import Screen
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Button, place
from parlour.ui.toolkit.widgets.form import Form

Fact = tuple[str, str]  # a label and its figure

HEADING_HEIGHT, MESSAGE_HEIGHT, FACT_HEIGHT = 50, 46, 32
MEDAL = 60
VEIL_OPACITY = 0.62


def draw_veil(canvas: Canvas, box: Box, radius: float = 0) -> None:
    """Dim whatever has been drawn in a box."""
    canvas.panel(box, theme.WELL, radius, VEIL_OPACITY)


def draw_sheet(canvas: Canvas, box: Box) -> None:
    """An empty panel that floats over the rest."""
    canvas.shadow(box, blur=24, opacity=0.6)
    canvas.panel(box, theme.PANEL, theme.PANEL_RADIUS)
    canvas.outline(box, theme.LINE, theme.PANEL_RADIUS, line=1)


class Dialog(Screen):
    """A heading, perhaps a message and some figures, and buttons. Back closes it."""

    overlay = True
    width = 400
    across = 1  # buttons in a row; an odd first one gets a row to itself
    ink = theme.TEXT

    def __init__(
        self,
        stage: Stage,
        heading: str,
        buttons: Sequence[Button],
        message: str = "",
        facts: Sequence[Fact] = (),
    ) -> None:
        super().__init__(stage)
        self.heading, self.message, self.facts = heading, message, facts
        self.form = Form(stage.sound, buttons)
        self.box = self._heading_box = self._message_box = self._facts_box = NOWHERE

    def arrange(self, area: Box) -> None:
        """In the middle of the window, as high as its parts need."""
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

    def handle(self, event: Input) -> None:
        """Close, or work the buttons."""
        if isinstance(event, Press) and event.action is Action.BACK:
            self.stage.sound.play("back")
            self.dismiss()
        else:
            self.form.handle(event)

    def dismiss(self) -> None:
        """What Back does."""
        self.stage.close(self)

    def dim(self, canvas: Canvas) -> None:
        """Veil what lies beneath."""
        draw_veil(canvas, canvas.area)

    def draw(self, canvas: Canvas) -> None:
        """The panel and all on it."""
        self.dim(canvas)
        draw_sheet(canvas, self.box)
        canvas.text(self.heading, self._heading_box, theme.TITLE._replace(size=32), self.ink, "centre")
        if self.message:
            canvas.text(self.message, self._message_box, colour=theme.DIM, align="centre", top=True)
        rows = self._facts_box.rows(*[FACT_HEIGHT] * len(self.facts))
        for (label, figure), row in zip(self.facts, rows, strict=True):
            left, right = row.columns(REST, canvas.width_of(figure, theme.STRONG), gap=theme.GAP)
            canvas.panel(row.rows(1)[0], theme.LINE, radius=0)
            canvas.text(label, left, colour=theme.DIM)
            canvas.text(figure, right, theme.STRONG, align="right")
        self.form.draw(canvas)


class Ending(Dialog):
    """The dialog at a game's end. It lets the last move be seen, and outlasts keys still being hammered."""

    width = 480
    across = 2
    ink = theme.ACCENT
    icon = "crown"
    DELAY = 0.6  # seconds before it shows
    GUARD = 1.0  # before it takes any input
    QUIET = 0.45  # without a key press, before it takes one

    def __init__(
        self,
        stage: Stage,
        heading: str,
        buttons: Sequence[Button],
        message: str,
        facts: Sequence[Fact],
        dismissed: Callable[[], object],
        guarded: bool = True,
    ) -> None:
        super().__init__(stage, heading, buttons, message, facts)
        self.again = buttons[0].action  # what the restart key does
        self._dismissed = dismissed
        self._guard = Timer(self.GUARD, age=0 if guarded else self.GUARD)

    @property
    def visible(self) -> bool:
        """Whether it shows yet."""
        return self._guard.age >= self.DELAY

    @property
    def clickable(self) -> bool:
        """Whether clicks count yet."""
        return self._guard.age >= self.GUARD

    def handle(self, event: Input) -> None:
        """Each key that comes too soon keeps the guard up a little longer."""
        match event:
            case Press(action) if not self._guard.done:
                if action is not Action.BACK:
                    self._guard.length = max(self._guard.length, self._guard.age + self.QUIET)
            case PointerDown() if not self.clickable:
                pass
            case Press(repeated=True):
                pass
            case Press(Action.RESTART):
                self.again()
            case _:
                super().handle(event)

    def dismiss(self) -> None:
        """What Back does."""
        self._dismissed()

    def update(self, seconds: float) -> bool:
        """Count the guard down."""
        self._guard.age += seconds
        return not self.clickable

    def draw(self, canvas: Canvas) -> None:
        """Nothing at first, so that the end itself can be seen."""
        if self.visible:
            super().draw(canvas)
            medal = Box.around((self.box.centre[0], self.box.y - theme.GAP), MEDAL, MEDAL)
            canvas.glow(medal.scaled(0.7), theme.ACCENT, blur=24, opacity=0.6)
            canvas.panel(medal, theme.ACCENT, MEDAL)
            canvas.icon(self.icon, medal.scaled(0.6), theme.ON_ACCENT)
