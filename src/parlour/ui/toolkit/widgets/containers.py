"""Widgets that arrange others. A child that is None is left out, as in `x if wanted else None`."""

from collections.abc import Sequence
from math import ceil, fsum

from typing_extensions import override

from parlour.ui.toolkit.graphics import Canvas, theme
from parlour.ui.toolkit.widgets.widget import Control, Widget

SLACK = 0.01  # Children that overrun their row by less than this, through rounding, still fit it.


class Column(Widget):
    """Its children one below another, each as wide as the column."""

    wraps = True

    def __init__(self, *children: Widget | None, gap: float = theme.GAP, pad: float = 0) -> None:
        self.children = [child for child in children if child]
        self._gap = gap
        self._pad = pad  # the margin inside its edges

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return max((child.wanted_width(canvas) for child in self.children), default=0) + 2 * self._pad

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        heights = [child.wanted_height(canvas, width - 2 * self._pad) for child in self.children]
        return _span(heights, self._gap) + 2 * self._pad

    @override
    def arrange(self, canvas: Canvas) -> None:
        inside = self.box.inset(self._pad)
        wanted = [child.wanted_height(canvas, inside.w) for child in self.children]
        heights = _shared_out(self.children, wanted, inside.h, self._gap)
        for child, room in zip(self.children, inside.rows(*heights, gap=self._gap), strict=True):
            child.place(canvas, room)


class Panel(Column):
    """A column on a rounded plate."""

    def __init__(
        self,
        *children: Widget | None,
        gap: float = theme.GAP,
        pad: float = theme.PAD,
        colour: str = theme.PANEL,
        radius: float = theme.PANEL_RADIUS,
    ) -> None:
        super().__init__(*children, gap=gap, pad=pad)
        self._plate = colour, radius

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        canvas.layer(Canvas.panel, self.box, *self._plate)
        super().draw(canvas, lit)


class Toolbar(Column):
    """A column whose controls are for the pointer alone, because the keys belong to the game."""

    def __init__(self, *children: Widget | None, gap: float = theme.GAP) -> None:
        super().__init__(*children, gap=gap)
        for control in self.controls():
            control.pointer_only = True


class Row(Widget):
    """Its children side by side. Those that do not fit go on to a new line, as they will on a phone."""

    def __init__(self, *children: Widget | None, gap: float = theme.GAP) -> None:
        self.children = [child for child in children if child]
        self._gap = gap

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return _span([child.wanted_width(canvas) for child in self.children], self._gap)

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return _span([_line_height(canvas, line) for line in self._lines(canvas, width)], self._gap)

    @override
    def arrange(self, canvas: Canvas) -> None:
        lines = self._lines(canvas, self.box.w)
        heights = [_line_height(canvas, line) for line in lines]
        spare = max(0, self.box.h - _span(heights, self._gap))
        # Spare height goes to the lines that have a growing child, or to all lines if none has one.
        growing = [line for line in lines if any(child.grow for child in line)] or lines
        for index, line in enumerate(lines):
            if line in growing:
                heights[index] += spare / len(growing)
        strips = self.box.rows(*heights, gap=self._gap)
        for line, strip in zip(lines, strips, strict=True):
            for child, room in zip(line, strip.columns(*line.values(), gap=self._gap), strict=True):
                child.place(canvas, room)

    def _lines(self, canvas: Canvas, width: float) -> list[dict[Widget, float]]:
        """The children of each line, with the width that each gets."""
        lines: list[dict[Widget, float]] = []
        for child in self.children:
            wanted = min(child.wanted_width(canvas), width)
            if not lines or _span([*lines[-1].values(), wanted], self._gap) > width + SLACK:
                lines.append({})
            lines[-1][child] = wanted
        return [
            dict(zip(line, _shared_out(list(line), list(line.values()), width, self._gap), strict=True))
            for line in lines
        ]


