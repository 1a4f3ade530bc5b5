"""All that stands beside the table: the round's number, the chart, and the log or else the result."""

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Point, theme
from parlour.ui.toolkit.old_widgets import Choice, Widget
from parlour.ui.war.panels.chart import Chart
from parlour.ui.war.panels.log import Log
from parlour.ui.war.panels.result import Result
from parlour.ui.war.panels.timeline import Timeline
from parlour.war.cards import DECK
from parlour.war.commentary.odds import turning_point
from parlour.war.game import STANDARD_RULES, Game

CHART_HEIGHT, FIGURE_HEIGHT = 190, 38  # units
PACE_SHARE = 0.7  # of its row, for the options beside the label
PACES = {"steady": "Steady", "highlights": "Highlights"}


class Sidebar:
    """The panels beside the table. A `result` takes the place of the choice of pace and the log."""

    def __init__(self, game: Game, settings: Settings) -> None:
        self.result: Result | None = None
        self._timeline = Timeline(game)
        self.chart, self.log = Chart(self._timeline, settings), Log(self._timeline)
        self._pace = Choice("Pace", PACES, settings, "war_pace", share=PACE_SHARE)
        self._turning_point: int | None = None
        self._heading = self._below = NOWHERE

    @property
    def widgets(self) -> list[Widget]:
        """What the pointer can work now, apart from the result's buttons."""
        return self.chart.widgets + ([] if self.result else [self._pace])

    def arrange(self, heading: Box, box: Box) -> None:
        """The chart above the rest, or beside it."""
        self._heading = heading
        stacked = box.rows(CHART_HEIGHT, REST, gap=theme.GAP)
        chart, self._below = stacked if box.tall else box.columns(REST, REST, gap=theme.GAP)
        self._pace.box, log = self._below.rows(theme.CONTROL, REST, gap=theme.GAP)
        self.chart.arrange(chart)
        self.log.arrange(log)
        if self.result:
            self.result.arrange(self._below)

    def show(self, result: Result) -> None:
        """The game is over. From now on the chart marks its turning point."""
        self.result, turn = result, turning_point(self._timeline.game)
        self._turning_point = turn.round if turn else None
        result.arrange(self._below)

    def follow(self, steps: int) -> bool:
        """Note that this many steps are finished, and say whether that changes anything."""
        if changed := self._timeline.follow(steps):
            self.log.follow()
        return changed

    def steps_at(self, point: Point) -> int | None:
        """The end of the round that a point stands for, if it is on the chart or on an entry of the log."""
        number = self.chart.round_at(point)
        if number is None and not self.result:
            number = self.log.round_at(point)
        return None if number is None else self._timeline.ends[number]

    def draw(self, canvas: Canvas, round_number: int, pointer: Point | None) -> None:
        """Everything but the `widgets`, which the screen's toolbar draws."""
        canvas.layer(_draw_heading, self._heading, self._timeline.game, round_number)
        self.chart.draw(canvas, self._turning_point)
        if self.result:
            self.result.draw(canvas)
        else:
            self.log.draw(canvas, pointer)


def _draw_heading(canvas: Canvas, box: Box, game: Game, number: int) -> None:
    deal = game.deal
    notes = [f"Deal {deal.seed}" if deal.numbered else "Given cards"]
    if deal.size < len(DECK):
        notes = [f"{deal.size} of the {len(DECK)} cards in play"]
    if game.rules != STANDARD_RULES:
        notes.append("house rules")
    above, below = box.inset(theme.SMALL_GAP, 0).rows(FIGURE_HEIGHT, REST)
    canvas.text(f"Round {number:,}" if number else "The deal", above, theme.FIGURE)
    canvas.text(" · ".join(notes), below, theme.SMALL, theme.DIM)
