"""Jobs in a tab, where reading from the storage cannot be waited for."""

from collections.abc import Callable
from functools import partial

from typing_extensions import override

from parlour.store.worker import Answer, Worker


class NotReadError(Exception):
    """A job needs something that the storage has only just been asked for."""


class TabWorker(Worker):
    """A worker that begins a job again, once the storage has answered, if the job raises `NotReadError`.

    So a job must do all its reading before it changes anything. Answers are still handed out in order.
    """

    readings = 0  # how many answers the storage owes

    @property
    @override
    def idle(self) -> bool:
        return bool(self.readings) or super().idle

    @override
    def start(self, job: Callable[[], Answer], then: Callable[[Answer], object] | None = None) -> None:
        try:
            super().start(job, then)
        except NotReadError:
            self._answers.append(partial(self._begin_again, job, then))

    @override
    def deliver(self) -> bool:
        return not self.readings and super().deliver()

    def _begin_again(self, job: Callable[[], Answer], then: Callable[[Answer], object] | None) -> None:
        try:
            answer = job()
        except NotReadError:
            self._answers.append(partial(self._begin_again, job, then))
        else:
            if then:
                then(answer)
