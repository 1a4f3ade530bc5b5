"""A round as one side plays it: its own well at once, and the other from the commands that arrive."""

import zlib
from collections.abc import Callable

from msgspec.structs import replace

from parlour.net.command_log import CommandLog
from parlour.net.protocol import (
    COMMAND_NUMBERS,
    MODE,
    MOST_COMMANDS,
    MOST_COMMANDS_AT_ONCE,
    NumberedCommand,
    Play,
    RoundStart,
)
from parlour.net.reasons import ProtocolError
from parlour.tetraswap.commands import Command, Concession
from parlour.tetraswap.events import Event
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS, VersusWell
from parlour.tetraswap.versus.match import SEATS, VersusMatch
from parlour.tetraswap.well import Well

# Commands arrive in batches, and are played one tick at a time so that the other well moves smoothly.
# For each this many ticks that are waiting, one more is played, up to the most that a frame has time for.
BACKLOG_PER_EXTRA_TICK = 10
MOST_TICKS_AT_ONCE = 100
SLOWING_PER_TICK = 0.01  # of the speed, for each tick by which this side is ahead
MOST_SLOWING = 0.1
HARMLESS_OFFSET = 2  # ticks
OFFSET_SMOOTHING = 0.2  # the weight of each new measurement


def checksum(well: VersusWell) -> int:
    """A number that two sides compare, to be sure that they see the same well."""
    colours = "/".join("".join(element.colour for element in column) for column in well.stack.columns)
    numbers = *well.cursor, int(well.selected), well.tally.score, well.charge, len(well.waiting)
    return zlib.crc32(" ".join([colours, *map(str, numbers)]).encode())


