"""A visit to a room, over as many connections as it takes."""

import os
from collections.abc import Callable

from msgspec.structs import replace

from parlour.net import protocol
from parlour.net.client.link import ServerLink
from parlour.net.client.round import NetworkRound
from parlour.net.command_log import LogReader
from parlour.net.protocol import (
    ALLOWANCE,
    COUNTDOWN,
    SILENCE,
    Dismissal,
    Echo,
    FromServer,
    Goodbye,
    Hello,
    Identity,
    Intent,
    Play,
    Ready,
    RoundStart,
    SeatStatus,
    Status,
    Terms,
    Welcome,
)
from parlour.net.rate_limit import RateLimit
from parlour.net.reasons import LinkFailure, ProtocolError, Reason
from parlour.tetraswap.events import Event
from parlour.tetraswap.well import Well

TICKS_PER_MESSAGE = 6
TOKEN_BYTES = 16
ROUND_BURST = 5  # After this many, rounds may not start faster than their countdowns allow.
# These times are in seconds.
REDIAL_AFTER = 5  # A connection that has been silent for this long is given up for a new one.
REDIAL_PAUSE = 1  # the least time from one attempt to the next
GIVE_UP_AFTER = ALLOWANCE + 10  # long enough to come back and hear of a forfeit
GIVE_UP_AT_FIRST = 2 * REDIAL_AFTER  # on a server that has never answered


