"""The workers that use the disk: at once, or on a thread."""

import threading

import pytest

from parlour.platforms.desktop.threaded_worker import ThreadedWorker
from parlour.store.worker import Worker


def test_answers_come_in_order_on_the_callers_thread_and_are_never_waited_for():
    worker, slow_disk, answers = ThreadedWorker(), threading.Event(), []
    worker.start(slow_disk.wait)
    for job in lambda: 1, lambda: worker.call(lambda: 2):
        worker.start(job, lambda answer: answers.append((answer, threading.current_thread())))
    assert not worker.deliver()
    slow_disk.set()
    worker.wait()
    assert answers == [(1, threading.current_thread()), (2, threading.current_thread())]


def test_a_job_is_done_at_once_but_its_answer_waits_for_the_next_delivery():
    worker, done, answers = Worker(), [], []
    worker.start(lambda: done.append(1), lambda _: worker.start(lambda: 2, answers.append))
    assert (done, worker.idle) == ([1], False)
    assert (worker.deliver(), answers) == (True, [])
    assert (worker.wait(), answers, worker.idle) == (True, [2], True)


@pytest.mark.parametrize("kind", [Worker, ThreadedWorker])
def test_delivering_says_whether_an_answer_came(kind):
    worker = kind()
    for then, answered in (None, False), (str, True):
        worker.start(int, then)
        worker.call(int)  # The job before this one is now done.
        assert worker.deliver() == answered


def test_no_error_is_lost_behind_a_later_job():
    worker = ThreadedWorker()
    for job in lambda: 1 / 0, lambda: {}["key"], lambda: None:
        worker.start(job)
    with pytest.raises(ExceptionGroup) as caught:
        worker.wait()
    assert list(map(type, caught.value.exceptions)) == [ZeroDivisionError, KeyError]
