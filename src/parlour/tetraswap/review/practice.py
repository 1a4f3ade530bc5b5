"""Practice: chances that were failed come back on later days, and a bot's game supplies more.

A day is a number, as `date.toordinal` gives it. The caller says which day it is.
"""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.game_review import NODES_PER_FRAME, GameReview
from parlour.tetraswap.review.survey import spend
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.timing import TICKS_PER_SECOND

# The days until a puzzle comes back, after each failure. They grow, so a hard one is seen less often.
WAITS = 1, 2, 4, 7
# The game that supplies more chances.
BOT = "easy"
BOT_LEVEL = 3
BOT_TICKS = 45 * TICKS_PER_SECOND
NODES_PER_BOT_TICK = 20  # the cost of one tick of it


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


def from_a_bot(seed: int) -> Steps[list[Exercise]]:
    """The chances that a bot misses in a short game, easiest first."""
    recorder = Recorder(timed_setup("classic", seed, BOT_LEVEL, (BOT,)))
    bot, match = make_bot(recorder.match.setup, seat=0), recorder.match
    while match.ticks < BOT_TICKS:
        for command in bot.commands(match.wells[0]):
            recorder.apply(0, command)
        match.tick()
        yield from spend(NODES_PER_BOT_TICK)
    review = GameReview(recorder.recording(), seat=0)
    while review.advance(NODES_PER_FRAME) is None:
        yield from spend(NODES_PER_FRAME)
    puzzles = sorted((chance.puzzle for chance in review.chances), key=difficulty)
    return [Exercise(puzzle) for puzzle in puzzles]
