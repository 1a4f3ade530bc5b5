"""The rounds so far as a list, newest first. A click on one goes to it."""

from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Point, theme
from parlour.ui.war.drawing import felt
from parlour.ui.war.drawing.seating import MARKS
from parlour.ui.war.panels.timeline import Timeline
from parlour.war.commentary.occasions import captured_aces
from parlour.war.commentary.story import knocked_out
from parlour.war.game import Game
from parlour.war.rules import Won
from parlour.words import counted

# These sizes are in units.
ENTRY_HEIGHT, PADDING, SPACING = 44, 14, 6
ROUND_NUMBER_WIDTH, ENTRY_SYMBOL, CURRENT_BAR_WIDTH = 30, 12, 3


class Log:
    """It shows as many rounds as fit, and scrolls."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._newest = 0  # the round at the top
        self._box = NOWHERE
        self._rows: list[Box] = []

    def arrange(self, box: Box) -> None:
        """Cut the box into rows."""
        self._box, inside = box, box.inset(SPACING)
        self._rows = inside.grid(across=1, down=int(inside.h // ENTRY_HEIGHT))
        self.follow()

    def follow(self) -> None:
        """Scroll just enough to bring the current round into view."""
        current = self._timeline.current
        self._list_from(min(max(self._newest, current), current + len(self._rows) - 1))

    def scroll(self, notches: int) -> None:
        """Move the list."""
        self._list_from(self._newest + notches)

    def round_at(self, point: Point | None) -> int | None:
        """The round that is listed at a point, if any."""
        return next((number for number, box in self._entries if box.holds(point)), None)

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        """The list changes only between rounds, so it is cached as a layer."""
        canvas.layer(self._draw, self._box, self._newest, self._timeline.current, self.round_at(pointer))

    def _list_from(self, newest: int) -> None:
        """Put a round at the top, or the nearest one that leaves no row empty."""
        self._newest = min(max(newest, len(self._rows)), self._timeline.last)

    @property
    def _entries(self) -> list[tuple[int, Box]]:
        return list(zip(range(self._newest, 0, -1), self._rows, strict=False))

    def _draw(self, canvas: Canvas, log: Box, newest: int, current: int, pointed: int | None) -> None:
        canvas.panel(log, theme.PANEL)
        if not newest:
            canvas.text("Rounds will be listed here.", log.inset(PADDING), theme.SMALL, theme.DIM, top=True)
        for number, box in self._entries:
            if number in (current, pointed):
                canvas.panel(box, theme.RAISED, radius=7)
            if number == current:
                canvas.panel(box.inset(0, theme.GAP).columns(CURRENT_BAR_WIDTH)[0], theme.ACCENT)
            _draw_entry(canvas, box, self._timeline.game, self._timeline.ends[number])


def _draw_entry(canvas: Canvas, box: Box, game: Game, steps: int) -> None:
    position = game.positions[steps]
    assert isinstance(position.verdict, Won)
    seat = position.verdict.seat
    margin, words = box.inset(SPACING, ends=2).columns(ROUND_NUMBER_WIDTH, REST, gap=theme.GAP)
    (number, symbol), (what, how) = margin.rows(REST, REST), words.rows(REST, REST)
    canvas.text(str(position.round), number, theme.LABEL, theme.DIM, "right")
    canvas.icon(MARKS[seat][0], symbol.columns(REST, ENTRY_SYMBOL)[1], MARKS[seat][1])
    canvas.text(f"{game.deal.name(seat)} takes {position.pot}", what, theme.LABEL._replace(size=15))
    if aces := captured_aces(position):
        canvas.text(f"capturing {counted(len(aces), 'ace')}", how, theme.LABEL, felt.ACE_LIGHT)
    elif out := knocked_out(position):
        canvas.text(f"knocking {counted(len(out), 'player')} out", how, theme.LABEL, theme.ACCENT)
    elif position.wars:
        canvas.text(f"after {counted(position.wars, 'war')}", how, theme.LABEL, theme.ALERT)
    else:
        canvas.text(f"with the {position.showing(seat).name}", how, theme.SMALL._replace(size=14), theme.DIM)
