"""Writing a match down as it is played."""

from operator import attrgetter

from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command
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
        well = self.match.wells[seat]
        possible = not isinstance(command, Cell) or well.contains(command)
        if possible and not self.match.over:
            self._entries.append(Entry(well.ticks, seat, command))
        return self.match.apply(seat, command)

    def recording(self) -> Recording:
        """The match so far. If one well is ahead of the other, as far as both have been played."""
        match, now = self.match, self.match.ticks
        # Commands for the coming tick count only in a well that is waiting for that tick.
        ends = [now + 1 if well.ticks == now and not match.over else now for well in match.wells]
        entries = [entry for entry in self._entries if entry.tick < ends[entry.seat]]
        return Recording(match.setup, tuple(sorted(entries, key=attrgetter("tick", "seat"))), match.result)
