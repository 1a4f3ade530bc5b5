"""The rounds so far as a chart of each player's odds, or cards. A click on it goes to that round."""

from itertools import pairwise
from math import ceil

from parlour.store.settings.values import Settings
from parlour.ui.pictures import Svg
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Point, theme
from parlour.ui.toolkit.old_widgets import Segments, Widget
from parlour.ui.war.drawing.felt import TIE
from parlour.ui.war.drawing.seating import MARKS
from parlour.ui.war.panels.timeline import Timeline
from parlour.war.commentary.odds import has_odds, odds

# These sizes are in units.
HEADER_HEIGHT, CAPTION_HEIGHT, SPACING = 38, 20, 6
WAR_MARK_HEIGHT, WAR_STRIP = 7, 10  # Wars are marked in a strip below the lines.
LINE_WIDTH, SYMBOL_SIZE, SCALE_WIDTH = 1.5, 14, 38
CHOICE_WIDTH, LEGEND_MARK_WIDTH, LEGEND_MARK_HEIGHT, LEGEND_WIDTH = 144, 2, 10, 40
SAMPLE_WIDTH = 2  # The lines have a point at most this often, so a long game costs no more than a short one.

GRID = 0, 0.5, 1  # the shares at which the chart is ruled and labelled
SHORTEST_SPAN = 10  # The chart has room for at least this many rounds.
VIEWS = {"odds": "Odds", "cards": "Cards"}


class Chart:
    """A line for each seat. A game without odds always shows cards, and has no `widgets` to choose with."""

    def __init__(self, timeline: Timeline, settings: Settings) -> None:
        self._timeline, self._settings = timeline, settings
        self._choice = Segments("", VIEWS, settings, "war_chart", share=1)
        self.widgets: list[Widget] = [self._choice] if has_odds(timeline.game) else []
        self._box = self._plot = self._scale = self._legend = self._axis = NOWHERE
        self._odds: dict[int, list[float]] = {}  # by round, once worked out

    def arrange(self, box: Box) -> None:
        """The choice and the legend above the plot, and the rounds below."""
        self._box = box
        header, plot, axis = box.inset(SPACING).rows(HEADER_HEIGHT, REST, CAPTION_HEIGHT, gap=SPACING)
        self._choice.box, self._legend = header.columns(CHOICE_WIDTH, REST)
        self._scale, self._plot, _ = plot.inset(0, theme.SMALL_GAP).columns(SCALE_WIDTH, REST, 0, gap=SPACING)
        _, self._axis, _ = axis.columns(SCALE_WIDTH, REST, 0, gap=SPACING)

    def round_at(self, point: Point | None) -> int | None:
        """The round that a point stands for, if it is on the chart."""
        if not (point and self._box.holds(point)):
            return None
        chosen = round((point[0] - self._plot.x) / self._plot.w * self._span)
        return min(max(chosen, 0), self._timeline.last)

    def draw(self, canvas: Canvas, turning_point: int | None) -> None:
        """The chart changes only between rounds, so it is cached as a layer."""
        timeline = self._timeline
        canvas.layer(self._draw, self._box, timeline.last, timeline.current, self._shows_odds, turning_point)

    @property
    def _shows_odds(self) -> bool:
        return bool(self.widgets) and self._settings.war_chart == "odds"

    @property
    def _span(self) -> int:
        return max(SHORTEST_SPAN, self._timeline.last)

    def _shares(self, number: int) -> list[float]:
        """Each seat's height in the chart after a round, from 0 to 1."""
        packs = self._timeline.position(number).packs
        if not self._shows_odds:
            return [len(pack) / self._timeline.game.deal.size for pack in packs]
        if number not in self._odds:
            self._odds[number] = odds(packs)
        return self._odds[number]

    def _draw(
        self, canvas: Canvas, box: Box, last: int, current: int, shows_odds: bool, turn: int | None
    ) -> None:
        plot = self._plot
        canvas.panel(box, theme.PANEL)
        self._draw_captions(canvas)
        self._draw_scale(canvas)
        canvas.put(canvas.cached((self, last, shows_odds, plot), lambda: self._lines(canvas)), plot.centre)
        if turn:
            line = self._line_at(turn)
            canvas.panel(line, theme.ACCENT, radius=0)
            canvas.icon(
                "flag", Box.around((line.x + SYMBOL_SIZE / 4, line.y), SYMBOL_SIZE, SYMBOL_SIZE), theme.ACCENT
            )
        line = self._line_at(current)
        canvas.panel(line, theme.DIM, radius=0)
        for (shape, colour), share in zip(MARKS, self._shares(current), strict=False):
            centre = line.centre[0], self._level_of(share)
            canvas.icon(shape, Box.around(centre, SYMBOL_SIZE, SYMBOL_SIZE), colour)

    def _line_at(self, number: int) -> Box:
        """A thin line down the plot, at a round."""
        plot = self._plot
        return Box.around((plot.x + plot.w * number / self._span, plot.centre[1]), w=1, h=plot.h)

    def _level_of(self, share: float) -> float:
        """How far down the window a share is plotted."""
        return self._plot.y + (self._plot.h - WAR_STRIP) * (1 - share)

    def _draw_scale(self, canvas: Canvas) -> None:
        for share in GRID:
            label = f"{share:.0%}" if self._shows_odds else f"{share * self._timeline.game.deal.size:g}"
            box = Box.around((self._scale.centre[0], self._level_of(share)), SCALE_WIDTH, CAPTION_HEIGHT)
            canvas.text(label, box, theme.LABEL, theme.DIM, "right")

    def _draw_captions(self, canvas: Canvas) -> None:
        if not self.widgets:
            canvas.text("Cards held", self._choice.box.inset(theme.GAP, 0), theme.LABEL, theme.DIM)
        _, mark, words = self._legend.columns(REST, LEGEND_MARK_WIDTH, LEGEND_WIDTH, gap=theme.SMALL_GAP)
        canvas.panel(mark.middle(mark.w, LEGEND_MARK_HEIGHT), TIE, radius=0)
        canvas.text("= war", words, theme.LABEL, theme.DIM)
        first, last = self._axis.columns(REST, REST)
        canvas.text("Deal", first, theme.LABEL, theme.DIM)
        canvas.text(f"Round {self._span:,}", last, theme.LABEL, theme.DIM, "right")

    def _lines(self, canvas: Canvas) -> Svg:
        """A line for each player, with a mark under each round that had a war."""
        plot, ends, last = self._plot, self._timeline.ends, self._timeline.last
        across, height = (plot.w - 2) / self._span, plot.h - WAR_STRIP
        rules = "".join(f"M0 {height * share}H{plot.w}" for share in GRID)
        sampled = [*range(0, last, max(1, ceil(last * SAMPLE_WIDTH / plot.w))), last]
        wars = "".join(
            f"M{end * across} {plot.h}v{-WAR_MARK_HEIGHT}"
            for start, end in pairwise(sampled)
            if ends[end] - ends[start] > end - start  # Only a war adds steps to a round.
        )
        body = f'<path d="{rules}" stroke="{theme.RAISED}"/><path d="{wars}" stroke="{TIE}"/>'
        by_seat = zip(*map(self._shares, sampled), strict=True)
        for (_, colour), shares in zip(MARKS, by_seat if last else (), strict=False):
            points = " ".join(
                f"{at * across:.1f} {height * (1 - share):.1f}"
                for at, share in zip(sampled, shares, strict=True)
            )
            body += f'<path d="M{points}" fill="none" stroke="{colour}" stroke-width="{LINE_WIDTH}"/>'
        return Svg(canvas.pixels(plot), body, view=(plot.w, plot.h))
