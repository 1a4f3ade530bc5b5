"""The parts of a chart. Every figure here is a share, from 0 to 1, of the chart's width or height."""

from collections.abc import Sequence

from parlour.ui.pictures import Size, Svg
from parlour.ui.toolkit.graphics import Box, Canvas, Point, theme

CURVE_COLOUR = "#7fb2ff"
CURVE_LINE, UNDER_CURVE_OPACITY = 2, 0.16

Series = tuple[Point, ...]  # each point's share of the way across, and of the way up


def point_in(box: Box, across: float, up: float) -> Point:
    """Where a point of a series is."""
    return box.x + across * box.w, box.bottom - up * box.h


def draw_rules(canvas: Canvas, box: Box, levels: Sequence[float] = (0, 0.5, 1)) -> None:
    """Faint lines across a chart."""
    for level in levels:
        canvas.panel(Box(*point_in(box, 0, level), box.w, 1), theme.RAISED, radius=0)


def draw_curve(canvas: Canvas, box: Box, series: Series, *, shaded: bool = False) -> None:
    """A line through some points, with a tint beneath it if it is `shaded`."""
    if len(series) > 1:
        opacity = UNDER_CURVE_OPACITY if shaded else 0
        canvas.shape(_curve, box.inset(-CURVE_LINE), series, CURVE_LINE * canvas.scale, opacity)


def draw_bars(canvas: Canvas, box: Box, series: Series, width: float, colour: str) -> None:
    """A bar `width` units wide up to each point. They are one picture, since there may be hundreds."""
    canvas.shape(_bars, box.inset(-width, 0), series, width * canvas.scale, colour)


def _curve(size: Size, series: Series, line: float, opacity: float) -> Svg:
    """The picture has a margin as wide as the line, so that the line is whole at the chart's edges."""
    chart = Box(0, 0, *size).inset(line)
    points = [point_in(chart, *point) for point in series]
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    floor = f"{points[-1][0]:.1f},{chart.bottom} {points[0][0]:.1f},{chart.bottom}"
    fill = f'fill="{CURVE_COLOUR}" fill-opacity="{opacity}"'
    tint = f'<polygon points="{path} {floor}" {fill}/>' if opacity else ""
    stroke = f'fill="none" stroke="{CURVE_COLOUR}" stroke-width="{line}" stroke-linejoin="round"'
    return Svg(size, f'{tint}<polyline points="{path}" {stroke}/>')


def _bars(size: Size, series: Series, width: float, colour: str) -> Svg:
    chart = Box(0, 0, *size).inset(width, 0)
    rects = (
        f'<rect x="{x - width / 2:.1f}" y="{y:.1f}" width="{width}" height="{chart.bottom - y:.1f}"/>'
        for x, y in (point_in(chart, *point) for point in series)
    )
    return Svg(size, f'<g fill="{colour}">{"".join(rects)}</g>')
