"""The two bar charts of what usually happens: who wins, and how long it takes."""

from math import ceil
from typing import NamedTuple

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.war.drawing.seating import MARKS
from parlour.war.commentary.odds import percent
from parlour.war.study.summary import Bar

# These sizes are in units.
LINE_HEIGHT, ROW_HEIGHT, BAR_HEIGHT, BAR_GAP, BAR_RADIUS = 24, 60, 12, 3, 3
SYMBOL_WIDTH, FIGURE_WIDTH, LABEL_WIDTH, WIDEST_BAR = 16, 60, 70, 56
AXIS_LABELS = 6  # at most


class WinShare(NamedTuple):
    """The fraction of the games that a seat won, or without a `seat` that nobody did."""

    name: str
    fraction: float
    seat: int | None = None


def draw_shares(canvas: Canvas, box: Box, shares: tuple[WinShare, ...]) -> None:
    """A row for each winner, with a bar across it."""
    inside = _draw_frame(canvas, box, "Who wins")
    rows = inside.rows(min(inside.h, ROW_HEIGHT * len(shares)))[0].grid(1, len(shares))
    for (name, fraction, seat), row in zip(shares, rows, strict=True):
        shape, colour = ("cross", theme.DIM) if seat is None else MARKS[seat]
        words, track = row.rows(LINE_HEIGHT, BAR_HEIGHT, gap=theme.SMALL_GAP)
        symbol, label, figure = words.columns(SYMBOL_WIDTH, REST, FIGURE_WIDTH, gap=theme.GAP)
        canvas.icon(shape, symbol, colour)
        canvas.text(name, label, theme.STRONG)
        canvas.text(percent(fraction), figure, theme.STRONG, align="right")
        canvas.panel(track, theme.RAISED)
        if fraction:
            canvas.panel(track.columns(max(BAR_HEIGHT, track.w * fraction))[0], colour)


def draw_lengths(canvas: Canvas, box: Box, bars: tuple[Bar, ...]) -> None:
    """A histogram of the games that were won. Its axis counts rounds."""
    plot, axis = _draw_frame(canvas, box, "How many rounds it takes").rows(REST, LINE_HEIGHT)
    if not bars:
        return
    tallest, labelled = max(bar.games for bar in bars), ceil(len(bars) / AXIS_LABELS)
    for index, (bar, column) in enumerate(zip(bars, plot.grid(len(bars), 1, BAR_GAP), strict=True)):
        if bar.games:
            _, filled = column.middle(WIDEST_BAR, column.h).rows(REST, column.h * bar.games / tallest)
            canvas.panel(filled, theme.GOOD, BAR_RADIUS)
        if (index + 1) % labelled == 0:
            # A bar of one round has its number beneath it, and a wider one at its end.
            x = column.centre[0] if bar.first == bar.last else column.right
            label = Box.around((x, axis.centre[1]), LABEL_WIDTH, axis.h)
            canvas.text(f"{bar.last:,}", label, theme.LABEL, theme.DIM, "centre")


def _draw_frame(canvas: Canvas, box: Box, title: str) -> Box:
    """Draw a chart's panel and title, and return the room inside."""
    canvas.panel(box, theme.PANEL)
    heading, inside = box.inset(theme.WIDE_GAP, theme.GAP).rows(LINE_HEIGHT, REST, gap=theme.GAP)
    canvas.text(title, heading, theme.STRONG, theme.DIM)
    return inside
