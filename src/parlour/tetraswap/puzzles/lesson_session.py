"""The rules of the tutorial: when a lesson is passed or spoilt, and what comes next."""

from collections.abc import Sequence

from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.events import Event, Swapped
from parlour.tetraswap.modes import start_match
from parlour.tetraswap.puzzles.lessons import Lesson
from parlour.tetraswap.puzzles.session import Session


class LessonSession(Session):
    """Some lessons, each passed by doing it. A spoilt one starts again, so there is no dead end."""

    def __init__(self, lessons: Sequence[Lesson], index: int = 0) -> None:
        super().__init__(lessons[index].setup)
        self.lessons = lessons
        self.index = index
        self.passed = False
        self._swapped = False

    @property
    def lesson(self) -> Lesson:
        """The lesson being learnt."""
        return self.lessons[self.index]

    @property
    def attempt_over(self) -> bool:
        """Whether the lesson is passed, or spoilt by a clear or a swap that it did not ask for."""
        return self.passed or bool(self.well.tally.shapes) or (self.lesson.one_swap and self._swapped)

    @property
    def finished(self) -> bool:
        """Whether the last lesson is passed."""
        return self.passed and self.index == len(self.lessons) - 1

    def apply(self, command: Command) -> list[Event]:
        """Carry out one command."""
        return self._watch(super().apply(command))

    def tick(self) -> list[Event]:
        """Play one tick."""
        return self._watch(super().tick())

    def go_on(self) -> None:
        """Start the next lesson, or this one again. The cursor stays put, and keeps hold of its selection."""
        before = self.well
        self.index, self.passed, self._swapped = self.index + self.passed, False, False
        self.match = start_match(self.lesson.setup)
        self.match.apply(0, before.cursor)
        if before.selected:
            self.match.apply(0, Key.SELECT)

    def _watch(self, happened: list[Event]) -> list[Event]:
        self.passed |= any(self.lesson.passed(event, self.well) for event in happened)
        self._swapped |= any(isinstance(event, Swapped) for event in happened)
        return happened
