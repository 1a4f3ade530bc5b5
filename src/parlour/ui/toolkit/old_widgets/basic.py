"""The controls of menus and forms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Point, theme

ICON = 20
DISABLED_OPACITY = 0.4
SPEED_WIDTH = 176
SETTING_SHARE, OPTIONS_SHARE = 0.36, 0.7  # how much of a row a setting's value takes, and a game's option


@dataclass(eq=False, repr=False)
class Widget:
    """Something that can have the focus. Its screen sets `box`."""

    box: Box = field(default=NOWHERE, kw_only=True)
    enabled: bool = field(default=True, kw_only=True)

    def activate(self, point: Point | None = None) -> None:
        """It was clicked at a point, or selected by key."""

    def adjust(self, step: int) -> bool:
        """Left (-1) or right (1) was pressed. False lets the focus move instead."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """Draw it in its box."""


@dataclass(eq=False, repr=False)
class Button(Widget):
    """Does one thing. With an icon and no label it is drawn as the icon alone."""

    label: str
    action: Callable[[], object]
    icon: str = ""
    strong: bool = False  # the screen's main button, or the one of several that is chosen

    def activate(self, point: Point | None = None) -> None:
        """Do it."""
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """A rounded plate, filled with the accent when it has the focus."""
        ground = theme.ACCENT if focused else theme.CHOSEN if self.strong else theme.RAISED
        canvas.layer(
            _draw_button, self.box, self.label, self.icon, ground, 1 if self.enabled else DISABLED_OPACITY
        )


def _draw_button(canvas: Canvas, box: Box, label: str, icon: str, ground: str, opacity: float) -> None:
    ink = theme.ON_ACCENT if ground == theme.ACCENT else theme.TEXT
    canvas.panel(box, ground, opacity=opacity)
    inside = box.inset(theme.GAP, theme.SMALL_GAP)
    if icon and label:
        inside = inside.middle(ICON + theme.GAP + canvas.width_of(label, theme.STRONG), inside.h)
        sign, inside = inside.columns(ICON, REST, gap=theme.GAP)
        canvas.icon(icon, sign, ink, opacity)
    elif icon:
        canvas.icon(icon, box.middle(ICON, ICON), ink, opacity)
    if label:
        canvas.text(label, inside, theme.STRONG, ink, "centre", opacity=opacity)


@dataclass(eq=False, repr=False)
class Choice(Widget):
    """Sets an attribute of `owner` to one of some values, stepping through them between two arrows."""

    label: str
    options: Mapping[Any, str]  # each value, and what it is called
    owner: object
    attribute: str
    changed: Callable[[], object] = lambda: None
    share: float = 0.5  # of the width, for the options

    @property
    def value(self) -> Any:
        """The value chosen."""
        return getattr(self.owner, self.attribute)

    def activate(self, point: Point | None = None) -> None:
        """A click steps toward the nearer arrow. A key steps on, and round from the last to the first."""
        if point:
            self.adjust(-1 if point[0] < self._options_box.centre[0] else 1)
        else:
            self._choose((self._index + 1) % len(self.options))

    def adjust(self, step: int) -> bool:
        """Step to the neighbouring value, if there is one."""
        self._choose(min(max(self._index + step, 0), len(self.options) - 1))
        return True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """The label on the left, and the options on the right."""
        opacity = 1 if self.enabled else DISABLED_OPACITY
        options = self._options_box
        canvas.layer(_draw_labelled_plate, self.box, self.label, options.x, focused, opacity)
        canvas.layer(self._draw_options, options, tuple(self.options.values()), self._index, focused, opacity)

    @staticmethod
    def _draw_options(
        canvas: Canvas, box: Box, names: tuple[str, ...], chosen: int, focused: bool, opacity: float
    ) -> None:
        left, middle, right = box.columns(ICON + theme.GAP, REST, ICON + theme.GAP)
        for arrow, place, end in ("left", left, 0), ("right", right, len(names) - 1):
            colour = theme.ACCENT if focused else theme.DIM
            canvas.icon(arrow, place.middle(16, 16), colour, 0.3 if chosen == end else opacity)
        canvas.text(names[chosen], middle, theme.STRONG, align="centre", opacity=opacity)

    @property
    def _options_box(self) -> Box:
        return self.box.columns(REST, self.box.w * self.share)[1].inset(theme.SMALL_GAP)

    @property
    def _index(self) -> int:
        return list(self.options).index(self.value)

    def _choose(self, index: int) -> None:
        setattr(self.owner, self.attribute, list(self.options)[index])
        self.changed()


def _draw_labelled_plate(
    canvas: Canvas, box: Box, label: str, label_right: float, focused: bool, opacity: float
) -> None:
    canvas.panel(box, theme.RAISED, opacity=opacity)
    if focused:
        canvas.outline(box, theme.ACCENT)
    if label:
        room = box._replace(w=label_right - box.x).moved(theme.SMALL_GAP, 0).inset(theme.GAP)
        canvas.text(label, room, colour=theme.DIM, opacity=opacity)


class Segments(Choice):
    """A choice that shows all its options side by side."""

    def activate(self, point: Point | None = None) -> None:
        """A click chooses the option under it."""
        if point is None:
            super().activate()
        for index, box in enumerate(self._options_box.grid(len(self.options), 1)):
            if box.inset(0, -theme.SMALL_GAP).holds(point):
                self._choose(index)

    @staticmethod
    def _draw_options(
        canvas: Canvas, box: Box, names: tuple[str, ...], chosen: int, focused: bool, opacity: float
    ) -> None:
        for index, segment in enumerate(box.grid(len(names), 1)):
            ink = theme.DIM
            if index == chosen and opacity == 1:  # A disabled choice shows none as chosen.
                canvas.panel(segment, theme.ACCENT if focused else theme.CHOSEN, theme.RADIUS - 3)
                ink = theme.ON_ACCENT if focused else theme.TEXT
            canvas.text(
                names[index], segment.inset(theme.SMALL_GAP), theme.STRONG, ink, "centre", opacity=opacity
            )


def switch(label: str, owner: object, attribute: str) -> Segments:
    """A choice between off and on."""
    return Segments(label, {False: "Off", True: "On"}, owner, attribute, share=SETTING_SHARE)


def speed_choice(speeds: Mapping[Any, float], owner: object, attribute: str) -> Choice:
    """A choice of values that each stand for a multiple of the usual speed."""
    fractions = {0.25: "¼", 0.5: "½"}
    names = {value: f"{fractions.get(speed, speed)}×" for value, speed in speeds.items()}
    return Choice("Speed", names, owner, attribute, share=0.6)


def place(widgets: Sequence[Widget], boxes: Sequence[Box]) -> None:
    """Give each widget the box at its index. There may be boxes to spare."""
    for widget, box in zip(widgets, boxes[: len(widgets)], strict=True):
        widget.box = box
