"""The tutorial: each lesson is passed by doing it."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.language import tr, translatable
from parlour.store.bookmarks import LessonInHand
from parlour.store.settings.values import Settings
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import GENTLE_MODE, MAIN_MODE, timed_setup
from parlour.tetraswap.puzzles.lesson_session import LessonSession
from parlour.tetraswap.puzzles.lessons import LESSONS, VERSUS_LESSON, Lesson
from parlour.ui.destinations import Destination, Place
from parlour.ui.tetraswap.match_view import SWAP_KEYS, MatchScreen
from parlour.ui.tetraswap.untimed_play import Guidance, UntimedPlay
from parlour.ui.toolkit.graphics import Canvas, Timer, theme
from parlour.ui.toolkit.input import Input
from parlour.ui.toolkit.screens import Ending, Navigator, Result
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget

KEYS = *SWAP_KEYS, (translatable("Menu, or skip"), "{back}")
PRAISE_SECONDS = 0.9  # how long the verdict on an attempt shows
CORRECTION_SECONDS = 1.8


class Course(NamedTuple):
    """Some lessons, the words that close them, and where the player goes from there."""

    lessons: Sequence[Lesson]
    farewell: str
    game: Callable[[Settings], Destination]


FIRST_COURSE = Course(
    LESSONS,
    translatable(
        "Clear within every four swaps to keep your run, which multiplies your score up to five times."
    ),
    lambda settings: timed_setup(MAIN_MODE, fresh_seed(), settings.level),
)
VERSUS_COURSE = Course(
    [VERSUS_LESSON],
    translatable("Chains send stones to your opponent, and cancel those that are waiting for you."),
    lambda settings: Place.LADDER,
)


class TutorialScreen(MatchScreen):
    """The screen that shows each lesson, says how the attempt went, and goes on."""

    def __init__(
        self, navigator: Navigator, services: Services, course: Course = FIRST_COURSE, from_title: str = ""
    ) -> None:
        super().__init__(navigator, services)
        lessons = [lesson for lesson in course.lessons if not (navigator.touching and lesson.teaches_cursor)]
        first = next((index for index, lesson in enumerate(lessons) if lesson.title == from_title), 0)
        self.session = LessonSession(lessons, first)
        self._course = course
        self._play = UntimedPlay(self, self.session)
        self.view = self._play.view
        self._verdict: Timer | None = None
        services.settings.seen_intro |= course.lessons is LESSONS
        self.save()

    @property
    @override
    def match(self) -> Match:
        return self.session.match

    @property
    @override
    def title(self) -> str:
        return self.view.title()

    @property
    def guidance(self) -> Guidance:
        """What to do, or how it went."""
        if self.session.passed:
            return tr("That's it!"), theme.GOOD
        if self._verdict:
            return tr("That was not the move for this lesson. Once more."), theme.ALERT
        lesson = self.session.lesson
        text = lesson.touch_text if self.navigator.touching and lesson.touch_text else lesson.text
        return self.services.bindings.with_key_names(tr(text)), theme.TEXT

    @property
    @override
    def state(self) -> Hashable:
        return self.session.index, self.guidance

    @override
    def compose(self) -> Widget:
        session = self.session
        progress = tr("{number} of {total}", number=session.index + 1, total=len(session.lessons))
        figures = ((tr("Lesson"), progress),)
        return self._play.page(tr(session.lesson.title), figures, self.guidance, KEYS, [self._skip_button()])

    @override
    def play(self, event: Input) -> None:
        self._play.handle(event)

    @override
    def update(self, seconds: float) -> bool:
        """Once the board has settled, go on to the next lesson, or try this one again."""
        moving, session = self._play.update(seconds), self.session
        if session.passed and not self._verdict:
            self.services.sound.play("confirm")
            self._verdict = Timer(PRAISE_SECONDS)
        if not self.on_top or session.well.clearing or not session.attempt_over:
            return moving
        self._verdict = self._verdict or Timer(CORRECTION_SECONDS)
        self._verdict.age += seconds
        if self._verdict.done:
            self._go_on()
        return True

    @override
    def draw_wells(self, canvas: Canvas) -> None:
        self.view.draw_wells(canvas, marks=() if self.session.attempt_over else self.session.lesson.marks)

    @override
    def save(self) -> None:
        session = self.session
        self.services.data.bookmarks.in_hand = (
            None if session.finished else LessonInHand(session.lesson.title)
        )

    @override
    def restart(self) -> None:
        """Begin the present lesson again, or after the last one the whole course."""
        title = "" if self.session.finished else self.session.lesson.title
        self.navigator.replace(self, TutorialScreen(self.navigator, self.services, self._course, title))

    @override
    def menu_buttons(self) -> list[Button]:
        return [*super().menu_buttons(), self._skip_button()]

    def _skip_button(self) -> Button:
        return Button(tr("Skip the tutorial"), self._play_for_real)

    def _go_on(self) -> None:
        navigator = self.navigator
        if self.session.finished:
            self.services.sound.play("solved")
            buttons = [
                Button(tr("Play"), self._play_for_real, "play", strong=True),
                Button(tr("Main menu"), navigator.go_home),
            ]
            if self._course.lessons is LESSONS:
                buttons.insert(1, Button(tr("Start gently"), self._play_gently, "hand"))
            result = Result(tr("Ready to play"), tr(self._course.farewell), buttons)
            navigator.push(Ending(navigator, self.services, result, back=navigator.go_home))
        else:
            self._verdict = None
            self.session.go_on()
            self._play.reset()
            self.save()
            self.services.platform.announce(self.guidance[0])

    def _play_gently(self) -> None:
        self._course = self._course._replace(game=lambda settings: timed_setup(GENTLE_MODE, fresh_seed()))
        self._play_for_real()

    def _play_for_real(self) -> None:
        self.navigator.go_home()
        self.services.data.bookmarks.in_hand = None
        self.navigator.open(self._course.game(self.services.settings))


def resumed_lesson(navigator: Navigator, services: Services, title: str) -> TutorialScreen:
    """The course that has a lesson, from that lesson on."""
    course = VERSUS_COURSE if title == VERSUS_LESSON.title else FIRST_COURSE
    return TutorialScreen(navigator, services, course, title)
