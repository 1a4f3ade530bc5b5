"""Controls that choose one of several values."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from typing_extensions import override

from parlour.language import tr
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Point, theme
from parlour.ui.toolkit.widgets.widget import Control

STACKED_NAME_HEIGHT = 26  # for a name that has no room beside the options
ARROW_SIZE = 16
ARROW_ROOM = 28
END_OPACITY = 0.3  # of an arrow that can go no further

Value = TypeVar("Value")


@dataclass(eq=False, repr=False)
class Choice(Control, Generic[Value]):
    """A control that shows a `value` between two arrows, and hands any other that is picked to `choose`."""

    options: Mapping[Value, str]  # each value, and what it is called
    value: Value
    choose: Callable[[Value], object]
    _: KW_ONLY
    share: float = 0.36  # The options take at least this share of the width. At 1 the name is not shown.

    role = "spinbutton"
    _name_box = options_box = NOWHERE

    @override
    def activate(self, point: Point | None = None) -> None:
        """A click steps toward the nearer arrow. A key steps on, and round from the last to the first."""
        if point:
            self.adjust(-1 if point[0] < self.options_box.centre[0] else 1)
        else:
            self._choose((self._index + 1) % len(self.options))

    @override
    def adjust(self, step: int) -> bool:
        self._choose(min(max(self._index + step, 0), len(self.options) - 1))
        return True

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return self._name_width(canvas) + self._options_width(canvas)

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return theme.CONTROL + (STACKED_NAME_HEIGHT if self._stacked(canvas, width) else 0)

    @override
    def arrange(self, canvas: Canvas) -> None:
        box = self.box
        if self._stacked(canvas, box.w):
            self._name_box, self.options_box = box.rows(REST, theme.CONTROL)
        else:
            share = min(self.share * box.w, box.w - self._name_width(canvas))
            self._name_box, self.options_box = box.columns(
                REST, min(box.w, max(share, self._options_width(canvas)))
            )

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        name, focused = self.name if self.share < 1 else "", lit is self
        canvas.layer(_draw_named_plate, self.box, name, self._name_box, focused, self.opacity)
        names = tuple(self.options.values())
        canvas.layer(self._draw_options, self.options_box, names, self._index, focused, self.opacity)

    @staticmethod
    def _draw_options(
        canvas: Canvas, box: Box, names: tuple[str, ...], chosen: int, focused: bool, opacity: float
    ) -> None:
        left, middle, right = box.inset(theme.SMALL_GAP).columns(ARROW_ROOM, REST, ARROW_ROOM)
        for arrow, place, end in ("left", left, 0), ("right", right, len(names) - 1):
            colour = theme.ACCENT if focused else theme.DIM
            canvas.icon(
                arrow, place.middle(ARROW_SIZE, ARROW_SIZE), colour, END_OPACITY if chosen == end else opacity
            )
        canvas.text(names[chosen], middle, theme.STRONG, align="centre", opacity=opacity)

    def _options_width(self, canvas: Canvas) -> float:
        return max(2 * theme.CONTROL, self._widest_option(canvas) + 2 * (ARROW_ROOM + theme.SMALL_GAP))

    def _widest_option(self, canvas: Canvas) -> float:
        return max(canvas.width_of(name, theme.STRONG) for name in self.options.values())

    def _name_width(self, canvas: Canvas) -> float:
        return canvas.width_of(self.name, theme.BODY) + theme.PAD + theme.SMALL_GAP if self.share < 1 else 0

    def _stacked(self, canvas: Canvas, width: float) -> bool:
        return self.share < 1 and self.natural_width(canvas) > width + 1

    @property
    def _index(self) -> int:
        return list(self.options).index(self.value)

    def _choose(self, index: int) -> None:
        self.value = list(self.options)[index]
        self.choose(self.value)


def _draw_named_plate(
    canvas: Canvas, box: Box, name: str, name_box: Box, focused: bool, opacity: float
) -> None:
    canvas.panel(box, theme.RAISED, opacity=opacity)
    if focused:
        canvas.outline(box, theme.ACCENT)
    if name:
        canvas.text(name, name_box.columns(theme.PAD, REST)[1], colour=theme.DIM, opacity=opacity)


class Segments(Choice[Value]):
    """A choice that shows all its options side by side."""

    role = "radiogroup"

    @property
    def segments(self) -> list[Box]:
        """Where each option is."""
        return self.options_box.grid(len(self.options), 1)

    @override
    def activate(self, point: Point | None = None) -> None:
        if point is None:
            super().activate()
        for index, segment in enumerate(self.segments):
            if segment.holds(point):
                self._choose(index)

    @staticmethod
    @override
    def _draw_options(
        canvas: Canvas, box: Box, names: tuple[str, ...], chosen: int, focused: bool, opacity: float
    ) -> None:
        for index, segment in enumerate(box.inset(theme.SMALL_GAP).grid(len(names), 1)):
            ink = theme.DIM
            if index == chosen and opacity == 1:  # A disabled choice shows none as chosen.
                canvas.panel(segment, theme.ACCENT if focused else theme.CHOSEN, theme.RADIUS - 3)
                ink = theme.ON_ACCENT if focused else theme.TEXT
            canvas.text(names[index], segment.inset(2), theme.STRONG, ink, "centre", opacity=opacity)

    @override
    def _options_width(self, canvas: Canvas) -> float:
        return len(self.options) * max(canvas.metrics.row, self._widest_option(canvas) + theme.WIDE_GAP)


def speed_choice(
    speeds: Mapping[Value, float], value: Value, choose: Callable[[Value], object]
) -> Choice[Value]:
    """A choice of values that each stand for a multiple of the usual speed."""
    fractions = {0.25: "¼", 0.5: "½"}
    names = {each: f"{fractions.get(speed, speed)}×" for each, speed in speeds.items()}
    return Choice(tr("Speed"), names, value, choose, share=1)
