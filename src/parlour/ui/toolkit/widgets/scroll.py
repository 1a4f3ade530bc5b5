"""A window on a column that may be higher than the room for it."""

from math import exp

from typing_extensions import override

from parlour.ui.toolkit.graphics import Box, Canvas, Point, theme
from parlour.ui.toolkit.widgets.containers import Column
from parlour.ui.toolkit.widgets.widget import Control, Widget

BAR_WIDTH = 4
SHORTEST_BAR = 32
SLACK = 1  # Contents that are too high by less than a unit are not worth scrolling.
PEEK = 24  # This much of what lies beyond the focus is shown too, so that the player sees that there is more.
FRICTION = 3  # A gliding page loses speed at this rate, as a share of its speed in each second.
SLOWEST_GLIDE = 20  # units a second


class Scroll(Widget):
    """A column that fills its room, and scrolls if it needs more. It asks its parent for no height."""

    grow = 1
    wraps = True

    def __init__(self, *children: Widget | None, gap: float = theme.GAP) -> None:
        self.contents = Column(*children, gap=gap)
        self.children = [self.contents]
        self.members = set(self.contents.walk())
        self.offset = 0.0  # how much of the contents is hidden above

    @property
    def reach(self) -> float:
        """The largest offset, which is 0 if everything shows."""
        hidden = self.contents.box.h - self.box.h
        return hidden if hidden > SLACK else 0

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return self.contents.natural_width(canvas)

    @override
    def arrange(self, canvas: Canvas) -> None:
        self._canvas = canvas
        needed = self.contents.natural_height(canvas, self.box.w)
        height = needed if needed > self.box.h + SLACK else self.box.h
        self.offset = max(0, min(self.offset, height - self.box.h))
        self.contents.place(canvas, self.box._replace(y=self.box.y - self.offset, h=height))

    def scroll_to(self, offset: float) -> None:
        """Move the contents, no further than their ends."""
        offset = max(0, min(offset, self.reach))
        if offset != self.offset:
            self.offset = offset
            self.arrange(self._canvas)

    def reveal(self, box: Box) -> None:
        """Scroll no further than is needed to show a box of the contents. Its top matters most."""
        peek = max(0, min(PEEK, (self.box.h - box.h) / 2))
        down = max(0, box.bottom + peek - self.box.bottom)
        self.scroll_to(self.offset + min(down, box.y - peek - self.box.y))

    @override
    def control_at(self, point: Point) -> Control | None:
        return super().control_at(point) if self.box.holds(point) else None

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        if not self.reach:
            super().draw(canvas, lit)
            return
        with canvas.cropped_to(self.box.inset(-theme.GAP, 0)):
            super().draw(canvas, lit)
        length = max(SHORTEST_BAR, self.box.h**2 / self.contents.box.h)
        top = self.box.y + (self.box.h - length) * self.offset / self.reach
        canvas.panel(Box(self.box.right + BAR_WIDTH, top, BAR_WIDTH, length), theme.CHOSEN)


class Drag:
    """A finger that is moving a scroll, or has let go and left it gliding.

    It knows its scroll by number, since the tree may be built anew meanwhile.
    """

    def __init__(self, number: int, point: Point, finger: int) -> None:
        self.finger: int | None = finger  # None once it has let go
        self._number = number
        self._height = point[1]
        self._moved = 0.0  # since the last update
        self._speed = 0.0  # in units a second

    def follow(self, point: Point, scrolls: list[Scroll]) -> None:
        """Keep the contents under the finger."""
        step, self._height = self._height - point[1], point[1]
        self._moved += step
        self._move(step, scrolls)

    def update(self, seconds: float, scrolls: list[Scroll]) -> bool:
        """Measure the finger's speed, or glide on and slow down. Says whether the drag goes on."""
        if self.finger is not None:
            if seconds:  # Averaging with the speed before evens out a finger's uneven reports.
                self._speed, self._moved = (self._speed + self._moved / seconds) / 2, 0
            return True
        self._move(self._speed * seconds, scrolls)
        self._speed *= exp(-FRICTION * seconds)
        return abs(self._speed) > SLOWEST_GLIDE

    def _move(self, step: float, scrolls: list[Scroll]) -> None:
        if self._number < len(scrolls):
            scrolls[self._number].scroll_to(scrolls[self._number].offset + step)
