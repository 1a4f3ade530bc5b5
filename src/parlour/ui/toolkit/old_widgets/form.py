"""A set of widgets with one focus, worked by keys, gamepad or mouse."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.ui.toolkit.graphics import Box, Canvas, Point
from parlour.ui.toolkit.input import ARROWS, Action, Input, PointerDown, PointerMoved, Press, Tabbed
from parlour.ui.toolkit.old_widgets.basic import Widget
from parlour.ui.toolkit.sound import Sound

SIDEWAYS_COST = 8  # how much a widget that is out of line counts as further away
SLACK = 1  # Boxes that are less than a unit out of line count as in line.


class Offset(NamedTuple):
    """Where one box lies from another: how far ahead it begins, and how far it is out of line."""

    ahead: float
    aside: float


class Form:
    """Moves the focus between widgets, and works the one that has it."""

    def __init__(
        self,
        sound: Sound,
        widgets: Sequence[Widget] = (),
        focus: Widget | None = None,
        back: Callable[[], object] | None = None,
    ) -> None:
        self.widgets = list(widgets)
        self._sound = sound
        self._focus = focus
        self._back = back  # what the Back key does, if anything

    @property
    def focus(self) -> Widget | None:
        """The widget that keys work: the one last chosen if it is still there, or else the first."""
        usable = self._usable
        return self._focus if self._focus in usable else next(iter(usable), None)

    @focus.setter
    def focus(self, widget: Widget | None) -> None:
        self._focus = widget

    def handle(self, event: Input) -> None:
        """Act on one input. Only a pointer that moves takes the focus, never one at rest."""
        if not (focus := self.focus):
            return
        match event:
            case PointerMoved(point, resting=False):
                self._move_to(self._at(point))
            case PointerDown(point) if widget := self._at(point):
                self._focus = widget
                self._activate(widget, point)
            case Press(Action.BACK) if self._back:
                self._sound.play("back")
                self._back()
            case Press(Action.SELECT):
                self._activate(focus, None)
            case Press(Action.LEFT | Action.RIGHT as action) if focus.adjust(ARROWS[action][0]):
                self._sound.play("focus")
            case Press(action, repeated=repeated) if action in ARROWS:
                self._move_to(self._neighbour(focus, ARROWS[action], wrap=not repeated))
            case Tabbed(step):
                usable = self._usable
                self._move_to(usable[(usable.index(focus) + step) % len(usable)])

    def draw(self, canvas: Canvas) -> None:
        """Draw every widget."""
        focus = self.focus
        for widget in self.widgets:
            widget.draw(canvas, widget is focus)

    @property
    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled]

    def _at(self, point: Point | None) -> Widget | None:
        return next((widget for widget in self._usable if widget.box.holds(point)), None)

    def _activate(self, widget: Widget, point: Point | None) -> None:
        self._sound.play("confirm")
        widget.activate(point)

    def _move_to(self, widget: Widget | None) -> None:
        if widget and widget is not self.focus:
            self._focus = widget
            self._sound.play("focus")

    def _neighbour(self, focus: Widget, direction: tuple[int, int], wrap: bool) -> Widget | None:
        """The nearest widget in a direction; past the last, the one furthest back."""
        offsets = {
            other: _offset(focus.box, other.box, direction) for other in self._usable if other is not focus
        }
        if direction[0]:  # left and right keep to their row
            offsets = {other: offset for other, offset in offsets.items() if offset.aside < SLACK}
        ahead = {other: offset for other, offset in offsets.items() if offset.ahead > -SLACK}
        candidates = ahead or (offsets if wrap else {})
        return min(
            candidates,
            key=lambda other: offsets[other].ahead + SIDEWAYS_COST * offsets[other].aside,
            default=None,
        )


def _offset(start: Box, end: Box, direction: tuple[int, int]) -> Offset:
    if direction[0]:  # turn the question on its side
        start, end = Box(start.y, start.x, start.h, start.w), Box(end.y, end.x, end.h, end.w)
    ahead = end.y - start.bottom if sum(direction) > 0 else start.y - end.bottom
    apart = max(0, end.x - start.right, start.x - end.right)
    return Offset(
        ahead, apart + abs(end.centre[0] - start.centre[0]) / 10_000
    )  # The centres only break ties.
