"""The one thread that uses the disk, so that no frame has to wait for it."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, TypeVar

Answer = TypeVar("Answer")


class Worker:
    """Does jobs in the order given, so a read always sees the writes that were asked for before it."""

    def __init__(self) -> None:
        self._thread = threading.local()  # Only the worker's own thread sees the attribute `is_worker`.
        self._executor = ThreadPoolExecutor(1, initializer=partial(setattr, self._thread, "is_worker", True))
        self._jobs: deque[tuple[Future[Any], Callable[[Any], object] | None]] = deque()

    @property
    def idle(self) -> bool:
        """Whether every job has been done and delivered."""
        return not self._jobs

    def start(self, job: Callable[[], Answer], then: Callable[[Answer], object] | None = None) -> None:
        """Queue a job, and return at once. A later `deliver` hands its answer to `then`."""
        self._jobs.append((self._executor.submit(job), then))

    def call(self, job: Callable[[], Answer]) -> Answer:
        """Do a job and wait for its answer. Another job may do this, but a frame must not."""
        return job() if hasattr(self._thread, "is_worker") else self._executor.submit(job).result()

    def deliver(self) -> bool:
        """Hand out the answers that are ready, on the caller's thread, and say whether there were any.

        Jobs deal with trouble with the disk themselves, so an exception from one is a bug. All are raised.
        """
        answered, errors = False, []
        while self._jobs and self._jobs[0][0].done():
            job, then = self._jobs.popleft()
            if error := job.exception():
                errors.append(error)
            elif then:
                then(job.result())
                answered = True
        if errors:
            raise BaseExceptionGroup("reading or writing the player's files failed", errors)
        return answered

    def wait(self) -> bool:
        """Finish and deliver every job, and any that those lead to. Says whether there were answers."""
        answered = False
        while self._jobs:
            wait([job for job, _ in self._jobs.copy()])
            answered |= self.deliver()
        return answered
