"""Running network code beside the window, so that no frame ever waits for a socket."""

import asyncio
import atexit
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress

FAREWELL_SECONDS = 2  # how long the program's exit waits for a job that is saying goodbye


def new_event_loop() -> asyncio.AbstractEventLoop:
    """A selector loop, which is the default everywhere but on Windows.

    The default there, the proactor loop, closes a listening socket if one visitor resets its connection
    while it is being accepted (CPython issue 93821). It also has Ctrl+C print a traceback if it was made on
    the main thread and closed on another.
    """
    return asyncio.SelectorEventLoop()


class BackgroundJob:
    """A thread that runs `job(stopping)` on its own event loop. The job returns once `stopping` is set."""

    def __init__(self, job: Callable[[asyncio.Event], Coroutine[None, None, None]]) -> None:
        self._stopping = asyncio.Event()
        self._loop = new_event_loop()
        self._thread = threading.Thread(target=self._run, args=[job], daemon=True)

    def start(self) -> None:
        """Start the thread."""
        atexit.register(self.finish)
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        """Have a function called on the job's thread, unless the job has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function)

    def stop(self) -> None:
        """Ask the job to end, without waiting for it."""
        self.call(self._stopping.set)

    def finish(self) -> None:
        """Ask the job to end, and give it a moment to."""
        self.stop()
        self._thread.join(FAREWELL_SECONDS)

    def _run(self, job: Callable[[asyncio.Event], Coroutine[None, None, None]]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(job(self._stopping))
        atexit.unregister(self.finish)
