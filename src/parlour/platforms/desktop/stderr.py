"""Standard error: our own messages go there, and the noise of SDL's search for devices does not."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from parlour.words import plain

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


def tell_terminal(text: str) -> None:
    """Write one line on standard error."""
    print(f"parlour: {plain(text)}", file=sys.stderr)
