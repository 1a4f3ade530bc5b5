"""The day's practice: chances that have come back, or else some from a bot's game."""

from collections import Counter
from datetime import date

from parlour.entropy import fresh_seed
from parlour.tetraswap.review.game_review import CHANCES, NODES_PER_FRAME
from parlour.tetraswap.review.practice import WAITS, Exercise, due_on, from_a_bot
from parlour.tetraswap.search.incremental import IncrementalSearch
from parlour.ui.tetraswap.coach.chance_cards import ChanceCards
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Widget
from parlour.ui.toolkit.services import Services
from parlour.words import counted

DAYS_SHOWN = 1 + max(WAITS)
LINE_HEIGHT, DAY_HEIGHT, DAY_NAME_HEIGHT = 34, 76, 26  # units


class PracticePage(Page):
    """The page that offers up to five chances at a time, over a calendar of those that are waiting."""

    heading = "Practice"

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self.exercises: list[Exercise] = []
        self._book = PracticeBook(services.data, services.today().local)
        self._cards = ChanceCards(self, self._book)
        self._queue: list[Exercise] | None = None  # None until it has been read
        self._bot_game: IncrementalSearch[list[Exercise]] | None = None  # while it is played and reviewed
        self._invitation_box = self._calendar_box = NOWHERE
        self.buttons = [Button("Five more", self._next_set)]

    @property
    def invitation(self) -> str:
        """The line over the cards."""
        if not self.exercises:
            return "Looking for chains…"
        if self.exercises[0].failures:
            return "You have missed these before. Find one unaided, and it will not come back."
        return "Chains that a bot missed, easiest first. Can you do better?"

    def load(self) -> None:
        """Read the queue again, since a try may have changed it."""
        self._book.fetch_queue(self._take_queue)
        self._show_cards()

    def update(self, seconds: float) -> bool:
        """Do a frame's share of playing and reviewing the bot's game, if one is under way."""
        if not self._bot_game:
            return False
        if (exercises := self._bot_game.advance(NODES_PER_FRAME)) is not None:
            self.exercises, self._bot_game = exercises, None
            self._show_cards()
            if not exercises:
                self._next_set()
        return True

    def fill(self, body: Box) -> list[Widget]:
        """The cards, and the calendar beneath."""
        self._invitation_box, cards, self._calendar_box = body.rows(
            LINE_HEIGHT, REST, LINE_HEIGHT + DAY_HEIGHT, gap=theme.GAP
        )
        return self._cards.arrange(cards, len(self.exercises) or CHANCES)

    def draw(self, canvas: Canvas) -> None:
        """The cards, and how many chances each coming day has."""
        super().draw(canvas)
        today = self._book.today
        canvas.text(self.invitation, self._invitation_box, theme.STRONG)
        waiting = Counter(exercise.days_left(today) for exercise in self._queue or [])
        canvas.layer(
            _draw_calendar, self._calendar_box, today, tuple(waiting[day] for day in range(DAYS_SHOWN))
        )

    def _take_queue(self, queue: list[Exercise]) -> None:
        first_time, self._queue = self._queue is None, queue
        if first_time:
            self._next_set()

    def _next_set(self) -> None:
        """Show what is due and has not just been shown. When there is none, turn to the bot."""
        due = due_on(self._book.today, self._queue or [])
        self.exercises = [exercise for exercise in due if exercise not in self.exercises][:CHANCES]
        self._bot_game = None
        if not self.exercises:
            self._bot_game = IncrementalSearch(from_a_bot(fresh_seed()))
        self.form.focus = self._cards.cards[0]
        self._show_cards()

    def _show_cards(self) -> None:
        notes = [f"{counted(len(exercise.puzzle.swaps), 'swap')} away" for exercise in self.exercises]
        self._cards.show(self.exercises, notes, complete=bool(self.exercises))
        self.arrange(self.stack.area)


def _draw_calendar(canvas: Canvas, box: Box, today: int, counts: tuple[int, ...]) -> None:
    line, days = box.rows(LINE_HEIGHT, REST)
    explanation = "A chance that you do not find, here or in a game's review, comes back on a later day."
    canvas.text(explanation, line, colour=theme.DIM)
    for ahead, (count, place) in enumerate(zip(counts, days.grid(len(counts), 1, theme.GAP), strict=True)):
        canvas.panel(place, theme.RAISED if count else theme.PANEL)
        name, figure = place.inset(theme.SMALL_GAP).rows(DAY_NAME_HEIGHT, REST)
        day = f"{date.fromordinal(today + ahead):%a}" if ahead else "Today"
        canvas.text(day.upper(), name, theme.LABEL, theme.DIM, "centre")
        canvas.text(str(count or "–"), figure, theme.FIGURE, theme.TEXT if count else theme.DIM, "centre")