class Along(Widget):
    """Its children along the window's longer side: as a row in a wide window, and a column in a tall one."""

    def __init__(self, *children: Widget | None, gap: float = theme.GAP) -> None:
        self._row, self._column = Row(*children, gap=gap), Column(*children, gap=gap)
        self.children = self._row.children

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return self._line(canvas).natural_height(canvas, width)

    @override
    def arrange(self, canvas: Canvas) -> None:
        self._line(canvas).place(canvas, self.box)

    def _line(self, canvas: Canvas) -> Widget:
        return self._column if canvas.area.tall else self._row


class Grid(Widget):
    """Equal cells in reading order: `across` in a row, or fewer if they would be narrower than `least`.

    In a tall window a row has no more than `upright` cells, if that is given.
    """

    wraps = True

    def __init__(
        self,
        *children: Widget | None,
        across: int,
        upright: int | None = None,
        least: float = theme.CONTROL,
        gap: float = theme.GAP,
    ) -> None:
        self.children = [child for child in children if child]
        self._across, self._upright = across, upright or across
        self._least = least
        self._gap = gap

    @override
    def natural_width(self, canvas: Canvas) -> float:
        widest = max([self._least, *(child.wanted_width(canvas) for child in self.children)])
        return _span([widest] * self._most_across(canvas), self._gap)

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        across, down = self._shape(canvas, width)
        cell_width = (width + self._gap) / across - self._gap
        highest = max((child.wanted_height(canvas, cell_width) for child in self.children), default=0)
        return _span([highest] * down, self._gap)

    @override
    def arrange(self, canvas: Canvas) -> None:
        cells = self.box.grid(*self._shape(canvas, self.box.w), self._gap)
        for child, cell in zip(self.children, cells, strict=False):
            child.place(canvas, cell)

    def _most_across(self, canvas: Canvas) -> int:
        return self._upright if canvas.area.tall else self._across

    def _shape(self, canvas: Canvas, width: float) -> tuple[int, int]:
        """The cells across and down. Where rows have to be shorter, they are made as even as they can be."""
        count, most = len(self.children), self._most_across(canvas)
        fitting = max(1, int((width + self._gap + SLACK) / (self._least + self._gap)))
        if fitting >= most or not count:
            return most, ceil(count / most)
        down = ceil(count / fitting)
        return ceil(count / down), down


class Centred(Widget):
    """One child in the middle of the room, at its own size, or at up to the `width` and `height` given."""

    def __init__(self, child: Widget, width: float | None = None, height: float = 0) -> None:
        self.children = [child]
        self._child = child
        self._most_width = width
        self._most_height = height

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return self._most_width or self._child.wanted_width(canvas)

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return self._child.wanted_height(canvas, min(width, self.natural_width(canvas)))

    @override
    def arrange(self, canvas: Canvas) -> None:
        height = max(self._most_height, self.natural_height(canvas, self.box.w))
        self._child.place(canvas, self.box.middle(self.natural_width(canvas), height))


def _span(sizes: Sequence[float], gap: float) -> float:
    """The length of some things in a line, with a gap between each two."""
    # Pythons differ in how `sum` rounds, which can move a widget by a pixel between two platforms.
    return fsum(sizes) + gap * max(0, len(sizes) - 1)


def _line_height(canvas: Canvas, line: dict[Widget, float]) -> float:
    return max(child.wanted_height(canvas, width) for child, width in line.items())


def _shared_out(children: Sequence[Widget], wanted: list[float], room: float, gap: float) -> list[float]:
    """Each child's size along a line. Those that grow divide by their shares what the others leave.

    None gets less than it wants. So the most demanding is served first, and the rest divide what remains.
    """
    sizes = list(wanted)
    growing = [index for index, child in enumerate(children) if child.grow]
    left = room - _span(wanted, gap) + fsum(wanted[index] for index in growing)
    shares = fsum(children[index].grow for index in growing)
    for index in sorted(growing, key=lambda index: wanted[index] / children[index].grow, reverse=True):
        sizes[index] = max(wanted[index], left * children[index].grow / shares)
        left -= sizes[index]
        shares -= children[index].grow
    return sizes
