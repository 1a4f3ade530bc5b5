"""Working through chunks of games on several cores, with the results in their order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

MOST_JOBS = 61  # Windows cannot wait for more processes


def all_cores() -> int:
    """How many cores this program may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_JOBS)


def in_order(
    work: Callable[[Chunk], Result], chunks: Iterable[Chunk], jobs: int, threads: bool = False
) -> Generator[Result, None, None]:
    """Yield `work(chunk)` for each chunk. Closing the generator ends the workers.

    Only a few chunks are under way at a time, so memory does not grow with their number. The workers
    are processes, which `work` must be able to reach by pickling, or `threads` for compiled work.
    """
    if jobs == 1:
        yield from map(work, chunks)
        return
    waiting: deque[Future[Result]] = deque()
    with _threads(jobs) if threads else _processes(jobs) as workers:
        for chunk in chunks:
            with _ctrl_c_blocked():
                waiting.append(workers.submit(work, chunk))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


@contextmanager
def _threads(jobs: int) -> Iterator[Executor]:
    workers = ThreadPoolExecutor(jobs)
    try:
        yield workers
    finally:
        workers.shutdown(cancel_futures=True)


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    # Windows and macOS can only spawn. Doing the same everywhere means that their way is the tested one.
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker) as workers:
        try:
            yield workers
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # nobody will read its chunk, so do not wait for it
            raise


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Keep Ctrl+C from workers that start meanwhile: until they can ignore it, they print a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the terminal sends it to all, but the parent decides
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
