"""The rounds so far, as a chart and as a log. A click on either goes to that round."""

from bisect import bisect_right
from math import ceil

import pygame
from pygame import Surface

from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Point, theme
from parlour.ui.war.drawing.felt import TIE
from parlour.ui.war.drawing.seating import MARKS
from parlour.war.game import Game
from parlour.war.rules import Position, Won
from parlour.words import counted

# These sizes are in units.
CHART_HEIGHT, CAPTION_HEIGHT, ENTRY_HEIGHT = 176, 20, 44
PADDING, SPACING = 14, 6
WAR_MARK_HEIGHT, WAR_MARK_GAP = 7, 3  # Wars are marked in a strip below the chart's lines.
LINE_WIDTH, CHART_SYMBOL = 1.5, 14
LEGEND_MARK_WIDTH, LEGEND_MARK_HEIGHT, LEGEND_WIDTH = 2, 10, 42
ROUND_NUMBER_WIDTH, ENTRY_SYMBOL, CURRENT_BAR_WIDTH = 30, 12, 3

SHORTEST_SPAN = 10  # The chart has room for at least this many rounds.


class Timeline:
    """The chart and log of every round shown so far. After going back, some of those lie ahead."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._ends = [0]  # for each round, the number of steps at its end; round 0 is the deal
        self._noted = 0  # how many steps have been searched for the ends of rounds
        self._round = 0  # the last round finished at the moment on screen
        self._newest_listed = 0  # the round at the top of the log
        self._chart = self._plot = self._log = NOWHERE

    def arrange(self, box: Box) -> None:
        """The chart above the log, or beside it."""
        stacked = box.rows(CHART_HEIGHT, REST, gap=theme.GAP)
        self._chart, self._log = stacked if box.tall else box.columns(REST, REST, gap=theme.GAP)
        inside = self._chart.inset(PADDING, theme.GAP)
        _, self._plot, _ = inside.rows(CAPTION_HEIGHT, REST, CAPTION_HEIGHT, gap=SPACING)

    def follow(self, steps: int) -> bool:
        """Note that this many steps are finished, and say whether that is another round than before."""
        for step in range(self._noted + 1, steps + 1):
            if isinstance(self._game.positions[step].verdict, Won):
                self._ends.append(step)
        self._noted = max(self._noted, steps)
        current = bisect_right(self._ends, steps) - 1
        if current == self._round:
            return False
        self._round = current
        # Scroll the log just enough to bring the current round into view.
        self._list_from(min(max(self._newest_listed, current), current + len(self._entry_boxes) - 1))
        return True

    def scroll(self, notches: int) -> None:
        """Move the log."""
        self._list_from(self._newest_listed + notches)

    def steps_at(self, point: Point | None) -> int | None:
        """The moment that a point stands for, if it is on the chart or on an entry of the log."""
        if point and self._chart.holds(point):
            chosen = round((point[0] - self._plot.x) / self._plot.w * self._span)
            return self._ends[min(max(chosen, 0), len(self._ends) - 1)]
        return next((self._ends[number] for number, box in self._entries if box.holds(point)), None)

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        """Draw the chart and the log. They change only between rounds, so they are cached as layers."""
        canvas.layer(self._draw_chart, self._chart, len(self._ends) - 1, self._round)
        pointer = pointer if self._log.holds(pointer) else None
        canvas.layer(self._draw_log, self._log, self._newest_listed, self._round, pointer)

    def _list_from(self, newest: int) -> None:
        """Put a round at the top of the log, or the nearest one that leaves no row empty."""
        self._newest_listed = min(max(newest, len(self._entry_boxes)), len(self._ends) - 1)

    def _draw_log(self, canvas: Canvas, log: Box, newest: int, current: int, pointer: Point | None) -> None:
        canvas.panel(log, theme.PANEL)
        if not newest:
            canvas.text("Rounds will be listed here.", log.inset(PADDING), theme.SMALL, theme.DIM, top=True)
        for number, box in self._entries:
            if number == current or box.holds(pointer):
                canvas.panel(box, theme.RAISED, radius=7)
            if number == current:
                canvas.panel(box.inset(0, theme.GAP).columns(CURRENT_BAR_WIDTH)[0], theme.ACCENT)
            canvas.layer(_draw_entry, box, self._game, self._ends[number])

    @property
    def _span(self) -> int:
        return max(SHORTEST_SPAN, len(self._ends) - 1)

    @property
    def _entry_boxes(self) -> list[Box]:
        inside = self._log.inset(SPACING)
        return inside.grid(across=1, down=int(inside.h // ENTRY_HEIGHT))

    @property
    def _entries(self) -> list[tuple[int, Box]]:
        """The rounds in view, newest first."""
        return list(zip(range(self._newest_listed, 0, -1), self._entry_boxes, strict=False))

    def _draw_chart(self, canvas: Canvas, chart: Box, rounds: int, current: int) -> None:
        plot = self._plot
        canvas.layer(_draw_chart_frame, chart, plot, self._span, self._game.deal.size)
        key = self._game, rounds, canvas.pixels(plot)
        canvas.put(canvas.cached(key, lambda: self._lines(canvas)), plot.centre)
        x = plot.x + plot.w * current / self._span
        canvas.panel(Box(x - 0.5, plot.y, w=1, h=plot.h), theme.DIM, radius=0)
        for (shape, colour), pack in zip(MARKS, self._position(current).packs, strict=False):
            y = plot.y + (plot.h - WAR_MARK_HEIGHT - WAR_MARK_GAP) * (1 - len(pack) / self._game.deal.size)
            canvas.icon(shape, Box.around((x, y), CHART_SYMBOL, CHART_SYMBOL), colour)

    def _position(self, number: int) -> Position:
        return self._game.positions[self._ends[number]]

    def _lines(self, canvas: Canvas) -> Surface:
        """Each player's cards, with a mark under each round that had a war."""
        image = Surface(canvas.pixels(self._plot))
        image.fill(theme.PANEL)
        across, mark = (image.width - 2) / self._span, WAR_MARK_HEIGHT * canvas.scale
        height = image.height - mark - WAR_MARK_GAP * canvas.scale
        for share in 0, 0.5, 1:  # Grid lines mark all of the cards, half of them, and none.
            pygame.draw.line(image, theme.RAISED, (0, height * share), (image.width, height * share))
        rounds = len(self._ends) - 1
        stride = max(1, ceil(rounds / self._plot.w))  # A long game is sampled, at one round for each unit.
        sampled = [
            (number * across, self._position(number)) for number in [*range(0, rounds, stride), rounds]
        ]
        for number in range(0, rounds, stride):
            last = min(rounds, number + stride)
            if self._ends[last] - self._ends[number] > last - number:  # Only a war adds steps to a round.
                image.fill(TIE, (last * across, image.height - mark, ceil(canvas.scale), mark))
        for seat in range(len(self._game.deal.hands) if rounds else 0):
            points = [(x, height * (1 - len(at.packs[seat]) / self._game.deal.size)) for x, at in sampled]
            for offset in range(
                round(LINE_WIDTH * canvas.scale)
            ):  # pygame's smooth lines are one pixel thick
                shifted = [(x + offset / 2, y + offset) for x, y in points]
                pygame.draw.aalines(image, MARKS[seat][1], closed=False, points=shifted)
        return image


