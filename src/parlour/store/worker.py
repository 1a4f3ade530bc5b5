"""Doing the jobs that use the player's files, and handing out their answers."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

Answer = TypeVar("Answer")


class Worker:
    """What does the jobs, in the order given, so that a read sees the writes that were asked for before it.

    This one does each job at once. A platform whose disk may be slow overrides it to use a thread.
    """

    def __init__(self) -> None:
        self._answers: deque[Callable[[], object]] = deque()

    @property
    def idle(self) -> bool:
        """Whether every job has been done and delivered."""
        return not self._answers

    def start(self, job: Callable[[], Answer], then: Callable[[Answer], object] | None = None) -> None:
        """Have a job done. A later `deliver` hands its answer to `then`."""
        answer = job()
        if then:
            self._answers.append(partial(then, answer))

    def answer(self, then: Callable[[Answer], object], answer: Answer) -> None:
        """Have a later `deliver` hand `then` an answer that is already known. A job may do this too."""
        self.start(lambda: answer, then)

    def call(self, job: Callable[[], Answer]) -> Answer:
        """Do a job and wait for its answer. Another job may do this, but a frame must not."""
        return job()

    def deliver(self) -> bool:
        """Hand out the answers that are ready, on the caller's thread, and say whether there were any."""
        ready, self._answers = self._answers, deque()
        for hand_out in ready:
            hand_out()
        return bool(ready)

    def wait(self) -> bool:
        """Finish and deliver every job, and any that those lead to. Says whether there were answers."""
        answered = False
        while not self.idle:
            answered |= self.deliver()
        return answered
