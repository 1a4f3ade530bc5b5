"""A small panel over another screen: a question, a game's menu or its result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from typing_extensions import override

from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.screens.screen import Navigator, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Column, Control, Grid, Scroll, Text, Widget

VEIL_OPACITY = 0.62
USUAL_WIDTH = 400
WIDTH_IN_TWO_COLUMNS = 560
HIGH_PLACE = 0.17  # A `high` sheet begins no further than this share of the way down the window.


def draw_veil(canvas: Canvas, box: Box) -> None:
    """Dim whatever has been drawn in a box."""
    canvas.panel(box, theme.WELL, radius=0, opacity=VEIL_OPACITY)


class Sheet(Widget):
    """A dialog's whole tree: a panel that floats over a veil, as high as its heading and its body need.

    The `footer` stays in sight while the rest scrolls. A `high` sheet keeps its top still when its body
    changes, and leaves room below for a phone's keyboard.
    """

    keep_clear = True

    def __init__(
        self,
        heading: str,
        *body: Widget | None,
        footer: Widget | None = None,
        width: float = USUAL_WIDTH,
        ink: str = theme.TEXT,
        high: bool = False,
    ) -> None:
        self.heading = Text(heading, colour=ink, align="centre")
        self._scroll = Scroll(self.heading if heading else None, *body)
        self._column = Column(self._scroll, footer)
        self.children = [self._column]
        self._widest = width
        self._high = high

    @override
    def place(self, canvas: Canvas, room: Box) -> None:
        pad = max(theme.WIDE_GAP, canvas.metrics.margin)
        self.heading.style = canvas.metrics.figure
        inside = room.inset(theme.GAP)
        width = min(self._widest, inside.w)
        height = self._scroll.contents.natural_height(canvas, width - 2 * pad)
        height += self._column.natural_height(canvas, width - 2 * pad)  # The scroll itself asks for none.
        self.box = inside.middle(width, height + 2 * pad)
        if self._high:
            self.box = self.box._replace(
                y=inside.y if canvas.area.small else min(self.box.y, HIGH_PLACE * room.h)
            )
        self._column.place(canvas, self.box.inset(pad))

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        self.dim(canvas)
        canvas.layer(_draw_plate, self.box)
        super().draw(canvas, lit)

    def dim(self, canvas: Canvas) -> None:
        """Veil what lies beneath."""
        canvas.layer(draw_veil, canvas.area)


def _draw_plate(canvas: Canvas, box: Box) -> None:
    canvas.shadow(box, blur=24, opacity=0.6)
    canvas.panel(box, theme.PANEL, theme.PANEL_RADIUS)
    canvas.outline(box, theme.LINE, theme.PANEL_RADIUS, line=1)


class Dialog(Screen):
    """A heading, perhaps a message, and some buttons, over another screen. Back closes it."""

    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        services: Services,
        heading: str,
        buttons: Sequence[Button],
        message: str = "",
    ) -> None:
        super().__init__(navigator, services)
        self._heading = heading
        self._buttons = buttons
        self._message = message

    @override
    def compose(self) -> Widget:
        in_two_columns = self.navigator.area.low and len(self._buttons) > 1
        message = Text(self._message, colour=theme.DIM, align="centre")
        return Sheet(
            self._heading,
            Column(message, pad=theme.SMALL_GAP) if self._message else None,
            button_rows(self._buttons, across=2 if in_two_columns else 1),
            width=WIDTH_IN_TWO_COLUMNS if in_two_columns else USUAL_WIDTH,
        )


def ask(navigator: Navigator, question: str, *answers: Button, message: str = "") -> Dialog:
    """Open a dialog. Each answer closes the dialog, and then does its action if it has one."""

    def close_and(action: Callable[[], object]) -> None:
        navigator.close(dialog)
        action()

    buttons = [replace(answer, action=partial(close_and, answer.action)) for answer in answers]
    navigator.push(dialog := Dialog(navigator, navigator.top.services, question, buttons, message))
    return dialog


def button_rows(buttons: Sequence[Button], across: int) -> Widget:
    """Full rows of buttons. If the count does not divide, the first ones get a row of their own."""
    odd = len(buttons) % across
    groups = filter(None, (buttons[:odd], buttons[odd:]))
    return Column(*(Grid(*group, across=min(across, len(group))) for group in groups))
