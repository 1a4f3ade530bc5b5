"""Choosing a lesson on building chains."""

from functools import partial

from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.language import tr
from parlour.tetraswap.board import Board
from parlour.tetraswap.review.patterns import PATTERNS, Pattern, lesson_steps
from parlour.tetraswap.review.practice import Exercise
from parlour.ui.tetraswap.coach.chance_screen import ChanceScreen, Task
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.toolkit.graphics import Box, Canvas
from parlour.ui.toolkit.screens import Page, Screen
from parlour.ui.toolkit.screens.picture_card import PictureCard, card_grid
from parlour.ui.toolkit.widgets import Widget


class LessonsPage(Screen):
    """The page with a card for each pattern."""

    @override
    def compose(self) -> Widget:
        done = self.services.settings.lessons_done
        cards = (
            PictureCard(
                tr(each.name),
                partial(self._start, each),
                picture=partial(_draw_pattern, each),
                blurb=tr(each.idea),
                standing=tr("Done") if each.name in done else "",
                icon="tick" if each.name in done else "",
                done=each.name in done,
            )
            for each in PATTERNS
        )
        return Page(self, tr("Learn to build chains"), card_grid(self, *cards, across=2, upright=2))

    def _start(self, pattern: Pattern) -> None:
        shown, built, *drills = map(Exercise, lesson_steps(pattern, fresh_seed()))
        task = partial(Task, way_back=tr("All lessons"), moral=tr(pattern.idea))
        name = tr(pattern.name)
        tasks = [
            task(shown, tr("{lesson}: watch", lesson=name), help="demonstration"),
            task(built, tr("{lesson}: build it", lesson=name), help="marks"),
            *(
                task(
                    drill, tr("{lesson}: {number} of {total}", lesson=name, number=number, total=len(drills))
                )
                for number, drill in enumerate(drills, 1)
            ),
        ]
        tasks[-1] = tasks[-1]._replace(done=partial(self._tick, pattern))
        book = PracticeBook(self.services.data, self.services.today().local, for_lesson=True)
        self.navigator.push(ChanceScreen(self.navigator, self.services, book, tasks))

    def _tick(self, pattern: Pattern) -> None:
        self.services.settings.lessons_done = sorted({*self.services.settings.lessons_done, pattern.name})


def _draw_pattern(pattern: Pattern, canvas: Canvas, box: Box) -> None:
    draw_board(canvas, box, Board.parse(pattern.board))
