"""Widgets that only show something."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass

from typing_extensions import override

from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.graphics.typesetting import Align
from parlour.ui.toolkit.widgets.widget import Control, Widget


@dataclass(eq=False, repr=False)
class Text(Widget):
    """Words, wrapped to as many lines as they need. In a larger box they stand at its `top` or middle."""

    text: str
    style: theme.Style = theme.BODY
    colour: str = theme.TEXT
    align: Align = "left"
    _: KW_ONLY
    top: bool = False

    wraps = True

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return canvas.width_of(self.text, self.style)

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return canvas.height_of(self.text, self.style, width)

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        canvas.layer(Canvas.text, self.text, self.box, self.style, self.colour, self.align, self.top)


class FocusNote(Widget):
    """A dim line with the note of whichever control `within` a widget has the focus, or else `usual`."""

    wraps = True

    def __init__(self, within: Widget, usual: str = "", align: Align = "centre") -> None:
        self._notes: dict[Control | None, str] = {each: each.note for each in within.controls() if each.note}
        self._usual = usual
        self._align = align

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return max(canvas.width_of(note, theme.SMALL) for note in (self._usual, *self._notes.values()))

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        """It has room for its longest note, so that nothing shifts as the focus moves."""
        return max(
            canvas.height_of(note, theme.SMALL, width) for note in (self._usual, *self._notes.values())
        )

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        note = self._notes.get(lit, self._usual)
        canvas.layer(Canvas.text, note, self.box, theme.SMALL, theme.DIM, self._align)


class Drawing(Widget):
    """A picture made by hand, with `draw(canvas, box, *arguments)`. It must depend on nothing else.

    It needs no room unless it is `sized`, `grown`, or given the `ratio` of its width to its height.
    """

    def __init__(self, draw: Callable[..., object], *arguments: Hashable, ratio: float | None = None) -> None:
        self._draw = draw
        self._arguments = arguments
        self._ratio = ratio

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return width / self._ratio if self._ratio else 0

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        canvas.layer(self._draw, self.box, *self._arguments)


class Animation(Widget):
    """A picture that is drawn anew in every frame, with `draw(canvas, box)`."""

    def __init__(self, draw: Callable[[Canvas, Box], object]) -> None:
        self._draw = draw

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        self._draw(canvas, self.box)


class Icon(Drawing):
    """A small sign."""

    def __init__(self, name: str, colour: str = theme.TEXT, size: float = theme.ICON) -> None:
        super().__init__(_draw_icon, name, colour)
        self.sized(size, size)


def _draw_icon(canvas: Canvas, box: Box, name: str, colour: str) -> None:
    canvas.icon(name, box, colour)


class Spacer(Widget):
    """Empty room that pushes its neighbours apart."""

    grow = 1
