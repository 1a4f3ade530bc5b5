"""Buttons beside a game. They are for the mouse: each has a key of its own, so none takes the focus."""

from collections.abc import Sequence

from parlour.ui.toolkit.graphics import Canvas, Point
from parlour.ui.toolkit.input import Input, PointerDown
from parlour.ui.toolkit.old_widgets.basic import Widget


class Toolbar:
    """Widgets that light up under the pointer, and act on a click."""

    def __init__(self, widgets: Sequence[Widget] = ()) -> None:
        self.widgets = list(widgets)

    def handle(self, event: Input) -> bool:
        """Act on a click, and say whether it hit a widget."""
        if isinstance(event, PointerDown):
            for widget in self.widgets:
                if widget.enabled and widget.box.holds(event.point):
                    widget.activate(event.point)
                    return True
        return False

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        """Draw every widget."""
        for widget in self.widgets:
            widget.draw(canvas, widget.enabled and widget.box.holds(pointer))
