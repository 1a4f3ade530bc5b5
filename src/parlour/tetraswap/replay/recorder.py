"""Writing a match down as it is played."""

from operator import attrgetter

from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command
from parlour.tetraswap.events import Event, Swapped
from parlour.tetraswap.modes import start_match
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recording import Entry, Recording
from parlour.tetraswap.setup import Setup


class Recorder:
    """A live match, and the commands that it has been given."""

    def __init__(self, start: Setup | Recording) -> None:
        self.match = replay(start) if isinstance(start, Recording) else start_match(start)
        self._entries = list(start.entries) if isinstance(start, Recording) else []
        self.swapped: set[int] = set()  # the seats that have made a swap through this recorder

    def apply(self, seat: int, command: Command) -> list[Event]:
        """Carry out a command, and write it down. A cell off the board does nothing, and is left out."""
        well = self.match.wells[seat]
        possible = not isinstance(command, Cell) or well.contains(command)
        if possible and not self.match.over:
            self._entries.append(Entry(well.ticks, seat, command))
        happened = self.match.apply(seat, command)
        if any(isinstance(event, Swapped) for event in happened):
            self.swapped.add(seat)
        return happened

    def recording(self) -> Recording:
        """The match so far."""
        match = self.match
        last = match.ticks - 1 if match.over else match.ticks  # the last tick whose commands count
        entries = sorted(
            (each for each in self._entries if each.tick <= last), key=attrgetter("tick", "seat")
        )
        return Recording(match.setup, tuple(entries), match.result)
