"""Keeping the practice queue up to date as the player tries chances."""

from collections.abc import Callable
from contextlib import suppress

from parlour.store.formats.coach_notes import decode_exercise, encode_exercise
from parlour.store.games.coach import PracticeEntry
from parlour.store.player_data import PlayerData
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.practice import Exercise


class PracticeBook:
    """The results of one visit to a page of chances, which it also writes to the stored queue.

    Only the first result at each puzzle counts, since after it the answer is known.
    """

    def __init__(self, data: PlayerData, today: int, *, for_lesson: bool = False) -> None:
        self._for_lesson = for_lesson  # A lesson's steps never come back.
        self.today = today
        self.found: set[ChainPuzzle] = set()
        self.postponed: dict[ChainPuzzle, Exercise] = {}  # each failed puzzle, with the day of its return
        self._queued: set[ChainPuzzle] = set()  # those that this visit has put in the queue
        self._data = data

    def tried(self, puzzle: ChainPuzzle) -> bool:
        """Whether a puzzle has a result."""
        return puzzle in self.found or puzzle in self.postponed

    def days_until_return(self, puzzle: ChainPuzzle) -> int:
        """In how many days a puzzle comes back. 0 if it has not been failed."""
        return self.postponed[puzzle].due - self.today if puzzle in self.postponed else 0

    def assume_failed(self, exercise: Exercise) -> None:
        """Queue an exercise that is failed as things stand, in case the program ends before its result."""
        if not (self._for_lesson or self.tried(exercise.puzzle) or exercise.puzzle in self._queued):
            self._queued.add(exercise.puzzle)
            later = exercise.failed(self.today)
            self._data.coach.put_practice(PracticeEntry(_key(exercise), later.due, encode_exercise(later)))

    def record(self, exercise: Exercise, *, failed: bool) -> None:
        """Put a failed exercise in the queue for a later day, or take a found one out of it."""
        puzzle = exercise.puzzle
        if self.tried(puzzle):
            return
        if failed and not self._for_lesson:
            self.assume_failed(exercise)
            self.postponed[puzzle] = exercise.failed(self.today)
        else:
            self.found.add(puzzle)
            if exercise.failures or puzzle in self._queued:  # Otherwise it is not in the queue.
                self._data.coach.delete_practice(_key(exercise))

    def fetch_queue(self, then: Callable[[list[Exercise]], object]) -> None:
        """Read the queue in the background."""
        self._data.fetch(self._read_queue, then)

    def _read_queue(self) -> list[Exercise]:
        queue = []
        for entry in self._data.coach.practice():
            with suppress(ValueError):  # One that cannot be read is skipped, and stays stored.
                queue.append(decode_exercise(entry.data, entry.due))
        return queue


def _key(exercise: Exercise) -> str:
    """A board is queued once, however many reviews show it."""
    return str(exercise.puzzle.board)
