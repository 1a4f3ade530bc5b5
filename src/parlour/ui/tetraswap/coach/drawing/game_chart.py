"""The chart of one game: how full the well was, with its chains, its speed-ups and its missed chances."""

from operator import itemgetter
from typing import NamedTuple, Self

from parlour.tetraswap.review.survey import GameSurvey
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.tetraswap.coach.drawing import charts
from parlour.ui.tetraswap.coach.drawing.charts import Series
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.words import clock

MOST_POINTS = 160  # of the curve
TALLEST_CHAIN = 5  # A chain of this many links fills the height of its lane.
# These sizes are in units.
PAD, LINE_HEIGHT, AXIS_WIDTH, CHAIN_LANE, LANE_GAP = 12, 20, 50, 22, 2
CHAIN_BAR, PIN, KEY_SIGN = 3, 22, 12  # the widths of a chain's mark, a numbered disc and a speed-up's sign


class GameChart(NamedTuple):
    """What the chart shows. Moments are shares of the game's length."""

    seconds: float
    fullness: Series = ()
    chains: Series = ()
    speed_ups: tuple[float, ...] = ()

    @classmethod
    def of(cls, survey: GameSurvey) -> Self:
        """The chart as far as a survey has come."""
        length = max(1, survey.playback.recording.result.ticks)
        samples = [
            (min(1, second * TICKS_PER_SECOND / length), share)
            for second, share in enumerate(survey.fullness)
        ]
        step = 1 + length // (TICKS_PER_SECOND * MOST_POINTS)
        return cls(
            length / TICKS_PER_SECOND,
            (*samples[::step], samples[-1]),
            chain_marks(survey),
            tuple(tick / length for tick in survey.speed_ups),
        )


def chain_marks(survey: GameSurvey) -> Series:
    """A bar for each chain of two links or more, the taller the longer it was."""
    length = max(1, survey.playback.recording.result.ticks)
    chains = (chain for chain in survey.chains if chain.links > 1)
    return tuple((chain.tick / length, min(1, chain.links / TALLEST_CHAIN)) for chain in chains)


def draw_game_chart(
    canvas: Canvas, box: Box, chart: GameChart, pins: tuple[float, ...], lit: int | None
) -> None:
    """`pins` are the moments of the missed chances, and `lit` is the index of the one with the focus."""
    canvas.panel(box, theme.PANEL)
    title, pin_lane, plot, chain_lane, times = box.inset(PAD, theme.GAP).rows(
        LINE_HEIGHT, PIN, REST, CHAIN_LANE, LINE_HEIGHT, gap=LANE_GAP
    )
    canvas.text("HOW FULL THE WELL WAS", title.columns(REST, REST)[0], theme.LABEL, theme.DIM)
    if chart.speed_ups:
        _draw_key(canvas, title, "Speed-up")
    (axis, plot), (chain_label, chain_lane), (_, times) = (
        row.columns(AXIS_WIDTH, REST, gap=theme.GAP) for row in (plot, chain_lane, times)
    )
    for label, level in ("Full", 1), ("Half", 0.5):
        beside = Box.around(charts.point_in(axis, 0.5, level), axis.w, LINE_HEIGHT)
        canvas.text(label, beside, theme.SMALL, theme.DIM, "right")
    canvas.text("Chains", chain_label, theme.SMALL, theme.GOOD, "right")
    canvas.text(clock(0), times, theme.SMALL, theme.DIM)
    canvas.text(clock(chart.seconds / 2), times, theme.SMALL, theme.DIM, "centre")
    canvas.text(clock(chart.seconds), times, theme.SMALL, theme.DIM, "right")
    charts.draw_rules(canvas, plot)
    charts.draw_rules(canvas, chain_lane, levels=[0])
    charts.draw_curve(canvas, plot, chart.fullness, shaded=True)
    charts.draw_bars(canvas, chain_lane, chart.chains, CHAIN_BAR, theme.GOOD)
    for moment in chart.speed_ups:
        x, y = charts.point_in(plot, moment, 0)
        canvas.icon("triangle", Box.around((x, y - KEY_SIGN / 2), KEY_SIGN, KEY_SIGN), theme.ALERT)
    _draw_pins(canvas, plot, pin_lane.centre[1], pins, lit)


def _draw_key(canvas: Canvas, row: Box, text: str) -> None:
    _, sign, words = row.columns(REST, KEY_SIGN, canvas.width_of(text, theme.SMALL), gap=theme.SMALL_GAP)
    canvas.icon("triangle", sign, theme.ALERT)
    canvas.text(text, words, theme.SMALL, theme.DIM)


def _draw_pins(canvas: Canvas, plot: Box, y: float, pins: tuple[float, ...], lit: int | None) -> None:
    """A line at each moment, under a numbered head. Heads that would overlap are moved apart."""
    leftmost = plot.x + PIN / 2
    for place, (index, moment) in enumerate(sorted(enumerate(pins), key=itemgetter(1))):
        x = charts.point_in(plot, moment, 0)[0]
        canvas.panel(Box(x, y, 1, plot.bottom - y), theme.ACCENT if index == lit else theme.CHOSEN, radius=0)
        rightmost = plot.right + PIN / 2 - PIN * (len(pins) - place)
        head = Box.around((min(max(x, leftmost), rightmost), y), PIN, PIN)
        draw_number(canvas, head, index + 1, lit=index == lit)
        leftmost = head.centre[0] + PIN


def draw_number(canvas: Canvas, box: Box, number: int, *, lit: bool) -> None:
    """A chance's number on a disc, as the chart and the chance's card both show it."""
    canvas.panel(box, theme.ACCENT if lit else theme.CHOSEN, radius=box.h)
    canvas.text(str(number), box, theme.LABEL, theme.ON_ACCENT if lit else theme.TEXT, "centre")