class NetworkRound:
    """One side's copy of a round. `seat` is the one that this side plays, or None if it follows both.

    A program that was restarted in the middle of a round is sent its own commands too. It plays both wells
    from their logs, as a watcher does, and takes over its own where that log ends.
    """

    def __init__(self, start: RoundStart, seat: int | None) -> None:
        self.start, self.seat = start, seat
        players = tuple(identity.player for identity in start.identities)
        chosen = start.terms.seed is not None
        level, head_start = start.terms.level, start.options.head_start
        setup = timed_setup(MODE, start.seed, level, players, chosen=chosen, head_start=head_start)
        self.recorder = Recorder(setup)
        self.logs = [CommandLog(start.round, each) for each in SEATS]
        self._coming: list[NumberedCommand] = []  # this side's commands since its last tick
        self._checks: dict[tuple[int, int], int] = {}  # by seat and tick, until that tick is played here
        self._offset = 0.0  # by how many ticks this side's clock is ahead of the other's

    @property
    def match(self) -> VersusMatch:
        """The match, in which this side's well is usually ahead."""
        assert isinstance(self.recorder.match, VersusMatch)
        return self.recorder.match

    @property
    def wins(self) -> tuple[int, int]:
        """The score in rounds, with this one once it is over."""
        first, second = self.start.wins
        return first + (self.match.winner == 0), second + (self.match.winner == 1)

    @property
    def speed(self) -> float:
        """How fast this side's clock should run. The side that is ahead slows a little."""
        return 1 - min(MOST_SLOWING, SLOWING_PER_TICK * max(0, self._offset - HARMLESS_OFFSET))

    @property
    def backlog(self) -> int:
        """How many ticks are known for both wells, and not yet played."""
        return 0 if self.match.over else min(log.end for log in self.logs) - self.match.ticks

    @property
    def awaits_recap(self) -> bool:
        """Whether the server has commands of this side's, from before a restart, that have not yet come."""
        return self.seat is not None and self.logs[self.seat].end < self.start.received[self.seat]

    @property
    def catching_up(self) -> bool:
        """Whether this side's well has yet to reach the tick on which a restart left it."""
        if self.seat is None or self.match.over:
            return False
        left_at = max(self.start.received[self.seat], self.logs[self.seat].end)
        return self.match.wells[self.seat].ticks < left_at

    @property
    def starved(self) -> bool:
        """Whether nothing can move until more commands arrive."""
        can_play = self.seat is not None and self.match.can_tick(self.seat)
        return not (self.match.over or self.backlog or can_play)

    def recording(self, seat: int | None) -> Recording:
        """The round so far with the players' names, as it is kept by the side that has `seat` in the room."""
        names = tuple(identity.name for identity in self.start.identities)
        return replace(self.recorder.recording(), names=names, seat=seat)

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command in this side's well, at once. Past the limits only resigning still works."""
        if self.seat is None or self.logs[self.seat].last or self.catching_up:
            return []
        well, coming = self.match.wells[self.seat], len(self._coming)
        room = min(MOST_COMMANDS_AT_ONCE - coming, MOST_COMMANDS - len(self.logs[self.seat]) - coming)
        # Two places are kept free: one to resign, and one for the server to declare a forfeit.
        needed = 2 if command is Concession.RESIGN else 3
        if room < needed or command not in COMMAND_NUMBERS:
            return []
        self._coming.append((well.ticks, COMMAND_NUMBERS[command]))
        return self.recorder.apply(self.seat, command)

    def accept(self, play: Play) -> None:
        """Take in commands from the server. Raises `ProtocolError` if they cannot be honest."""
        if play.seat == self.seat and not self.awaits_recap:
            self._take_back_own_play(play.seat)
        if self.seat is not None and play.seat != self.seat:
            own = self.logs[self.seat]
            # A forfeit comes one tick after the last that could be played.
            if play.end > own.end + FLIGHT_TICKS + 1:
                raise ProtocolError("future")
            # Each side's lead is its offset plus the delay of the network. The delays cancel out.
            own.lead = own.end - play.end
            self._offset += OFFSET_SMOOTHING * ((own.lead - play.lead) / 2 - self._offset)
        self.logs[play.seat].add(play)
        if play.check is not None and play.end > self.match.wells[play.seat].ticks:
            self._checks[play.seat, play.end] = play.check

    def follow(self) -> list[list[Event]]:
        """Play a little of what has arrived. Raises `ProtocolError` if the sides turn out to disagree."""
        happened: list[list[Event]] = [[], []]
        own = () if self.seat is None else (self.seat,)
        for _ in range(min(1 + self.backlog // BACKLOG_PER_EXTRA_TICK, MOST_TICKS_AT_ONCE)):
            # Only this side's own well may get ahead of the other's log.
            for seat in SEATS if self.backlog else own:
                if self.match.wells[seat].ticks < self.logs[seat].end and self.match.can_tick(seat):
                    happened[seat] += self._replay_tick(seat)
        stopped = any(log.last and log.end <= self.match.ticks for log in self.logs)
        if stopped and not self.match.over:
            raise ProtocolError("disagreement")
        if self.seat is not None:
            self.logs[self.seat].last |= self.match.over
        return happened

    def play_tick(self, before: Callable[[Well], object]) -> list[Event]:
        """Play one tick in this side's well, if it may. `before` can give last commands, as a bot does."""
        if self.seat is None or self.catching_up or not self.match.can_tick(self.seat):
            return []
        before(self.match.wells[self.seat])
        happened = self.match.tick_seat(self.seat)
        well, log = self.match.wells[self.seat], self.logs[self.seat]
        log.extend(self._coming, well.ticks, checksum(well))
        log.last, self._coming = well.lost, []
        return happened

    def _replay_tick(self, seat: int) -> list[Event]:
        commands = self.logs[seat].at(self.match.wells[seat].ticks)
        happened = [event for command in commands for event in self.recorder.apply(seat, command)]
        happened += self.match.tick_seat(seat)
        well = self.match.wells[seat]
        check = self._checks.pop((seat, well.ticks), None)
        if check is not None and check != checksum(well):
            raise ProtocolError("disagreement")
        return happened

    def _take_back_own_play(self, seat: int) -> None:
        """This side has forfeited, and may have played on unheard. Start again, from the server's log."""
        self.seat = None
        self.recorder = Recorder(self.match.setup)
        self.logs[seat] = CommandLog(self.start.round, seat)
