"""The one chart: a `Plot` describes what to show, and a `Chart` shows it.

A point is (x, y). x runs from 0 at the left to the plot's `span`, in whatever it counts, such as rounds.
y is a share of the height, from 0 at the bottom to 1 at the top.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from typing_extensions import override

from parlour.ui.pictures import Size, Svg
from parlour.ui.toolkit.graphics import REST, Box, Canvas, Point, theme
from parlour.ui.toolkit.widgets.widget import Control

MOST_POINTS = 200  # A line looks no better for having more.
TINT_OPACITY = 0.16
# These sizes are in units.
LOWEST_PLOT = 56
SCALE_WIDTH = 48
LABEL_HEIGHT = 18  # The strip of bars is as high as its label.
LINE_WIDTH = 2
THINNEST_BAR = 2
SYMBOL_SIZE = 14
DISC_SIZE = 22


class Curve(NamedTuple):
    """A line through some points, with a tint beneath it if it is `shaded`."""

    points: tuple[Point, ...]
    colour: str = "#7fb2ff"
    shaded: bool = False


class Bars(NamedTuple):
    """A bar up to each of some points. Their `width` is measured as x is."""

    points: tuple[Point, ...]
    colour: str
    width: float = 0


class Symbol(NamedTuple):
    """An icon at a point."""

    point: Point
    icon: str
    colour: str


class Marker(NamedTuple):
    """An upright line, perhaps under a numbered disc. It lights up with the control named `lit_with`."""

    x: float
    colour: str = theme.CHOSEN
    number: int = 0
    lit_with: str | None = None


class Plot(NamedTuple):
    """All that a chart shows. Labels are spread evenly: the `scale` upward, and the `axis` from the left."""

    span: float
    lines: tuple[Curve, ...] = ()
    bars: tuple[Bars, ...] = ()
    symbols: tuple[Symbol, ...] = ()
    markers: tuple[Marker, ...] = ()  # from left to right, if they are numbered
    scale: tuple[str, ...] = ()
    axis: tuple[str, ...] = ()
    strip: Bars | None = None  # small bars in a strip of their own, below the rest
    strip_label: str = ""

    def parts(self, box: Box) -> list[Box]:
        """The room for the numbered discs, the lines, the strip and the axis, all right of the scale."""
        _, box = box.columns(SCALE_WIDTH + theme.GAP if self.scale else 0, REST)
        headroom = LABEL_HEIGHT / 2 if self.scale else 0  # The scale's top label stands half above the lines.
        return box.rows(
            DISC_SIZE if any(marker.number for marker in self.markers) else headroom,
            REST,
            LABEL_HEIGHT if self.strip else 0,
            LABEL_HEIGHT if self.axis else 0,
            gap=theme.SMALL_GAP,
        )

    def place_of(self, point: Point, box: Box) -> Point:
        """Where a point is drawn, if the plot fills a box."""
        return box.x + box.w * point[0] / (self.span or 1), box.bottom - box.h * point[1]


@dataclass(eq=False, repr=False)
class Chart(Control):
    """The widget that shows a plot. It is a control only if it has a `pick`, to be given the x of a click."""

    plot: Plot
    pick: Callable[[float], object] | None = None

    def __post_init__(self) -> None:
        self.pointer_only = True

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        lines = self.plot.parts(Box(0, 0, width, 0))[1]  # With no height, this is short by all the rest.
        return LOWEST_PLOT - lines.h

    @override
    def controls(self) -> Iterator[Control]:
        return iter([self] if self.pick else [])

    @override
    def control_at(self, point: Point) -> Control | None:
        return super().control_at(point) if self.pick else None

    @override
    def activate(self, point: Point | None = None) -> None:
        if self.pick and point:
            lines = self.plot.parts(self.box)[1]
            self.pick(self.plot.span * min(max((point[0] - lines.x) / lines.w, 0), 1))

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        markers = (marker for marker in self.plot.markers if lit and marker.lit_with == lit.name)
        canvas.layer(_draw_plot, self.box, self.plot, next(markers, None))


def sampled(last: int) -> list[int]:
    """Enough of the numbers from 0 to `last` for a line, so that a long one costs no more than a short."""
    return [*range(0, last, max(1, ceil(last / MOST_POINTS))), last]


def draw_number(canvas: Canvas, box: Box, number: int, lit: bool = False) -> None:
    """A number on a disc."""
    canvas.panel(box, theme.ACCENT if lit else theme.CHOSEN, radius=box.h)
    canvas.text(str(number), box, theme.LABEL, theme.ON_ACCENT if lit else theme.TEXT, "centre")


def _draw_plot(canvas: Canvas, box: Box, plot: Plot, lit: Marker | None) -> None:
    discs, main, strip, axis = plot.parts(box)
    for level in 0, 0.5, 1:
        canvas.panel(Box(*plot.place_of((0, level), main), main.w, 1), theme.RAISED, radius=0)
    for index, label in enumerate(plot.scale):
        _, y = plot.place_of((0, index / max(1, len(plot.scale) - 1)), main)
        beside = Box(box.x, y - LABEL_HEIGHT / 2, SCALE_WIDTH, LABEL_HEIGHT)
        canvas.text(label, beside, theme.LABEL, theme.DIM, "right")
    for index, label in enumerate(plot.axis):
        # Each is centred under its place, except that those at the ends stay inside the axis.
        width = canvas.width_of(label, theme.LABEL)
        x = axis.x + axis.w * index / max(1, len(plot.axis) - 1) - width / 2
        under = axis._replace(x=min(max(x, axis.x), axis.right - width), w=width)
        canvas.text(label, under, theme.LABEL, theme.DIM, "centre")
    # Only lines and bars go into these two pictures, which therefore outlast a marker's moves.
    canvas.shape(_picture, main.inset(-LINE_WIDTH), Plot(plot.span, plot.lines, plot.bars), canvas.scale)
    if plot.strip:
        canvas.panel(strip._replace(y=strip.bottom, h=1), theme.RAISED, radius=0)
        canvas.shape(_picture, strip.inset(-LINE_WIDTH), Plot(plot.span, bars=(plot.strip,)), canvas.scale)
        beside = strip._replace(x=box.x, w=SCALE_WIDTH)
        canvas.text(plot.strip_label, beside, theme.LABEL, plot.strip.colour, "right")
    _draw_markers(canvas, discs, main, plot, lit)
    for point, icon, colour in plot.symbols:
        canvas.icon(icon, Box.around(plot.place_of(point, main), SYMBOL_SIZE, SYMBOL_SIZE), colour)


def _draw_markers(canvas: Canvas, discs: Box, main: Box, plot: Plot, lit: Marker | None) -> None:
    """Discs that would overlap are moved apart. Each clears the last, and leaves room for the rest."""
    leftmost = discs.x
    for index, marker in enumerate(plot.markers):
        x, _ = plot.place_of((marker.x, 0), main)
        colour = theme.ACCENT if marker == lit else marker.colour
        canvas.panel(Box(x, discs.bottom, 1, main.bottom - discs.bottom), colour, radius=0)
        if marker.number:
            rightmost = discs.right - DISC_SIZE * (len(plot.markers) - index)
            disc = discs._replace(x=min(max(x - DISC_SIZE / 2, leftmost), rightmost), w=DISC_SIZE)
            draw_number(canvas, disc, marker.number, lit=marker == lit)
            leftmost = disc.right


def _picture(size: Size, plot: Plot, scale: float) -> Svg:
    """A plot's bars and lines, with a margin as wide as a line, so that a line is whole at the edges."""
    thickness = LINE_WIDTH * scale
    box, body = Box(0, 0, *size).inset(thickness), ""

    def written(point: Point) -> str:
        return "{:.1f} {:.1f}".format(*plot.place_of(point, box))

    for points, colour, width in plot.bars:
        path = "".join(f"M{written(point)}V{box.bottom:.1f}" for point in points)
        pixels = max(THINNEST_BAR * scale, box.w * width / (plot.span or 1))
        body += f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{pixels:.1f}"/>'
    for points, colour, shaded in (line for line in plot.lines if line.points):
        path = "M" + "L".join(map(written, points))
        if shaded:
            floor = f"V{box.bottom:.1f}L{written((points[0][0], 0))}Z"
            body += f'<path d="{path}{floor}" fill="{colour}" fill-opacity="{TINT_OPACITY}"/>'
        stroke = f'stroke="{colour}" stroke-width="{thickness:.1f}" stroke-linejoin="round"'
        body += f'<path d="{path}" fill="none" {stroke}/>'
    return Svg(size, body)
