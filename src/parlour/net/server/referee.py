"""A round as the server sees it: two logs of commands, and whether it was called off."""

from msgspec.structs import replace

from parlour.net.command_log import CommandLog
from parlour.net.protocol import COMMAND_NUMBERS, MOST_TICKS, Play, RoundStart
from parlour.net.reasons import ProtocolError
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS
from parlour.tetraswap.versus.match import SEATS

FORFEIT = COMMAND_NUMBERS[Concession.FORFEIT]


class Referee:
    """The keeper of a round's commands. It has no clock, since no delay or absence decides a round."""

    def __init__(self, start: RoundStart) -> None:
        self.logs = [CommandLog(start.round, seat) for seat in SEATS]
        self.called_off_by: int | None = None
        self._start = start

    @property
    def received(self) -> tuple[int, int]:
        """How many ticks of each seat have come."""
        return self.logs[0].end, self.logs[1].end

    @property
    def start(self) -> RoundStart:
        """The message that introduces this round to a visitor."""
        return replace(self._start, received=self.received)

    def awaits(self, seat: int) -> bool:
        """Whether a seat has still to play."""
        return self.called_off_by is None and not self.logs[seat].last

    def accept(self, play: Play) -> None:
        """Add a player's commands. Raises `ProtocolError` if they could not have been played honestly."""
        if self.called_off_by is not None:
            return
        if any(number == FORFEIT for _, number in play.commands):
            raise ProtocolError("garbled")
        # The last tick of all is kept free for a forfeit.
        if play.end > self.logs[1 - play.seat].end + FLIGHT_TICKS or play.end == MOST_TICKS:
            raise ProtocolError("future")
        self.logs[play.seat].add(play)

    def forfeit(self, seat: int) -> None:
        """Make a seat lose on its next tick, unless it has finished."""
        if self.awaits(seat):
            log = self.logs[seat]
            log.extend([(log.end, FORFEIT)], log.end + 1, check=None)
            log.last = True

    def call_off(self, seat: int) -> None:
        """Take no more commands, at the wish of the player in `seat`."""
        if any(map(self.awaits, SEATS)):
            self.called_off_by = seat
