"""Keeping SDL's search for devices off the player's terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

STDERR = 2


@contextmanager
def silence_stderr() -> Iterator[None]:
    """Discard what is written to standard error, by C libraries too, which bypass `sys.stderr`."""
    try:
        original = os.dup(STDERR)
    except OSError:  # started without a console
        yield
        return
    sink = os.open(os.devnull, os.O_WRONLY)
    os.dup2(sink, STDERR)
    try:
        yield
    finally:
        os.dup2(original, STDERR)
        os.close(original)
        os.close(sink)
