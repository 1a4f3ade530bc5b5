"""Starting the next endless puzzle, or a missed chance whose day has come."""

from typing_extensions import override

from parlour.language import tr
from parlour.store.bookmarks import PuzzleInHand
from parlour.tetraswap.review.practice import Exercise, due_on
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.coach.chance_screen import ChanceScreen, Task
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.tetraswap.screens.puzzle import PuzzleScreen, resumed_puzzle
from parlour.ui.toolkit.graphics import Timer, theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Text, Widget

NODES_PER_FRAME = 1000
# The next puzzle is nearly always ready, and then words about waiting would only flicker.
UNSEEN_SECONDS = 0.3


class NextPuzzle(Screen):
    """The moment between two puzzles. It gives way to the next as soon as that is known.

    A missed chance that is due comes first, and then any puzzle that was left unfinished.
    """

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._book = PracticeBook(services.data, services.today().local)
        self._due: list[Exercise] | None = None  # None until the queue has been read
        self._unseen = Timer(UNSEEN_SECONDS)
        self._book.fetch_queue(self._take_queue)

    @property
    @override
    def state(self) -> bool:
        return self._unseen.done

    @override
    def compose(self) -> Widget:
        words = Text(tr("Making a puzzle for you…"), theme.HEADING, theme.DIM, "centre")
        return Page(self, tr("Endless puzzles"), words.grown()) if self._unseen.done else Widget()

    @override
    def update(self, seconds: float) -> bool:
        navigator, services, endless = self.navigator, self.services, self.services.data.endless
        self._unseen.age += seconds
        if not self.on_top or self._due is None:
            return True
        if self._due:
            task = Task(self._due[0], tr("A chain that you missed"), tr("All puzzles"), onward=Place.ENDLESS)
            navigator.replace(self, ChanceScreen(navigator, services, self._book, [task]))
        elif isinstance(in_hand := services.data.bookmarks.in_hand, PuzzleInHand) and in_hand.attempt:
            navigator.replace(self, resumed_puzzle(navigator, services, in_hand))
        elif made := endless.take():
            navigator.replace(self, PuzzleScreen(navigator, services, [made.puzzle], attempt="first"))
        else:
            endless.work(NODES_PER_FRAME)
        return True

    def _take_queue(self, queue: list[Exercise]) -> None:
        self._due = due_on(self._book.today, queue)
