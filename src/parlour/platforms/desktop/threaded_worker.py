"""The one thread that uses the disk, so that no frame has to wait for it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import current_thread
from typing import Any

from typing_extensions import override

from parlour.store.worker import Answer, Worker


class ThreadedWorker(Worker):
    """A worker that queues its jobs for a thread of its own."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1)
        self._thread = self._executor.submit(current_thread).result()
        self._jobs: deque[tuple[Future[Any], Callable[[Any], object] | None]] = deque()

    @property
    @override
    def idle(self) -> bool:
        return not self._jobs

    @override
    def start(self, job: Callable[[], Answer], then: Callable[[Answer], object] | None = None) -> None:
        self._jobs.append((self._executor.submit(job), then))

    @override
    def call(self, job: Callable[[], Answer]) -> Answer:
        return job() if current_thread() is self._thread else self._executor.submit(job).result()

    @override
    def deliver(self) -> bool:
        """Jobs deal with trouble with the disk themselves, so their exceptions are bugs. All are raised."""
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

    @override
    def wait(self) -> bool:
        answered = False
        while self._jobs:
            wait([job for job, _ in self._jobs.copy()])
            answered |= self.deliver()
        return answered
