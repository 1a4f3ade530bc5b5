"""Writing a match down as it is played."""

from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.playback import replay
from parlour.tetraswap.recording import Entry, Recording
from parlour.tetraswap.setup import Setup


class Recorder:
    """A live match, and the commands that it has been given."""

    def __init__(self, start: Setup | Recording) -> None:
        self.match = replay(start) if isinstance(start, Recording) else Match(start)
        self._entries = list(start.entries) if isinstance(start, Recording) else []

    def obey(self, player: int, command: Command) -> list[Event]:
        """Carry out a command, and write it down. A cell off the board does nothing, and is left out."""
        possible = isinstance(command, Key) or self.match.wells[player].contains(command)
        if possible and not self.match.over:
            self._entries.append(Entry(self.match.ticks, player, command))
        return self.match.obey(player, command)

    def recording(self) -> Recording:
        """The match so far."""
        return Recording(self.match.setup, tuple(self._entries), self.match.result)
