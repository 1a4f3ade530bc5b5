"""Searches that pause between frames, so that they never hold up the window.

Progress is counted in nodes (positions tried) and not in seconds, so a search gives the same answer at the
same tick on every machine.
"""

import sys
from collections.abc import Generator
from typing import Generic, TypeVar

Answer = TypeVar("Answer")

Steps = Generator[None, None, Answer]  # yields once for each node, and returns its answer


def finished(steps: Steps[Answer]) -> Answer:
    """A search's answer, with no pause. That is for a command, which has no window to hold up."""
    answer = IncrementalSearch(steps).advance(sys.maxsize)
    assert answer is not None
    return answer


class IncrementalSearch(Generic[Answer]):
    """A search that goes only as far as it is told to."""

    def __init__(self, steps: Steps[Answer]) -> None:
        self.nodes = 0  # searched so far
        self._steps = steps
        self._answer: Answer | None = None

    def advance(self, nodes: int) -> Answer | None:
        """Search that many nodes further. Returns None until there is an answer."""
        pause = self.nodes + nodes
        try:
            while self._answer is None and self.nodes < pause:
                next(self._steps)
                self.nodes += 1
        except StopIteration as stop:
            self._answer = stop.value
        return self._answer