def _draw_chart_frame(canvas: Canvas, chart: Box, plot: Box, span: int, cards: int) -> None:
    canvas.panel(chart, theme.PANEL)
    above = Box(plot.x, chart.y + theme.GAP, plot.w, CAPTION_HEIGHT)
    name, mark, legend = above.columns(REST, LEGEND_MARK_WIDTH, LEGEND_WIDTH, gap=theme.SMALL_GAP)
    canvas.text(f"Cards held, 0 to {cards}", name, theme.LABEL, theme.DIM)
    canvas.panel(mark.middle(mark.w, LEGEND_MARK_HEIGHT), TIE, radius=0)
    canvas.text("= war", legend, theme.LABEL, theme.DIM)
    first, last = Box(plot.x, plot.bottom + SPACING, plot.w, CAPTION_HEIGHT).columns(REST, REST)
    canvas.text("Deal", first, theme.LABEL, theme.DIM)
    canvas.text(f"Round {span:,}", last, theme.LABEL, theme.DIM, "right")


def _draw_entry(canvas: Canvas, box: Box, game: Game, steps: int) -> None:
    position = game.positions[steps]
    assert isinstance(position.verdict, Won)
    seat = position.verdict.seat
    number, words = box.inset(SPACING, ends=2).columns(ROUND_NUMBER_WIDTH, REST, gap=theme.GAP)
    what, how = words.rows(REST, REST)
    canvas.text(str(position.round), number.rows(REST, REST)[0], theme.LABEL, theme.DIM, "right")
    canvas.icon(MARKS[seat][0], number.rows(REST, REST)[1].columns(REST, ENTRY_SYMBOL)[1], MARKS[seat][1])
    canvas.text(f"{game.deal.name(seat)} takes {position.pot}", what, theme.LABEL._replace(size=15))
    if position.wars:
        canvas.text(f"after {counted(position.wars, 'war')}", how, theme.LABEL, theme.ALERT)
    else:
        canvas.text(f"with the {position.showing(seat).name}", how, theme.SMALL._replace(size=14), theme.DIM)
