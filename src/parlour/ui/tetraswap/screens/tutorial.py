"""The tutorial: each lesson is passed by doing it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.entropy import fresh_seed
from parlour.store.settings.values import Settings
from parlour.tetraswap.modes import MAIN_MODE, timed_setup
from parlour.tetraswap.puzzles.lesson_session import LessonSession
from parlour.tetraswap.puzzles.lessons import LESSONS, VERSUS_LESSON, Lesson
from parlour.ui.destinations import Destination, Place
from parlour.ui.tetraswap.match_view import SWAP_KEYS
from parlour.ui.tetraswap.untimed_play import UntimedPlay
from parlour.ui.toolkit.graphics import Box, Canvas, Timer, theme
from parlour.ui.toolkit.input import Input
from parlour.ui.toolkit.old_screens import Ending, GameScreen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.services import Services

KEYS = *SWAP_KEYS, ("Menu, or skip", "{back}")
PRAISE_SECONDS, CORRECTION_SECONDS = 0.9, 1.8  # how long the verdict on an attempt shows


class Course(NamedTuple):
    """Some lessons, the words that close them, and where the player goes from there."""

    lessons: Sequence[Lesson]
    farewell: str
    game: Callable[[Settings], Destination]


FIRST_COURSE = Course(
    LESSONS,
    "That is the whole game. Last as long as you can, and build chains for the big scores.",
    lambda settings: timed_setup(MAIN_MODE, fresh_seed(), settings.level),
)
VERSUS_COURSE = Course(
    [VERSUS_LESSON],
    "Chains send stones to your opponent, and cancel those that are waiting for you.",
    lambda settings: Place.LADDER,
)


class TutorialScreen(GameScreen):
    """Shows each lesson, says how the attempt went, and goes on."""

    def __init__(self, stack: ScreenStack, services: Services, course: Course = FIRST_COURSE) -> None:
        super().__init__(stack, services)
        self.session = LessonSession(course.lessons)
        self._course = course
        self._play = UntimedPlay(self, self.session, self.menu_extras())
        self.view = self._play.view
        self._verdict: Timer | None = None
        services.settings.seen_intro |= course.lessons is LESSONS

    @property
    def title(self) -> str:
        """The same as in a game."""
        return self.view.title(self.session.match)

    @property
    def guidance(self) -> tuple[str, str]:
        """What to do, or how it went."""
        if self.session.passed:
            return "That's it!", theme.GOOD
        if self._verdict:
            return "That was a shape, but not the one for this lesson. Once more.", theme.ALERT
        return self.services.bindings.with_key_names(self.session.lesson.text), theme.TEXT

    def play(self, event: Input) -> None:
        """Move the cursor, select and swap."""
        self._play.handle(event)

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

    def arrange(self, area: Box) -> None:
        """The well and its panels."""
        self._play.arrange(area)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty well."""
        self.view.draw_ground(canvas)

    def draw(self, canvas: Canvas) -> None:
        """Which lesson this is, and the well with the cells that the lesson speaks of."""
        session = self.session
        figures = (("Lesson", f"{session.index + 1} of {len(session.lessons)}"),)
        self.view.draw_figures(canvas, session.lesson.title, figures)
        self._play.draw(canvas, KEYS, () if session.attempt_over else session.lesson.marks, self.guidance)

    def restart(self) -> None:
        """From the first lesson."""
        self.stack.replace(self, TutorialScreen(self.stack, self.services, self._course))

    def menu_extras(self) -> Sequence[Button]:
        """Straight to a real game."""
        return [Button("Skip the tutorial", self._play_for_real)]

    def _go_on(self) -> None:
        stack, sound = self.stack, self.services.sound
        if self.session.finished:
            sound.play("solved")
            buttons = [
                Button("Play", self._play_for_real, "play", strong=True),
                Button("Main menu", stack.go_home),
            ]
            stack.push(
                Ending(stack, sound, "Ready to play", buttons, self._course.farewell, (), stack.go_home)
            )
        else:
            self._verdict = None
            self.session.go_on()
            self._play.reset()

    def _play_for_real(self) -> None:
        self.stack.go_home()
        self.stack.open(self._course.game(self.services.settings))
