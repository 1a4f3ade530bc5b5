"""Practice: chances that were failed come back on later days.

A day is a number, as `date.toordinal` gives it. The caller says which day it is.
"""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.tetraswap.review.chain_puzzle import ChainPuzzle

# The days until a puzzle comes back, after each failure. They grow, so a hard one is seen less often.
WAITS = 1, 2, 4, 7


class Exercise(NamedTuple):
    """A puzzle, how often it has been failed, and the day from which it is to be tried again."""

    puzzle: ChainPuzzle
    failures: int = 0
    due: int = 0

    def failed(self, today: int) -> "Exercise":
        """The exercise after one more failure."""
        return Exercise(self.puzzle, self.failures + 1, today + _wait_after(self.failures + 1))

    def days_left(self, today: int) -> int:
        """The days until it comes back, or 0 if it is due.

        A day that is further off than its whole wait was set by a clock that ran fast. How long the exercise
        has really waited cannot be known, so it is due at once.
        """
        days = self.due - today
        return days if 0 < days <= _wait_after(self.failures) else 0


def _wait_after(failures: int) -> int:
    return WAITS[min(failures, len(WAITS)) - 1] if failures else 0


def difficulty(puzzle: ChainPuzzle) -> tuple[int, int, int]:
    """Lower is easier: fewer swaps, then fewer links, then fewer elements to look through."""
    return len(puzzle.swaps), puzzle.links, sum(map(len, puzzle.board.columns))


def due_on(today: int, queue: Iterable[Exercise]) -> list[Exercise]:
    """The exercises whose day has come: those that have waited longest first, and then the easiest."""
    due = [exercise for exercise in queue if not exercise.days_left(today)]
    return sorted(due, key=lambda exercise: (exercise.due, difficulty(exercise.puzzle)))
