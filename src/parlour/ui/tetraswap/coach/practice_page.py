"""The day's practice: chances that have come back, or else some from a bot's game."""

from collections import Counter
from collections.abc import Hashable
from datetime import date

from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.tetraswap.review.game_review import CHANCES, NODES_PER_FRAME
from parlour.tetraswap.review.practice import WAITS, Exercise, due_on, from_a_bot
from parlour.tetraswap.search.incremental import IncrementalSearch
from parlour.ui.tetraswap.coach.chance_cards import chance_cards
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Grid, Panel, Text, Widget
from parlour.words import counted

DAYS_SHOWN = 1 + max(WAITS)
NARROWEST_DAY = 64  # units
COMING_BACK = "A chance that you do not find, here or in a game's review, comes back on a later day."


class PracticePage(Screen):
    """The page that offers up to five chances at a time, over a calendar of those that are waiting."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self.exercises: list[Exercise] = []
        self._book = PracticeBook(services.data, services.today().local)
        self._queue: list[Exercise] | None = None  # None until it has been read
        self._bot_game: IncrementalSearch[list[Exercise]] | None = None  # while it is played and reviewed

    @override
    def compose(self) -> Widget:
        notes = {each: f"{counted(len(each.puzzle.swaps), 'swap')} away" for each in self.exercises}
        waiting = Counter(exercise.days_left(self._book.today) for exercise in self._queue or [])
        days = (self._day(ahead, waiting[ahead]) for ahead in range(DAYS_SHOWN))
        return Page(
            self,
            "Practice",
            Text(self._invitation(), theme.STRONG),
            chance_cards(self, self._book, notes, complete=bool(self.exercises)),
            Text(COMING_BACK, colour=theme.DIM),
            Grid(*days, across=DAYS_SHOWN, least=NARROWEST_DAY),
            actions=[Button("Five more", self._next_set)],
        )

    @property
    @override
    def state(self) -> Hashable:
        return len(self.exercises)

    @override
    def load(self) -> None:
        self._book.fetch_queue(self._take_queue)

    @override
    def update(self, seconds: float) -> bool:
        """Do a frame's share of playing and reviewing the bot's game, if one is under way."""
        if not self._bot_game:
            return False
        if (exercises := self._bot_game.advance(NODES_PER_FRAME)) is not None:
            self.exercises, self._bot_game = exercises, None
            if not exercises:
                self._next_set()
        return True

    def _invitation(self) -> str:
        if not self.exercises:
            return "Looking for chains…"
        if self.exercises[0].failures:
            return "You have missed these before. Find one unaided, and it will not come back."
        ask = "Tap one to try it." if self.navigator.touching else "Can you do better?"
        return f"Chains that a bot missed, easiest first. {ask}"

    def _day(self, ahead: int, count: int) -> Widget:
        """A day of the calendar, with the number of chances that come back on it."""
        name = f"{date.fromordinal(self._book.today + ahead):%a}" if ahead else "Today"
        return Panel(
            Text(name.upper(), theme.LABEL, theme.DIM, "centre"),
            Text(str(count or "–"), theme.FIGURE, theme.TEXT if count else theme.DIM, "centre"),
            gap=0,
            pad=theme.GAP,
            colour=theme.RAISED if count else theme.PANEL,
            radius=theme.RADIUS,
        )

    def _take_queue(self, queue: list[Exercise]) -> None:
        first_time, self._queue = self._queue is None, queue
        if first_time:
            self._next_set()

    def _next_set(self) -> None:
        """Show what is due and has not just been shown. When there is none, turn to the bot."""
        due = due_on(self._book.today, self._queue or [])
        self.exercises = [exercise for exercise in due if exercise not in self.exercises][:CHANCES]
        self._bot_game = None if self.exercises else IncrementalSearch(from_a_bot(fresh_seed()))
        if self.form.controls:
            self.form.move_focus(self.form.controls[0])  # the first card
