"""A visit to a room, over as many connections as it takes."""

import os
from collections.abc import Callable

from msgspec.structs import replace

from parlour.net import protocol
from parlour.net.client.choices import RoomChoices
from parlour.net.client.link import ServerLink
from parlour.net.client.round import NetworkRound
from parlour.net.command_log import LogReader
from parlour.net.protocol import (
    COUNTDOWN,
    PATIENCE,
    SECRET_BYTES,
    SILENCE,
    CallOff,
    Change,
    Dismissal,
    Echo,
    FromServer,
    Goodbye,
    Hello,
    Identity,
    InRoom,
    Intent,
    Options,
    Play,
    Ready,
    Rename,
    RoundStart,
    SeatStatus,
    Status,
    Terms,
    Unseat,
    Welcome,
)
from parlour.net.rate_limit import RateLimit
from parlour.net.reasons import LinkFailure, ProtocolError, Reason
from parlour.tetraswap.events import Event

TICKS_PER_MESSAGE = 6
ROUND_BURST = 5  # After this many, rounds may not start faster than their countdowns allow.
FIRST_DIALS = 3  # Safari often fails its first connection to an address in the player's own house.
# These times are in seconds.
REDIAL_AFTER = 5  # A connection that has been silent for this long is given up for a new one.
REDIAL_PAUSE = 1  # the least time from one attempt to the next
LONGEST_FRAME = 1  # Any more is a stall of this program, and no silence of the server.
GIVE_UP_AT_FIRST = 2 * REDIAL_AFTER  # on a server that has never answered


