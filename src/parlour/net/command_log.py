"""One seat's commands in one round, which both ends of a connection keep in the same way."""

from array import array
from bisect import bisect_left
from itertools import pairwise

from parlour.net.protocol import COMMANDS, MOST_COMMANDS, MOST_COMMANDS_AT_ONCE, NumberedCommand, Play
from parlour.net.reasons import ProtocolError
from parlour.tetraswap.commands import Command
from parlour.tetraswap.replay.recording import Entry


class CommandLog:
    """All the commands before the tick `end`. It only ever grows, and any stretch can be sent again."""

    def __init__(self, round_number: int, seat: int) -> None:
        self.round, self.seat = round_number, seat
        # These four are as in the latest `Play`.
        self.end = 0
        self.check: int | None = None
        self.lead = 0
        self.last = False
        # Arrays take four bytes for a command, so that even the longest round is small on a server.
        self._ticks, self._numbers = array("H"), array("H")

    def __len__(self) -> int:
        return len(self._ticks)

    def add(self, play: Play) -> None:
        """Take in what is new in a message. Raises `ProtocolError` if it does not fit what came before."""
        ticks = [play.start, *(tick for tick, _ in play.commands)]
        if play.start > self.end or (self.last and play.end > self.end):
            raise ProtocolError("future")
        if play.end < play.start or any(later < earlier for earlier, later in pairwise(ticks)):
            raise ProtocolError("past")
        if play.commands and ticks[-1] >= play.end:
            raise ProtocolError("future")
        repeated = self._between(play.start, min(play.end, self.end))
        new = [(tick, number) for tick, number in play.commands if tick >= self.end]
        if repeated + new != play.commands:
            raise ProtocolError("past")
        if len(self) + len(new) > MOST_COMMANDS:
            raise ProtocolError("flood")
        if play.end > self.end:
            self.extend(new, play.end, play.check)
            self.lead = play.lead
        self.last |= play.last and play.end == self.end

    def extend(self, commands: list[NumberedCommand], end: int, check: int | None) -> None:
        """Add commands that are known to fit, and move the end on."""
        for tick, number in commands:
            self._ticks.append(tick)
            self._numbers.append(number)
        self.end, self.check = end, check

    def at(self, tick: int) -> list[Command]:
        """The commands that were given after that many ticks."""
        return [COMMANDS[number] for _, number in self._between(tick, tick + 1)]

    def entries(self, end: int) -> list[Entry]:
        """The commands before a tick, as a recording holds them."""
        return [Entry(tick, self.seat, COMMANDS[number]) for tick, number in self._between(0, end)]

    def since(self, start: int) -> Play:
        """The message that goes on from a tick, to the end of the log or as far as one message reaches."""
        first_left_out = bisect_left(self._ticks, start) + MOST_COMMANDS_AT_ONCE
        if first_left_out < len(self):
            # No single tick holds more than fits, since each came in one message.
            end = self._ticks[first_left_out]
            return Play(self.round, self.seat, start, end, self._between(start, end))
        commands = self._between(start, self.end)
        return Play(self.round, self.seat, start, self.end, commands, self.check, self.lead, self.last)

    def _between(self, start: int, end: int) -> list[NumberedCommand]:
        stretch = slice(bisect_left(self._ticks, start), bisect_left(self._ticks, end))
        return list(zip(self._ticks[stretch], self._numbers[stretch], strict=True))


class LogReader:
    """A bookmark in a log, which shows how much has been sent over one connection."""

    def __init__(self, log: CommandLog, start: int = 0) -> None:
        self.log, self.sent = log, start
        self._finished = False

    def next_play(self) -> Play | None:
        """What has not been sent yet, if anything. It then counts as sent."""
        if self._finished or (self.sent == self.log.end and not self.log.last):
            return None
        play = self.log.since(self.sent)
        self.sent, self._finished = play.end, play.last
        return play
