"""The rounds so far as a chart of each player's odds, or cards. A click on it goes to that round."""

from collections.abc import Callable
from itertools import pairwise

from parlour.language import number, percent, tr
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.widgets import Chart, Panel, Plot, Segments, Text, Widget
from parlour.ui.toolkit.widgets.chart import Bars, Curve, Marker, Symbol, sampled
from parlour.ui.war.drawing.felt import TIE
from parlour.ui.war.drawing.seating import MARKS
from parlour.ui.war.panels.timeline import Timeline
from parlour.war.commentary.odds import has_odds

CHART_HEIGHT = 130  # units
LEVELS = 0, 0.5, 1  # the shares of its height at which the chart is labelled
SHORTEST_SPAN = 10  # The chart has room for at least this many rounds.
WAR_MARK = 0.6  # the height of a war's mark, as a share of the strip
NOTE_STYLE = theme.SMALL._replace(size=14)


def chart_panel(timeline: Timeline, settings: Settings, go_to_round: Callable[[int], object]) -> Widget:
    """The chart, with the choice of what it shows. A game without odds always shows cards."""

    def choose(view: str) -> None:
        settings.war_chart = view

    with_odds = has_odds(timeline.game)
    plot = _plot(timeline, shows_odds=with_odds and settings.war_chart == "odds")
    chart = Chart(tr("Go to a round"), plot, lambda x: go_to_round(min(round(x), timeline.last)))
    note = tr("Odds follow high cards, aces most, and not the count.")
    return Panel(
        Segments(tr("Chart"), {"odds": tr("Odds"), "cards": tr("Cards")}, settings.war_chart, choose, share=1)
        if with_odds
        else Text(tr("Cards held"), theme.LABEL, theme.DIM),
        chart.sized(height=CHART_HEIGHT).grown(),
        Text(note, NOTE_STYLE, theme.DIM) if with_odds else None,
        gap=theme.SMALL_GAP,
        pad=theme.GAP,
        radius=theme.RADIUS,
    )


def _plot(timeline: Timeline, shows_odds: bool) -> Plot:
    """A line for each seat, with its mark at the current round, over a strip that marks the wars."""
    cards, ends, current = timeline.game.deal.size, timeline.ends, timeline.current

    def shares(round_number: int) -> list[float]:
        if shows_odds:
            return timeline.odds(round_number)
        return [len(pack) / cards for pack in timeline.position(round_number).packs]

    rounds, span = sampled(timeline.last), max(SHORTEST_SPAN, timeline.last)
    by_seat = zip(*map(shares, rounds), strict=True)
    lines = [
        Curve(tuple(zip(rounds, heights, strict=True)), colour)
        for heights, (_, colour) in zip(by_seat, MARKS, strict=False)
    ]
    symbols = [Symbol((current, share), *mark) for share, mark in zip(shares(current), MARKS, strict=False)]
    # Only a war adds steps to a round.
    wars = tuple((end, WAR_MARK) for start, end in pairwise(rounds) if ends[end] - ends[start] > end - start)
    return Plot(
        span,
        tuple(lines),
        symbols=tuple(symbols),
        markers=(Marker(current, theme.DIM),),
        scale=tuple(percent(level) if shows_odds else _exactly(level * cards) for level in LEVELS),
        axis=(tr("The deal"), tr("Round {number}", number=span)),
        strip=Bars(wars, TIE),
        strip_label=tr("Wars"),
    )


def _exactly(cards: float) -> str:
    """Half of an odd number of cards needs a decimal."""
    return number(cards, decimals=1 if cards % 1 else 0)
