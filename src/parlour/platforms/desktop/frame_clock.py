"""When the next frame is due. The less there is to see, the longer the program sleeps."""

import time

import pygame

FRAME = 1 / 60
STILL_FRAME = 1 / 30  # a screen with nothing in motion only has to listen
LONGEST_STEP = 0.1  # after a stall the games lose the time, rather than race to catch up

# These many seconds are a stall. A frame is allowed more, since a busy machine can be very slow to draw one.
STALLED_EVENTS = 0.25
STALLED_FRAME = 3.0
HOLDING_DRIVERS = "windows", "cocoa"

# A screen that has been still for some seconds sleeps longer. Between its frames it only checks whether any
# input is waiting, which costs far less.
DOZE_AFTER = 2
GLANCE = 1 / 20
GLANCES_PER_FRAME = 5


class FrameClock:
    """The clock that keeps frames to a steady beat, however long each takes."""

    def __init__(self) -> None:
        self._due = time.perf_counter()
        self._still_for = 0.0
        self._stalled = False

    def take_events(self) -> tuple[list[pygame.Event], bool]:
        """SDL's new events, and whether the program has been held up since they were last taken.

        Windows and macOS keep a program inside this call while the player holds the window's frame.
        """
        start = time.perf_counter()
        events = pygame.event.get()
        held = time.perf_counter() - start > STALLED_EVENTS and pygame.display.get_driver() in HOLDING_DRIVERS
        stalled = held or self._stalled
        self._stalled = False
        return events, stalled

    def wait(self, moving: bool) -> float:
        """Sleep until the next frame, and return the seconds that it is to let pass."""
        self._still_for = 0 if moving else self._still_for + STILL_FRAME
        if self._still_for > DOZE_AFTER:
            seconds = _doze()
            self._due = time.perf_counter()
            return seconds
        seconds = FRAME if moving else STILL_FRAME
        self._due += seconds
        late = time.perf_counter() - self._due
        if late < 0:
            time.sleep(-late)
            return seconds
        self._due += late
        self._stalled = late > STALLED_FRAME
        return min(seconds + late, LONGEST_STEP)


def _doze() -> float:
    for _ in range(GLANCES_PER_FRAME):
        time.sleep(GLANCE)
        if pygame.event.peek():
            return FRAME  # what the input sets in motion must not start halfway
    return GLANCE * GLANCES_PER_FRAME
