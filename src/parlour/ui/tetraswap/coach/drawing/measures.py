"""The figures that the coach follows, and how one is shown: beside its average, or game by game."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from parlour.tetraswap.review.figures import GameFigures
from parlour.ui.tetraswap.coach.drawing import charts
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.words import clock

UNKNOWN = "–"
TREND_GAMES = 5  # The line of a trend is the average of this many games.
FEWEST_SLOTS, BAR_FILL = 10, 0.62  # A chart has at least so many slots, and a bar fills this share of one.
# These sizes are in units.
PAD, LINE_HEIGHT, FIGURE_WIDTH, SUMMARY_WIDTH, FIGURE_HEIGHT = 12, 20, 74, 200, 40


class Measure(NamedTuple):
    """A kind of figure: its name, how to get it from a game, and how to write it."""

    label: str
    of: Callable[[GameFigures], float | None]
    as_text: Callable[[float], str]
    best: Callable[..., float] = max  # `min` if less is better

    def text(self, value: float | None) -> str:
        """A value as it is shown."""
        return UNKNOWN if value is None else self.as_text(value)


SCORE = Measure("Score", lambda game: game.score, "{:,.0f}".format)
TIME = Measure("Time survived", lambda game: game.seconds, clock)
SWAPS = Measure("Swaps for each shape", lambda game: game.swaps_per_shape, "{:.1f}".format, best=min)
CHAINS = Measure("Points from chains", lambda game: game.chain_share, "{:.0%}".format)
PACE = Measure("Shapes a minute", lambda game: game.shapes_per_minute, "{:.1f}".format)


def draw_comparison(
    canvas: Canvas, box: Box, measure: Measure, game: GameFigures, recent: GameFigures
) -> None:
    """One game's figure, and whether it is better than the recent games'."""
    canvas.panel(box, theme.PANEL)
    words, figure = box.inset(PAD, 0).columns(REST, FIGURE_WIDTH, gap=theme.SMALL_GAP)
    label, note = words.middle(words.w, 2 * LINE_HEIGHT).rows(REST, REST)
    value, average = measure.of(game), measure.of(recent)
    canvas.text(measure.label.upper(), label, theme.LABEL, theme.DIM)
    canvas.text(measure.text(value), figure, theme.FIGURE, align="right")
    if average is None:
        advice = "Fewer is better" if measure.best is min else "More is better"
        canvas.text(advice, note, theme.SMALL, theme.DIM)
    elif value is None or measure.text(value) == measure.text(average):
        canvas.text(f"Your average is {measure.text(average)}", note, theme.SMALL, theme.DIM)
    else:
        verdict, ink = (
            ("Better", theme.GOOD) if measure.best(value, average) == value else ("Worse", theme.ALERT)
        )
        canvas.text(f"{verdict} than your usual {measure.text(average)}", note, theme.SMALL, ink)


def draw_trend(canvas: Canvas, box: Box, measure: Measure, values: tuple[float | None, ...]) -> None:
    """A bar for each game, the oldest first, with the best one picked out and a line for the trend."""
    canvas.panel(box, theme.PANEL)
    summary, plot = box.inset(theme.WIDE_GAP, PAD).columns(SUMMARY_WIDTH, REST, gap=theme.WIDE_GAP)
    known = [(index, value) for index, value in enumerate(values) if value is not None]
    best = measure.best((value for _, value in known), default=None)
    label, figure, note = summary.middle(summary.w, 2 * LINE_HEIGHT + FIGURE_HEIGHT).rows(
        LINE_HEIGHT, FIGURE_HEIGHT, LINE_HEIGHT
    )
    canvas.text(measure.label.upper(), label, theme.LABEL, theme.DIM)
    latest = measure.text(values[-1])
    number, beside = figure.columns(canvas.width_of(latest, theme.FIGURE), REST, gap=theme.GAP)
    canvas.text(latest, number, theme.FIGURE)
    canvas.text("last game", beside.moved(0, theme.SMALL_GAP), theme.SMALL, theme.DIM)
    canvas.text(f"Your best is {measure.text(best)}", note, theme.SMALL, theme.ACCENT)
    charts.draw_rules(canvas, plot)
    top = max((value for _, value in known), default=0) or 1
    slots = max(len(values), FEWEST_SLOTS)
    first_slot = slots - len(values)  # The latest game is always at the right.
    bars = tuple(((first_slot + index + 0.5) / slots, value / top) for index, value in known)
    best_bars = tuple(bar for bar, (_, value) in zip(bars, known, strict=True) if value == best)
    charts.draw_bars(canvas, plot, bars, plot.w / slots * BAR_FILL, theme.CHOSEN)
    charts.draw_bars(canvas, plot, best_bars[-1:], plot.w / slots * BAR_FILL, theme.ACCENT)
    trend = tuple(
        (across, fmean(up for _, up in bars[: index + 1][-TREND_GAMES:]))
        for index, (across, _) in enumerate(bars)
    )
    charts.draw_curve(canvas, plot, trend)
