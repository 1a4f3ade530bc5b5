"""The timing of animations. Progress runs from 0 to 1."""

from msgspec import Struct


def part(progress: float, start: float, end: float) -> float:
    """The progress of something that lasts from `start` to `end` of a longer animation."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def ease_out(progress: float) -> float:
    """Quick at first, then settling."""
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    """Gentle at both ends."""
    return progress * progress * (3 - 2 * progress)


class Timer(Struct):
    """Something that lasts `length` seconds."""

    length: float
    age: float = 0

    @property
    def progress(self) -> float:
        """How much of it has passed."""
        return min(1.0, self.age / self.length)

    @property
    def done(self) -> bool:
        """Whether it is over."""
        return self.age >= self.length