class RoomSession:
    """A player's or a watcher's stay in a room. It reads no clock of its own.

    Call `update` on every frame, and `tick` sixty times a second.
    """

    def __init__(
        self, dial: Callable[[], ServerLink], code: str, intent: Intent, identity: Identity, terms: Terms
    ) -> None:
        self.welcome: Welcome | None = None  # the first one
        self.status: Status | None = None  # the latest
        self.round: NetworkRound | None = None
        self.ended: Reason | LinkFailure | None = None
        self.countdown = 0.0  # the seconds until play starts or goes on
        self.wants_rematch = False
        self.silence = 0.0  # the seconds since the server's last status
        self._dial = dial
        self._hello = Hello(code, intent, os.urandom(TOKEN_BYTES).hex(), identity, terms)
        self._confirmed = False  # True once the server has said that it has all this side's commands
        self._left = False
        self._age = 0.0
        self._round_limit = RateLimit(1 / COUNTDOWN, ROUND_BURST)
        self._connect()

    @property
    def seat(self) -> int | None:
        """The seat that this side holds. None for a watcher."""
        return self.welcome.seat if self.welcome else None

    @property
    def connected(self) -> bool:
        """Whether the server is being heard."""
        return self._has_status and self.silence <= SILENCE and not (self.ended or self._link.failure)

    @property
    def absent(self) -> list[int]:
        """The seats that the round is waiting for."""
        seats = self.status.seats if self.status else ()
        return [seat for seat, each in enumerate(seats) if each and each.playing and each.away]

    @property
    def opponent(self) -> SeatStatus | None:
        """Whoever has the other seat."""
        return self.status.seats[1 - self.seat] if self.status and self.seat is not None else None

    @property
    def paused(self) -> bool:
        """Whether the round has to wait, because somebody's connection is down."""
        if not self.round or self.finished:
            return False
        if self.ended:  # A host who leaves forfeits, and the last ticks up to that can still be played.
            return not self._can_finish_alone(self.round)
        return bool(self.absent) or not self.connected

    @property
    def finished(self) -> bool:
        """Whether the round has a result that can no longer change.

        Until the server has all of this side's commands, it could still declare an earlier forfeit.
        """
        if not (self.round and self.round.match.over):
            return False
        return self._confirmed or self.round.seat is None or self.ended == "stopped"

    def update(self, seconds: float) -> None:
        """Take in what has arrived, and look after the connection and the countdown."""
        self.silence += seconds
        self._age += seconds
        self._link_age += seconds
        self.countdown = max(0, self.countdown - seconds)
        if not (self.ended or self._left):
            try:
                self._receive()
            except ProtocolError as error:
                self._accuse(error)
        if self.paused and self.status:
            self.countdown = COUNTDOWN

    def tick(self, before: Callable[[Well], object] = lambda well: None) -> list[list[Event]]:
        """Move the round on, and return what happened in each well. `before` is as in `play_tick`."""
        if not (current := self.round) or (self.ended and self.paused):
            return [[], []]
        try:
            happened = current.follow()
        except ProtocolError as error:
            self._accuse(error)
            return [[], []]
        if current.seat is not None:
            if not self.countdown:
                happened[current.seat] += current.play_tick(before)
            self._send_commands(current)
        return happened

    def ask_for_rematch(self) -> None:
        """The next round starts when both players have asked."""
        if self.round and self.finished and self.seat is not None and not self.wants_rematch:
            self.wants_rematch = True
            self._send(Ready(self.round.start.round, self.round.wins))

    def leave(self) -> None:
        """Go for good. A player forfeits any round in play."""
        self._send(Goodbye())
        self._link.close()
        self._left = True

    def _connect(self) -> None:
        self._link, self._link_age = self._dial(), 0.0
        self._welcomed = self._has_status = False  # over this connection
        self._reader: LogReader | None = None
        self._link.send(protocol.encode(self._hello))

    def _send(self, message: Play | Echo | Ready | Goodbye) -> None:
        if not (self.ended or self._left):
            self._link.send(protocol.encode(message))

    def _end(self, reason: Reason | LinkFailure) -> None:
        self.ended = reason
        self._link.close()

    def _accuse(self, error: ProtocolError) -> None:
        self._send(Goodbye(error.fault))
        self._end(error.fault)

    def _can_finish_alone(self, current: NetworkRound) -> bool:
        others = [log for log in current.logs if log.seat != current.seat]
        return self.ended in ("stopped", "empty") and any(log.last for log in others) and not current.starved

    def _receive(self) -> None:
        for data in self._link.receive():
            self._take(protocol.decode(data, protocol.SERVER_MESSAGES))
            if self.ended:
                return
        failure = self._link.failure
        if not self.welcome and (failure or self.silence > GIVE_UP_AT_FIRST):
            self._end(failure or "unreachable")
        elif self.silence > GIVE_UP_AFTER:
            self._end("dropped")
        elif min(self.silence, self._link_age) > REDIAL_AFTER or (failure and self._link_age > REDIAL_PAUSE):
            self._link.close()
            self._connect()

    def _take(self, message: FromServer) -> None:
        match message:
            case Dismissal(reason):
                self._end(reason)
            case Welcome(seat) if not self._welcomed and (not self.welcome or seat == self.seat):
                self.welcome, self._welcomed = self.welcome or message, True
                self._hello = replace(self._hello, intent="watch" if seat is None else "return")
                if self.round and self.wants_rematch:
                    self._send(Ready(self.round.start.round, self.round.wins))
            case RoundStart() if self._welcomed:
                self._begin(message)
            case Play() if self._welcomed and self.round and message.round == self.round.start.round:
                self.round.accept(message)
            case Status() if self._welcomed:
                self._note(message)
            case _:
                raise ProtocolError("garbled")

    def _begin(self, start: RoundStart) -> None:
        """Start a round, or after a dropped connection, go on sending from where the server's log ends."""
        if not self.round or start.round != self.round.start.round:
            if self.round and self.seat is not None and not self.wants_rematch:
                raise ProtocolError("garbled")
            if not self._round_limit.take(self._age):
                raise ProtocolError("flood")
            self.round = NetworkRound(start, self.seat)
            self.wants_rematch = self._confirmed = False
            under_way = self.seat is None and any(start.received)
            self.countdown = 0 if under_way else COUNTDOWN
        if (seat := self.round.seat) is not None:
            # After a forfeit the server's log may be the longer.
            log = self.round.logs[seat]
            self._reader = LogReader(log, min(start.received[seat], log.end))

    def _note(self, status: Status) -> None:
        self.status, self._has_status, self.silence = status, True, 0
        self._send(Echo(status.clock))
        own = None if self.seat is None else status.seats[self.seat]
        if own and self.round and status.round == self.round.start.round:
            self._confirmed = not own.playing

    def _send_commands(self, current: NetworkRound) -> None:
        """Send every few ticks, and at once whenever this side's well has had to stop."""
        if not (reader := self._reader):
            return
        stopped = self.countdown or not current.match.can_tick(reader.log.seat)
        if stopped or reader.log.end - reader.sent >= TICKS_PER_MESSAGE:
            while play := reader.next_play():
                self._send(play)
