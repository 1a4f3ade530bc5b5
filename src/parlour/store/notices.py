"""What the player must be told about their files."""

from collections import deque
from collections.abc import Callable, Hashable

from parlour.language import tr, translatable

# How a write went: None once it is stored, and otherwise the cause, worded so that it can follow a colon.
# The cause is `translatable`: whoever shows it to the player calls `tr`.
Failure = str | None
Report = Callable[[Failure], object]  # is called in a later frame, once the outcome of a write is known

DISK_REFUSES = translatable("the disk is full or cannot be written")


class Notices:
    """Short sentences that are each told once, and a `failure` that stands for as long as it is true.

    The worker's thread may add to both.
    """

    def __init__(self) -> None:
        self._told: set[str] = set()
        self._waiting: deque[str] = deque()
        self._failures: dict[Hashable, Failure] = {}

    @property
    def failure(self) -> Failure:
        """Why some of the player's work is not being saved at present."""
        return next(filter(None, list(self._failures.values())), None)

    def set_failure(self, writer: Hashable, failure: Failure) -> None:
        """Note how one of the parts that write is faring. This replaces what that part reported before."""
        self._failures[writer] = failure

    def tell(self, sentence: str) -> str:
        """Queue a sentence, unless it has been queued before, and return it."""
        if sentence not in self._told:
            self._told.add(sentence)
            self._waiting.append(sentence)
        return sentence

    def not_done(self, sentence: str) -> None:
        """Say that something which the player asked for has failed. This is told every time."""
        self._waiting.append(sentence)

    def damaged(self, name: str, new_name: str) -> str:
        """Say where a damaged file went."""
        return self.tell(
            tr("{name} was damaged, and has been set aside as {new_name}.", name=name, new_name=new_name)
        )

    def newer(self, name: str) -> str:
        """Say that a later release's file is not used."""
        return self.tell(tr("{name} is from a newer Parlour, and is left alone.", name=name))

    def unreadable(self, name: str) -> str:
        """Say that a file exists but cannot be used."""
        return self.tell(tr("{name} cannot be read, and is left alone.", name=name))

    def faulty(self, name: str, cause: str) -> str:
        """Say what is wrong with a file that a person may have written, and so can mend."""
        return self.tell(tr("{name} is left alone, and not used: {cause}.", name=name, cause=cause))

    def take(self) -> list[str]:
        """The sentences not yet handed out, oldest first."""
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
