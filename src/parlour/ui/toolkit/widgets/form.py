"""A screen's tree at work: its focus, its scrolling, and what the player does to its controls."""

from collections.abc import Iterable
from math import dist

from parlour.ui.toolkit.graphics import Box, Canvas, Point
from parlour.ui.toolkit.input import (
    ARROWS,
    Action,
    Input,
    PointerDown,
    PointerMoved,
    PointerUp,
    Press,
    Scrolled,
    Tabbed,
)
from parlour.ui.toolkit.sound import Sound
from parlour.ui.toolkit.widgets.focus import neighbour, successor
from parlour.ui.toolkit.widgets.scroll import Drag, Scroll
from parlour.ui.toolkit.widgets.widget import Control, Widget

NOTCH = 60  # the units that one notch of the wheel scrolls
KEY_STEP = 120  # the units that an arrow key scrolls, where there is no control to go to
WOBBLE = 10  # A finger that moves further than this presses nothing, nor does a mouse on a page that scrolls.


class Form:
    """A tree of widgets, and the state that outlasts it when the screen builds a new one."""

    def __init__(self, sound: Sound) -> None:
        self.root = Widget()
        self.controls: list[Control] = []
        self.focus: Control | None = None  # the control that the keys work
        self._sound = sound
        self._scrolls: list[Scroll] = []
        self._pointer: Point | None = None
        # For each finger that may yet make a click, the oldest first: where it came down, and where it is.
        self._presses: dict[int, tuple[Point, Point | None]] = {}
        self._drag: Drag | None = None

    def show(self, root: Widget, canvas: Canvas) -> None:
        """Lay out a new tree over the canvas, scrolled as far as the last one and with the same focus."""
        old_controls, old_scrolls = self.controls, self._scrolls
        self.root = root
        self.controls = list(root.controls())
        self._scrolls = [widget for widget in root.walk() if isinstance(widget, Scroll)]
        for new, old in zip(self._scrolls, old_scrolls, strict=False):
            new.offset = old.offset
        root.place(canvas, canvas.area)
        usable = _usable(self.controls)
        known = {control.name for control in old_controls if control.autofocus}
        if claimant := next((each for each in usable if each.autofocus and each.name not in known), None):
            self.move_focus(claimant)
        elif self.focus and usable:
            same = successor(self.focus, old_controls, self.controls)
            self.focus = same if same in usable else successor(same, [], usable)
        else:
            self.focus = next(iter(usable), None)

    def move_focus(self, control: Control) -> None:
        """Give a control the focus, and scroll to it."""
        self.focus = control
        self.reveal(control)

    def activate(self, control: Control, point: Point | None) -> None:
        """Work a control: by a click at a point, or with no point as the select key does."""
        if not control.pointer_only:
            self._sound.play("confirm")
        control.activate(point)

    def reveal(self, widget: Widget) -> None:
        """Scroll a widget into view."""
        if scroll := self._scroll_around(widget):
            scroll.reveal(widget.box)

    def control_toward(self, start: Control, direction: tuple[int, int], wrap: bool) -> Control | None:
        """Where an arrow key leads from a control. Inside a scroll, what is out of sight comes first."""
        usable, scroll = _usable(self.controls), self._scroll_around(start)
        if scroll and (inner := neighbour(start, _usable(scroll.controls()), direction, wrap=False)):
            return inner
        in_sight = [control for control in usable if control is start or self.visible_part(control)]
        return neighbour(start, in_sight, direction, wrap)

    def visible_part(self, widget: Widget) -> Box | None:
        """As much of a widget's box as has not been scrolled out of sight."""
        scroll = self._scroll_around(widget)
        return widget.box.within(scroll.box) if scroll else widget.box

    def handle(self, event: Input) -> bool:
        """Act on an input, and say whether it was meant for the tree. A moving pointer never is."""
        match event:
            case PointerMoved():
                self._follow_pointer(event)
            case PointerDown(point):
                self._pointer, self._presses[event.finger] = point, (point, point)
                if self._drag and self._drag.finger in (None, event.finger):  # A touch stops a gliding page.
                    self._drag = None
                return self._point_at(point) is not None
            case PointerUp(finger):
                return self._release(finger)
            case Scrolled(notches) if scroll := self._scroll_at(self._pointer) or self._any_scroll:
                scroll.scroll_to(scroll.offset - notches * NOTCH)
                return True
            case Press() | Tabbed() if self.focus:
                return self._press(event, self.focus)
        return False

    def update(self, seconds: float) -> bool:
        """Let a page that has been flung glide on, and say whether one is moving."""
        if self._drag and not self._drag.update(seconds, self._scrolls):
            self._drag = None
        return self._drag is not None

    def draw(self, canvas: Canvas, pointer: Point | None, show_focus: bool) -> None:
        """Draw the tree. A control that the keys pass by is lit while the `pointer` is on it."""
        under = self.root.control_at(pointer) if pointer else None
        focus = self.focus if show_focus else None
        self.root.draw(canvas, under if under and under.pointer_only else focus)

    @property
    def _any_scroll(self) -> Scroll | None:
        return next((scroll for scroll in self._scrolls if scroll.reach), None)

    def _scroll_at(self, point: Point | None) -> Scroll | None:
        return next((scroll for scroll in self._scrolls if scroll.reach and scroll.box.holds(point)), None)

    def _scroll_around(self, widget: Widget) -> Scroll | None:
        return next((scroll for scroll in self._scrolls if scroll.reach and widget in scroll.members), None)

    def _point_at(self, point: Point) -> Control | None:
        control = self.root.control_at(point)
        if control and not control.pointer_only:
            self.focus = control
        return control

    def _follow_pointer(self, event: PointerMoved) -> None:
        point, finger, takes_focus = event.point, event.finger, not (event.resting or event.touch)
        self._pointer, focus = point, self.focus
        start = self._presses[finger][0] if finger in self._presses else None
        if start:
            self._presses[finger] = start, point
        if not point:
            return
        if self._drag and self._drag.finger == finger:
            self._drag.follow(point, self._scrolls)
        elif start and dist(start, point) > WOBBLE and (scroll := self._scroll_at(start)):
            self._presses.clear()  # Whatever another finger is on is about to move away.
            self._drag = Drag(self._scrolls.index(scroll), point, finger)
        elif start and dist(start, point) > WOBBLE and event.touch:
            del self._presses[finger]
        elif takes_focus and not start and self._point_at(point) and self.focus is not focus:
            self._sound.play("focus")

    def _release(self, finger: int) -> bool:
        """A control acts when the pointer comes up, since a press that goes on to move is a drag.

        A finger that was down throughout another's whole tap is only resting, and will press nothing.
        """
        if self._drag and self._drag.finger == finger:
            self._drag.finger = None
        if finger not in self._presses:
            return False
        start, point = self._presses[finger]
        later_fingers = list(self._presses)[list(self._presses).index(finger) + 1 :]
        self._presses = {each: self._presses[each] for each in later_fingers}
        if point and (control := self.root.control_at(start)) and control.box.holds(point):
            self.activate(control, point)
            return True
        return False

    def _press(self, event: Press | Tabbed, focus: Control) -> bool:
        usable = _usable(self.controls)
        match event:
            case Press(Action.SELECT):
                self.activate(focus, None)
            case Press(Action.LEFT | Action.RIGHT as action) if focus.adjust(ARROWS[action][0]):
                self._sound.play("focus")
            case Press(action, repeated=repeated) if action in ARROWS:
                self._step(focus, ARROWS[action], wrap=not repeated)
            case Tabbed(step):
                self._go_to(usable[(usable.index(focus) + step) % len(usable)])
            case _:
                return False
        return True

    def _step(self, focus: Control, direction: tuple[int, int], wrap: bool) -> None:
        """Move the focus. Where the page has more to read that way, and no control, scroll it instead."""
        for scroll in self._scrolls:
            inside = _usable(scroll.controls())
            if (focus in inside or not inside) and not neighbour(focus, inside, direction, wrap=False):
                offset = scroll.offset
                scroll.scroll_to(offset + direction[1] * KEY_STEP)
                if scroll.offset != offset:
                    return
        if target := self.control_toward(focus, direction, wrap):
            self._go_to(target)

    def _go_to(self, control: Control) -> None:
        if control is not self.focus:
            self._sound.play("focus")
        self.move_focus(control)


def _usable(controls: Iterable[Control]) -> list[Control]:
    """Those that can have the focus."""
    return [control for control in controls if control.enabled and not control.pointer_only]
