"""A round as one side plays it: its own well at once, and the other from the commands that arrive."""

import zlib
from collections.abc import Callable
from operator import attrgetter

from msgspec.structs import replace

from parlour.net.command_log import CommandLog
from parlour.net.protocol import (
    COMMAND_NUMBERS,
    MODE,
    MOST_COMMANDS,
    MOST_COMMANDS_AT_ONCE,
    MOST_TICKS,
    NumberedCommand,
    Play,
    RoundStart,
    Status,
)
from parlour.net.reasons import ProtocolError
from parlour.tetraswap.commands import Command, Concession
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS, VersusWell
from parlour.tetraswap.versus.match import SEATS, VersusMatch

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
        match = start_match(setup)
        assert isinstance(match, VersusMatch)
        self.match = match  # This side's well is usually ahead in it.
        self.logs = [CommandLog(start.round, each) for each in SEATS]
        self.called_off_by: int | None = None  # a seat
        self._confirmed_ticks = MOST_TICKS if seat is None else 0  # how many of this side's the server has
        # Each well's tally after each tick, so that a recording can stop at a tick that one well has passed.
        self._tallies = [[well.tally] for well in match.wells]
        self._coming: list[NumberedCommand] = []  # this side's commands since its last tick
        self._checks: dict[tuple[int, int], int] = {}  # by seat and tick, until that tick is played here
        self._offset = 0.0  # by how many ticks this side's clock is ahead of the other's

    @property
    def decided(self) -> bool:
        """Whether the round has a result that both sides will reach.

        The server must have this side's commands up to the deciding tick. Until then the other player, who
        has not seen them, could still call the round off.
        """
        return self.match.over and self._confirmed_ticks >= self.match.ticks

    @property
    def wins(self) -> tuple[int, int]:
        """The score in rounds, with this one once it is decided."""
        (first, second), winner = self.start.wins, self.match.winner if self.decided else None
        return first + (winner == 0), second + (winner == 1)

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

    def recording(self) -> Recording:
        """The round as far as both wells have been played. A result that is not `decided` is left out."""
        result = self.match.result
        if not self.decided:
            ticks = result.ticks - 1 if result.finished else result.ticks
            tallies = tuple(each[ticks] for each in self._tallies)
            result = MatchResult(ticks, finished=False, winner=None, tallies=tallies)
        given = (entry for log in self.logs for entry in log.entries(result.ticks))
        entries = tuple(sorted(given, key=attrgetter("tick")))
        names = tuple(identity.name for identity in self.start.identities)
        return Recording(self.match.setup, entries, result, names, self.seat)

    def forfeited_recording(self) -> Recording:
        """The recording that this side keeps if its player forfeits and leaves at once."""
        assert self.seat is not None
        recorder = Recorder(so_far := self.recording())
        recorder.apply(self.seat, Concession.FORFEIT)
        recorder.match.tick()
        return replace(recorder.recording(), names=so_far.names, seat=self.seat)

    def hear(self, status: Status) -> None:
        """Take in what the server says of this round."""
        self.called_off_by = status.called_off_by
        if self.seat is not None:
            self._confirmed_ticks = status.received[self.seat]

    def go_on_alone(self) -> None:
        """The server has stopped, so nobody can call off a result that this side still reaches."""
        if self.called_off_by is None:
            self._confirmed_ticks = MOST_TICKS

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command in this side's well, at once. Past the limits only resigning still works."""
        if self.seat is None or not self._is_live(self.seat):
            return []
        well, coming = self.match.wells[self.seat], len(self._coming)
        room = min(MOST_COMMANDS_AT_ONCE - coming, MOST_COMMANDS - len(self.logs[self.seat]) - coming)
        # Two places are kept free: one to resign, and one for the server to declare a forfeit.
        needed = 2 if command is Concession.RESIGN else 3
        if room < needed or command not in COMMAND_NUMBERS:
            return []
        self._coming.append((well.ticks, COMMAND_NUMBERS[command]))
        return self.match.apply(self.seat, command)

    def accept(self, play: Play) -> None:
        """Take in commands from the server. Raises `ProtocolError` if they cannot be honest."""
        if play.seat == self.seat and not self.awaits_recap:
            raise ProtocolError("garbled")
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

    def play_tick(self, before: Callable[[], object]) -> list[Event]:
        """Play one tick in this side's well, if it may. `before` can give last commands, as a bot does."""
        if self.seat is None or not (self._is_live(self.seat) and self.match.can_tick(self.seat)):
            return []
        before()
        happened = self._tick(self.seat)
        well, log = self.match.wells[self.seat], self.logs[self.seat]
        log.extend(self._coming, well.ticks, checksum(well))
        log.last, self._coming = well.lost, []
        return happened

    def _is_live(self, seat: int) -> bool:
        """Whether this side's well takes new commands."""
        return not (self.logs[seat].last or self.catching_up) and self.called_off_by is None

    def _tick(self, seat: int) -> list[Event]:
        happened = self.match.tick_seat(seat)
        self._tallies[seat].append(self.match.wells[seat].tally)
        return happened

    def _replay_tick(self, seat: int) -> list[Event]:
        commands = self.logs[seat].at(self.match.wells[seat].ticks)
        happened = [event for command in commands for event in self.match.apply(seat, command)]
        happened += self._tick(seat)
        well = self.match.wells[seat]
        check = self._checks.pop((seat, well.ticks), None)
        if check is not None and check != checksum(well):
            raise ProtocolError("disagreement")
        return happened
