"""The rounds so far, as a chart and as a log. A click on either goes to that round."""

from bisect import bisect_right
from math import ceil

import pygame
from pygame import Surface

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import NOWHERE, REST, Box, Point
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.war.drawing.felt import TIE
from parlour.ui.war.drawing.seating import MARKS
from parlour.war.game import Game
from parlour.war.rules import Position, Won
from parlour.words import counted

ENTRY_HEIGHT = 44
CAPTION_HEIGHT = 20
WAR_MARK_HEIGHT = 7
SHORTEST_SPAN = 10  # rounds across the chart


class Timeline:
    """Knows the rounds that have been shown, which after going back include some that lie ahead."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._ends = [0]  # for each round, the number of steps at its end; round 0 is the deal
        self._noted = 0
        self._round = 0  # the last one finished at the moment on show
        self._newest_listed = 0
        self._chart = self._plot = self._log = NOWHERE

    def arrange(self, box: Box) -> None:
        """The chart above the log, or beside it."""
        split = box.rows(176, REST, gap=theme.GAP) if box.tall else box.columns(REST, REST, gap=theme.GAP)
        self._chart, self._log = split
        self._plot = self._chart.inset(14, theme.GAP).rows(CAPTION_HEIGHT, REST, CAPTION_HEIGHT, gap=6)[1]

    def follow(self, steps: int) -> bool:
        """Note that this many steps are finished, and say whether that is another round than before."""
        for step in range(self._noted + 1, steps + 1):
            if isinstance(self._game.positions[step].verdict, Won):
                self._ends.append(step)
        self._noted = max(self._noted, steps)
        current = bisect_right(self._ends, steps) - 1
        if current == self._round:
            return False
        self._round = current  # and the log scrolls just enough to show it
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
        """Both panels. Between rounds they stand still, so they are layers."""
        canvas.layer(self._draw_chart, self._chart, len(self._ends) - 1, self._round)
        pointer = pointer if self._log.holds(pointer) else None
        canvas.layer(self._draw_log, self._log, self._newest_listed, self._round, pointer)

    def _list_from(self, newest: int) -> None:
        """Put a round at the top of the log, or the nearest one that leaves no row empty."""
        self._newest_listed = min(max(newest, len(self._entry_boxes)), len(self._ends) - 1)

    def _draw_log(self, canvas: Canvas, log: Box, newest: int, current: int, pointer: Point | None) -> None:
        canvas.panel(log, theme.PANEL)
        if not newest:
            canvas.text("Rounds will be listed here.", log.inset(14), theme.SMALL, theme.DIM, top=True)
        for number, box in self._entries:
            if number == current or box.holds(pointer):
                canvas.panel(box, theme.RAISED, theme.RADIUS - 3)
            if number == current:
                canvas.panel(box.inset(0, theme.GAP).columns(3)[0], theme.ACCENT)
            canvas.layer(_draw_entry, box, self._game, self._ends[number])

    @property
    def _span(self) -> int:
        return max(SHORTEST_SPAN, len(self._ends) - 1)

    @property
    def _entry_boxes(self) -> list[Box]:
        inside = self._log.inset(6)
        return inside.grid(1, int(inside.h // ENTRY_HEIGHT))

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
        canvas.panel(Box(x - 0.5, plot.y, 1, plot.h), theme.DIM, radius=0)
        for (shape, colour), pack in zip(MARKS, self._position(current).packs, strict=False):
            y = plot.y + (plot.h - WAR_MARK_HEIGHT - 3) * (1 - len(pack) / self._game.deal.size)
            canvas.icon(shape, Box.around((x, y), 14, 14), colour)

    def _position(self, number: int) -> Position:
        return self._game.positions[self._ends[number]]

    def _lines(self, canvas: Canvas) -> Surface:
        """Each player's cards, with a mark under each round that had a war."""
        image = Surface(canvas.pixels(self._plot))
        image.fill(theme.PANEL)
        across, mark = (image.width - 2) / self._span, WAR_MARK_HEIGHT * canvas.scale
        height = image.height - mark - 3 * canvas.scale
        for share in 0, 0.5, 1:
            pygame.draw.line(image, theme.RAISED, (0, height * share), (image.width, height * share))
        rounds = len(self._ends) - 1
        stride = max(1, ceil(rounds / self._plot.w))  # a long game has more rounds than the chart has room
        sampled = [
            (number * across, self._position(number)) for number in [*range(0, rounds, stride), rounds]
        ]
        for number in range(0, rounds, stride):
            last = min(rounds, number + stride)
            if self._ends[last] - self._ends[number] > last - number:  # more steps than rounds
                image.fill(TIE, (last * across, image.height - mark, ceil(canvas.scale), mark))
        for seat in range(len(self._game.deal.hands) if rounds else 0):
            points = [(x, height * (1 - len(at.packs[seat]) / self._game.deal.size)) for x, at in sampled]
            for offset in range(round(1.5 * canvas.scale)):  # pygame's smooth lines are one pixel thick
                pygame.draw.aalines(
                    image, MARKS[seat][1], False, [(x + offset / 2, y + offset) for x, y in points]
                )
        return image


def _draw_chart_frame(canvas: Canvas, chart: Box, plot: Box, span: int, cards: int) -> None:
    canvas.panel(chart, theme.PANEL)
    above = Box(plot.x, chart.y + theme.GAP, plot.w, CAPTION_HEIGHT)
    name, mark, legend = above.columns(REST, 2, 42, gap=theme.SMALL_GAP)
    canvas.text(f"Cards held, 0 to {cards}", name, theme.LABEL, theme.DIM)
    canvas.panel(mark.middle(2, 10), TIE, radius=0)
    canvas.text("= war", legend, theme.LABEL, theme.DIM)
    first, last = Box(plot.x, plot.bottom + 6, plot.w, CAPTION_HEIGHT).columns(REST, REST)
    canvas.text("Deal", first, theme.LABEL, theme.DIM)
    canvas.text(f"Round {span:,}", last, theme.LABEL, theme.DIM, "right")


def _draw_entry(canvas: Canvas, box: Box, game: Game, steps: int) -> None:
    position = game.positions[steps]
    assert isinstance(position.verdict, Won)
    seat = position.verdict.seat
    number, words = box.inset(6, 2).columns(30, REST, gap=theme.GAP)
    what, how = words.rows(REST, REST)
    canvas.text(str(position.round), number.rows(REST, REST)[0], theme.LABEL, theme.DIM, "right")
    canvas.icon(MARKS[seat][0], number.rows(REST, REST)[1].columns(REST, 12)[1], MARKS[seat][1])
    canvas.text(f"{game.deal.name(seat)} takes {position.pot}", what, theme.LABEL._replace(size=15))
    if position.wars:
        canvas.text(f"after {counted(position.wars, 'war')}", how, theme.LABEL, theme.ALERT)
    else:
        canvas.text(f"with the {position.showing(seat).name}", how, theme.SMALL._replace(size=14), theme.DIM)
