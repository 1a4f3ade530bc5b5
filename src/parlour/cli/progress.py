"""Long runs in a terminal: how many cores they use, their progress bar, and stopping them early."""

import signal
import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from typing import TypeVar

import click

from parlour.cli.common import INTERRUPTED, note
from parlour.simulate.pool import MOST_JOBS, all_cores

Result = TypeVar("Result")

WORKER_KILLED = 1  # the exit status

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    default=all_cores,
    metavar="N",
    help="How many cores to use; else all. The results are the same.",
)


def follow(results: Generator[Result, None, None], take: Callable[[Result], int], games: int) -> int:
    """Hand each result to `take`, which returns how many of the `games` it held.

    Returns the command's exit status, which is 0 unless Ctrl+C or a killed worker ended the run early.
    """
    usual = signal.signal(signal.SIGINT, _stop_once)
    try:
        with closing(results), _bar(games) as advance:
            for result in results:
                with _uninterrupted():
                    advance(take(result))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenExecutor:
        note("a worker process was killed, perhaps for lack of memory, so the run ends early")
        return WORKER_KILLED
    finally:
        if signal.getsignal(signal.SIGINT) is _stop_once:
            signal.signal(signal.SIGINT, usual)
    return 0


def _stop_once(*_: object) -> None:
    """Only the first Ctrl+C counts. Another would cut short the ending of the workers, or the report."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


@contextmanager
def _bar(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Rows printed meanwhile must go above the bar on a terminal, but straight into a file or pipe.
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.advance(task, done)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Put off Ctrl+C, so that a result is never counted by half."""
    heard: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if heard:
        _stop_once()
