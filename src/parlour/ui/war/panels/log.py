"""The rounds so far as a list, newest first. A click on one goes to it."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, floor

from typing_extensions import override

from parlour.language import tr, tr_count
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.widgets import Button, Control, Scroll, Widget
from parlour.ui.war.drawing import felt
from parlour.ui.war.drawing.seating import MARKS
from parlour.ui.war.panels.timeline import Timeline
from parlour.war.commentary.occasions import captured_aces
from parlour.war.commentary.story import knocked_out
from parlour.war.game import Game
from parlour.war.rules import Position, Won

# These sizes are in units.
ENTRY_HEIGHT = theme.CONTROL
NUMBER_WIDTH = 36
MARK_SIZE = 12
CURRENT_BAR_WIDTH = 3

WINNER_STYLE = theme.LABEL._replace(size=15)
PLAIN_STYLE = theme.SMALL._replace(size=14)


class Rounds(Widget):
    """The list of rounds, to be put in something that scrolls.

    A game can be 100,000 rounds long, so only the rounds that lie within the window get a widget.
    """

    def __init__(self, timeline: Timeline, go_to_round: Callable[[int], object]) -> None:
        self._timeline = timeline
        self._go_to_round = go_to_round

    def row(self, number: int) -> Box:
        """Where a round is listed."""
        return self.box._replace(h=ENTRY_HEIGHT).moved(0, (self._timeline.last - number) * ENTRY_HEIGHT)

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return max(1, self._timeline.last) * ENTRY_HEIGHT

    @override
    def arrange(self, canvas: Canvas) -> None:
        last = self._timeline.last
        above = max(0, floor(-self.box.y / ENTRY_HEIGHT))
        down_to = min(last, ceil((canvas.area.bottom - self.box.y) / ENTRY_HEIGHT))
        self.children = []
        for number in range(last - above, last - down_to, -1):
            entry = RoundButton(self._timeline, number, self._go_to_round)
            entry.place(canvas, self.row(number))
            self.children.append(entry)

    @override
    def controls(self) -> Iterator[Control]:
        """The entries come and go as it scrolls, so the focus is never among them. Keys step instead."""
        return iter(())

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        if not self._timeline.last:
            canvas.text(
                tr("Rounds will be listed here."), self.row(0).inset(theme.GAP), theme.SMALL, theme.DIM
            )
        super().draw(canvas, lit)


class Log(Scroll):
    """The list of rounds by itself, which scrolls to the current round whenever that changes."""

    def __init__(self, timeline: Timeline, go_to_round: Callable[[int], object]) -> None:
        self._rounds = Rounds(timeline, go_to_round)
        super().__init__(self._rounds)
        self._timeline = timeline
        self._followed = 0  # the round to which it last scrolled

    @override
    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        if self._followed != self._timeline.current:
            self._followed = self._timeline.current
            self.reveal(self._rounds.row(self._followed))

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        """The entries are made anew whenever the list changes or moves. Until then one layer serves."""
        canvas.layer(self._draw_list, lit, self._rounds.box, tuple(self._rounds.children))

    def _draw_list(self, canvas: Canvas, lit: Control | None, box: Box, entries: tuple[Widget, ...]) -> None:
        super().draw(canvas, lit)


class RoundButton(Button):
    """One round in the list: who won it, and how."""

    keep_clear = False

    def __init__(self, timeline: Timeline, number: int, go_to_round: Callable[[int], object]) -> None:
        current = number == timeline.current
        name = tr("Round {number}", number=number)
        super().__init__(name, partial(go_to_round, number), strong=current, pointer_only=True)
        self._game = timeline.game
        self._steps = timeline.ends[number]

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        if self.strong or lit is self:
            canvas.layer(_draw_highlight, self.box, self.strong)
        canvas.layer(_draw_entry, self.box, self._game, self._steps)


def _draw_highlight(canvas: Canvas, box: Box, current: bool) -> None:
    canvas.panel(box, theme.RAISED, radius=theme.GAP)
    if current:
        canvas.panel(box.inset(0, theme.GAP).columns(CURRENT_BAR_WIDTH)[0], theme.ACCENT)


def _draw_entry(canvas: Canvas, box: Box, game: Game, steps: int) -> None:
    position = game.positions[steps]
    assert isinstance(position.verdict, Won)
    seat = position.verdict.seat
    margin, words = box.inset(theme.SMALL_GAP, ends=2).columns(NUMBER_WIDTH, REST, gap=theme.GAP)
    (number, mark), (what, how) = margin.rows(REST, REST), words.rows(REST, REST)
    canvas.text(str(position.round), number, theme.LABEL, theme.DIM, "right")
    canvas.icon(MARKS[seat][0], mark.columns(REST, MARK_SIZE)[1], MARKS[seat][1])
    # Translators: the first line of a round in a narrow list. {number} is how many cards.
    canvas.text(
        tr("{name} takes {number}", name=game.deal.name(seat), number=position.pot), what, WINNER_STYLE
    )
    text, style, colour = _how(position, seat)
    canvas.text(text, how, style, colour)


def _how(position: Position, winner: int) -> tuple[str, theme.Style, str]:
    """The most notable thing about a round, with the style and the colour in which to tell it."""
    if aces := len(captured_aces(position)):
        # Translators: a short note under "Ann takes 8".
        return tr_count("capturing {count} ace", "capturing {count} aces", aces), theme.LABEL, felt.ACE_LIGHT
    if out := len(knocked_out(position)):
        # Translators: a short note under "Ann takes 8".
        text = tr_count("knocking {count} player out", "knocking {count} players out", out)
        return text, theme.LABEL, theme.ACCENT
    if position.wars:
        return tr_count("after {count} war", "after {count} wars", position.wars), theme.LABEL, theme.ALERT
    # Translators: a short note under "Ann takes 2". {card} is like "ace of spades", and may stand alone.
    return tr("with the {card}", card=position.showing(winner).name), PLAIN_STYLE, theme.DIM
