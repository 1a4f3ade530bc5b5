"""What every part of a screen's tree is.

Layout takes two steps. A parent first asks each child how wide it would like to be, and how high it
needs to be at the width that it will get. It then gives the child a box, and the child arranges its own
children in that. A child that is `grown` also gets a share of any room that is left over.
"""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Self

from typing_extensions import override

from parlour.ui.toolkit.graphics import NOWHERE, Box, Canvas, Point, theme

NARROWEST_WRAPPING = 150  # units that a grown widget keeps for its text, before its row has to break
DISABLED_OPACITY = 0.4


class Widget:
    """A part of a screen, with its `box` once it has been arranged."""

    children: Sequence["Widget"] = ()
    box = NOWHERE
    grow = 0.0
    width: float | None = None
    height: float | None = None
    wraps = False  # True if it can be narrower than it would like, and is then higher
    keep_clear = False  # True if a notice should not cover it

    def grown(self, share: float = 1) -> Self:
        """Let it take a share of the spare room in its row or column."""
        self.grow = share
        return self

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        """Give it a width or a height of its own. For a grown widget that is its least."""
        self.width, self.height = width, height
        return self

    def natural_width(self, canvas: Canvas) -> float:
        """The width that its contents would like."""
        return 0

    def natural_height(self, canvas: Canvas, width: float) -> float:
        """The height that its contents need at a width."""
        return 0

    def arrange(self, canvas: Canvas) -> None:
        """Place its children in its box."""

    def draw(self, canvas: Canvas, lit: "Control | None") -> None:
        """Draw it and its children. `lit` is the one control that has the focus or the pointer."""
        for child in self.children:
            child.draw(canvas, lit)

    def wanted_width(self, canvas: Canvas) -> float:
        """The width that a row sets aside for it."""
        if self.width is not None:
            return self.width
        natural = self.natural_width(canvas)
        return min(natural, NARROWEST_WRAPPING) if self.grow and self.wraps else natural

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        """The height that a column sets aside for it."""
        if self.height is not None:
            return self.height
        return self.natural_height(canvas, width if self.grow else min(width, self.width or width))

    def place(self, canvas: Canvas, room: Box) -> None:
        """Fill some room, or stand in the middle of it if it is larger than the widget's own size."""
        self.box = room if self.grow else room.middle(self.width or room.w, self.height or room.h)
        self.arrange(canvas)

    def walk(self) -> Iterator["Widget"]:
        """This widget and all inside it, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def controls(self) -> Iterator["Control"]:
        """The controls inside it, in the order in which Tab visits them."""
        for child in self.children:
            yield from child.controls()

    def control_at(self, point: Point) -> "Control | None":
        """The control under a point, if any."""
        return next(filter(None, (child.control_at(point) for child in self.children)), None)


@dataclass(eq=False, repr=False)
class Control(Widget):
    """A widget that the player can work. Its `name` says what it is for, to a screen reader too."""

    name: str
    _: KW_ONLY
    enabled: bool = True
    note: str = ""  # what a `FocusNote` says while this has the focus
    autofocus: bool = False  # True if it takes the focus when it first appears
    pointer_only: bool = False  # True if the keys pass it by

    role: ClassVar[str] = "button"  # as ARIA names it
    keep_clear = True

    @property
    def opacity(self) -> float:
        """A disabled control is faint."""
        return 1 if self.enabled else DISABLED_OPACITY

    def activate(self, point: Point | None = None) -> None:
        """Act on a click or a tap at a point, or on the select key."""

    def adjust(self, step: int) -> bool:
        """Act on left (-1) or right (1). False lets the focus move instead."""
        return False

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return theme.CONTROL

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return theme.CONTROL

    @override
    def controls(self) -> Iterator["Control"]:
        yield self

    @override
    def control_at(self, point: Point) -> "Control | None":
        return self if self.enabled and self.box.holds(point) else None
