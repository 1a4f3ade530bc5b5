"""Jobs in a tab, where reading from the storage cannot be waited for."""

from collections.abc import Callable
from functools import partial

from typing_extensions import override

from parlour.store.worker import Answer, Worker


class _NotReadError(Exception):
    """A job needs something that the storage has only just been asked for."""


class TabWorker(Worker):
    """A worker whose jobs can `wait_for` the storage. Answers are still handed out in the jobs' order.

    Nothing in a tab can really wait. So such a job is broken off, and is begun again once the storage has
    answered. A job must therefore do all its reading before it changes anything.
    """

    _readings = 0  # how many answers the storage owes

    @property
    @override
    def idle(self) -> bool:
        return bool(self._readings) or super().idle

    def wait_for(self, read: Callable[[Callable[[], None]], object]) -> None:
        """Inside a job: begin a reading, which is handed a function to call when it has ended."""
        self._readings += 1
        read(self._end_reading)
        if self._readings:
            raise _NotReadError

    @override
    def start(self, job: Callable[[], Answer], then: Callable[[Answer], object] | None = None) -> None:
        try:
            super().start(job, then)
        except _NotReadError:
            self._answers.append(partial(self._begin_again, job, then))

    @override
    def deliver(self) -> bool:
        ready = 0 if self._readings else len(self._answers)
        for _ in range(ready):
            if self._answers and not self._readings:
                self._answers.popleft()()
        return bool(ready)

    def _end_reading(self) -> None:
        self._readings -= 1

    def _begin_again(self, job: Callable[[], Answer], then: Callable[[Answer], object] | None) -> None:
        try:
            answer = job()
        except _NotReadError:
            self._answers.appendleft(partial(self._begin_again, job, then))
        else:
            if then:
                then(answer)
