"""What the player must be told about their files."""

from collections import deque
from pathlib import Path


class Notices:
    """A queue of short sentences for the player. The worker's thread may add to it."""

    def __init__(self) -> None:
        self._told: set[str] = set()
        self._waiting: deque[str] = deque()

    def tell(self, sentence: str) -> str:
        """Queue a sentence, unless it has been queued before, and return it."""
        if sentence not in self._told:
            self._told.add(sentence)
            self._waiting.append(sentence)
        return sentence

    def not_saved(self, what: str, error: OSError) -> None:
        """Say that one thing was not written, and why. Unlike the other notices, this is told every time."""
        self._waiting.append(f"{what} could not be saved: {error.strerror}.")

    def not_saving(self) -> str:
        """Say that a write failed, and will be tried again."""
        return self.tell("Nothing is being saved: the disk is full or cannot be written.")

    def damaged(self, path: Path, aside: Path) -> str:
        """Say where a damaged file went."""
        return self.tell(f"{path.name} was damaged, and has been set aside as {aside.name}.")

    def newer(self, path: Path) -> str:
        """Say that a later release's file is not used."""
        return self.tell(
            f"{path.name} is from a newer Parlour. It is left alone, and nothing is saved in it."
        )

    def unreadable(self, path: Path) -> str:
        """Say that a file exists but cannot be used."""
        return self.tell(f"{path.name} cannot be read, and is left alone.")

    def take(self) -> list[str]:
        """The sentences not yet handed out, oldest first."""
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