class RoomSession:
    """A player's or a watcher's stay in a room. It reads no clock of its own.

    Call `update` on every frame, and `tick` sixty times a second. The arguments are as in `Hello`,
    but for `ready`, which makes a player ready for their first round at once.
    """

    def __init__(
        self,
        dial: Callable[[], ServerLink],
        code: str,
        intent: Intent,
        identity: Identity,
        terms: Terms,
        *,
        options: Options | None = None,
        profile: str | None = None,
        ready: bool = False,
    ) -> None:
        self.welcome: Welcome | None = None  # the first one
        self.status: Status | None = None  # the latest
        self.round: NetworkRound | None = None
        self.ended: Reason | LinkFailure | None = None
        self.countdown = 0.0  # the seconds until play starts or goes on
        self.silence = 0.0  # the seconds since the server's last status
        self._dial = dial
        token = os.urandom(SECRET_BYTES).hex()
        self._hello = Hello(
            code, intent, token, identity, terms, options=options or Options(), profile=profile
        )
        self._choices = RoomChoices(ready=ready)
        self._calling_off = False
        self._dials = 0
        self._left = False
        self._age = 0.0
        self._round_limit = RateLimit(1 / COUNTDOWN, ROUND_BURST)
        self._connect()

    @property
    def seat(self) -> int | None:
        """The seat that this side holds. None for a watcher."""
        return self.welcome.seat if self.welcome else None

    @property
    def ready(self) -> bool:
        """Whether this side has asked for the next round."""
        return self._choices.ready

    @property
    def options(self) -> Options | None:
        """The options for the next round. None until they are known."""
        return self._choices.options

    @property
    def between_rounds(self) -> bool:
        """Whether this side has no round to play or to watch."""
        return not self.round or self.finished or self.abandoned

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
        return not (self.between_rounds or self.ended) and (bool(self.absent) or not self.connected)

    @property
    def finished(self) -> bool:
        """Whether the round has a result."""
        return bool(self.round and self.round.decided)

    @property
    def abandoned(self) -> bool:
        """Whether the round has stopped with no result: it was called off, or the visit has ended."""
        if not (current := self.round) or current.decided:
            return False
        if current.called_off_by is not None:
            return not current.backlog  # The commands that came before may still decide it.
        return bool(self.ended) and not self._can_finish_alone(current)

    def update(self, seconds: float) -> None:
        """Take in what has arrived, and look after the connection and the countdown."""
        seconds = min(seconds, LONGEST_FRAME)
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

    def tick(self, before: Callable[[], object] = lambda: None) -> list[list[Event]]:
        """Move the round on, and return what happened in each well. `before` is as in `play_tick`."""
        if not (current := self.round) or self.abandoned:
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

    def set_ready(self, *, ready: bool) -> None:
        """Ask for the next round, or take that back. It starts when both players have asked."""
        if self.seat is not None and self.between_rounds:
            self._choices.ready = ready
            self._send_choices()

    def rename(self, name: str) -> None:
        """Go by another name from now on."""
        self._hello = replace(self._hello, identity=Identity(name, self._hello.identity.player))
        self._send_choices()

    def change(self, options: Options) -> None:
        """Set the options for the next round. The other player then has to say again that they are ready."""
        if self.seat is not None and self._has_status:
            self._choices.change(options, self._age)
            self._send(Change(options))

    def call_off(self) -> None:
        """End the round with no result. If the server cannot be told so, end the whole visit."""
        if self.connected:
            self._calling_off = True
            self._send_choices()
        elif not self.ended:
            self._end("dropped")

    def unseat_opponent(self) -> None:
        """Free the other seat, if its holder is away."""
        if self._has_status:
            self._send(Unseat())

    def leave(self, *, forfeit: bool = False) -> None:
        """Go for good. A round in play is called off, unless the player is to `forfeit` it."""
        if self.welcome or self._hello.intent != "resume":  # A return that never began gives up no seat.
            self._send(Goodbye(forfeit=forfeit))
        self._link.close()
        self._left = True

    def _connect(self) -> None:
        self._link, self._link_age = self._dial(), 0.0
        self._dials += 1
        self._welcomed = self._has_status = False  # over this connection
        self._reader: LogReader | None = None
        if self.seat is not None:
            recap = self.round and self.round.awaits_recap
            self._hello = replace(self._hello, intent="resume" if recap else "return")
        elif self.welcome:
            self._hello = replace(self._hello, intent="watch")
        self._link.send(protocol.encode(self._hello))

    def _send(self, message: InRoom | Goodbye) -> None:
        if not (self.ended or self._left):
            self._link.send(protocol.encode(message))

    def _end(self, reason: Reason | LinkFailure) -> None:
        self.ended = reason
        if self.round and reason == "stopped":
            self.round.go_on_alone()
        self._link.close()

    def _accuse(self, error: ProtocolError) -> None:
        self._send(Goodbye(error.fault))
        self._end(error.fault)

    def _can_finish_alone(self, current: NetworkRound) -> bool:
        """Whether the other player's last commands came before the room closed, as when a host gives up."""
        others = [log for log in current.logs if log.seat != current.seat]
        return self.ended in ("stopped", "empty") and any(log.last for log in others) and not current.starved

    def _receive(self) -> None:
        for data in self._link.receive():
            self._take(protocol.decode(data, protocol.SERVER_MESSAGES))
            if self.ended:
                return
        failure = self._link.failure
        hopeless = failure and (failure != "unreachable" or self._dials >= FIRST_DIALS)
        if not self.welcome and (hopeless or self.silence > GIVE_UP_AT_FIRST):
            self._end(failure or "unreachable")
        elif self.silence > PATIENCE:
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
            if self.seat is not None and not self.between_rounds:
                raise ProtocolError("garbled")
            if not self._round_limit.take(self._age):
                raise ProtocolError("flood")
            self.round = NetworkRound(start, self.seat)
            self._choices.ready = self._calling_off = False
            under_way = self.seat is None and any(start.received)
            self.countdown = 0 if under_way else COUNTDOWN
        if (seat := self.round.seat) is not None:
            log, received = self.round.logs[seat], start.received[seat]
            self._reader = LogReader(log, received if self.round.awaits_recap else min(received, log.end))

    def _note(self, status: Status) -> None:
        self.status, self._has_status, self.silence = status, True, 0
        self._send(Echo(status.clock))
        if self.round and status.round == self.round.start.round:
            self.round.hear(status)
        if not any(seat.playing for seat in status.seats if seat):  # It is only being caught up on.
            self.countdown = 0
        self._choices.hear(status.options, self._age)
        self._send_choices()

    def _send_choices(self) -> None:
        """Tell the server whatever its last status had wrong. So no choice is lost with a connection."""
        status = self.status
        if not (status and self._has_status and self.seat is not None and (own := status.seats[self.seat])):
            return
        if self._calling_off and not self.between_rounds:
            self._send(CallOff(status.round))
        if self.options and self.ready != own.ready:
            wins = self.round.wins if self.round else (0, 0)
            self._send(Ready(status.round, wins if self.ready else None, self.options))
        if own.identity.name != self._hello.identity.name:
            self._send(Rename(self._hello.identity.name))

    def _send_commands(self, current: NetworkRound) -> None:
        """Send every few ticks, and at once whenever this side's well has had to stop."""
        if not (reader := self._reader) or current.awaits_recap:
            return
        stopped = self.countdown or not current.match.can_tick(reader.log.seat)
        if stopped or reader.log.end - reader.sent >= TICKS_PER_MESSAGE:
            while play := reader.next_play():
                self._send(play)
