"""Writing a match down as it is played."""

from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.modes import start_match
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recording import Entry, Recording
from parlour.tetraswap.setup import Setup


class Recorder:
    """A live match, and the commands that it has been given."""

    def __init__(self, start: Setup | Recording) -> None:
        self.match = replay(start) if isinstance(start, Recording) else start_match(start)
        self._entries = list(start.entries) if isinstance(start, Recording) else []

    def apply(self, seat: int, command: Command) -> list[Event]:
        """Carry out a command, and write it down. A cell off the board does nothing, and is left out."""
        possible = isinstance(command, Key) or self.match.wells[seat].contains(command)
        if possible and not self.match.over:
            self._entries.append(Entry(self.match.ticks, seat, command))
        return self.match.apply(seat, command)

    def recording(self) -> Recording:
        """The match so far."""
        return Recording(self.match.setup, tuple(self._entries), self.match.result)
