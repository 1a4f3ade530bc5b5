"""Which of a well's recent events are still being shown. Effects explain the game, and never affect it."""

from collections.abc import Iterator
from typing import TypeVar

from parlour.tetraswap.events import Cleared, Event, Lost, Refused, Removed, Swapped
from parlour.tetraswap.run import RunFell, RunRose
from parlour.ui.toolkit.graphics import Timer

Shown = TypeVar("Shown", bound=Event)


class Announced(Event, frozen=True):
    """A big moment that is told in a word or two, such as a speed-up or a new best."""

    text: str
    confetti: bool = False


SECONDS = {
    Swapped: 0.09,
    Refused: 1.2,
    Cleared: 1.1,
    Removed: 0.4,
    Lost: 0.6,
    Announced: 2.0,
    RunRose: 1.1,
    RunFell: 1.4,
}
SHORTEST_FLASH = 1 / 3  # seconds; nothing may flash more than three times a second


class Effects:
    """The effects of one well."""

    def __init__(self) -> None:
        self._running: list[tuple[Event, Timer]] = []
        self.points = 0  # what the chain on show has scored, over all its links
        self.link = 1  # of the latest clear, which decides how big the bursts are

    def add(self, event: Event) -> None:
        """Start an event's effect, if it has one. Only bursts run side by side with others of their kind."""
        if isinstance(event, Cleared) and not self._may_show(event):
            return
        if isinstance(event, Swapped | Cleared):
            self._end(Refused)
        if type(event) in SECONDS:
            if not isinstance(event, Removed):
                self._end(type(event))
            self._running.append((event, Timer(SECONDS[type(event)])))
        if isinstance(event, Cleared):
            self.points = event.points + (self.points if event.link > self.link else 0)
            self.link = event.link

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether any effect was running."""
        for _, timer in (running := self._running):
            timer.age += seconds
        self._running = [(event, timer) for event, timer in running if not timer.done]
        return bool(running)

    def running(self, kind: type[Shown]) -> Iterator[tuple[Shown, Timer]]:
        """The events of one kind that are being shown, each with its timer."""
        return ((event, timer) for event, timer in self._running if isinstance(event, kind))

    def _end(self, kind: type[Event]) -> None:
        self._running = [(event, timer) for event, timer in self._running if not isinstance(event, kind)]

    def _may_show(self, clear: Cleared) -> bool:
        """A chain on show is not cut short by a lesser clear, nor by any that would make it flicker."""
        return all(
            shown.link == 1 or (clear.link > shown.link and timer.age >= SHORTEST_FLASH)
            for shown, timer in self.running(Cleared)
        )
