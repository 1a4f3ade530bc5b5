"""A room: two seats, some watchers, and one round after another."""

from dataclasses import dataclass, field
from math import ceil
from secrets import compare_digest

from parlour.entropy import fresh_seed
from parlour.net.protocol import (
    ALLOWANCE,
    SILENCE,
    STATUS_INTERVAL,
    Echo,
    Hello,
    Identity,
    Play,
    Ready,
    RoundStart,
    SeatStatus,
    Status,
    Terms,
    Wins,
)
from parlour.net.rate_limit import RateLimit
from parlour.net.reasons import ProtocolError, Reason
from parlour.net.server.referee import Referee
from parlour.net.server.visitor import Visitor
from parlour.tetraswap.versus.match import SEATS

MOST_WATCHERS = 8
RETURNS_PER_SECOND = 2  # to one seat. An honest player tries once a second at most.
RETURN_BURST = 10
SEAT_KEPT_SECONDS = 60  # for a player who is not heard from
IDLE_SECONDS = 60 * 60  # A room in which no round starts for this long is closed.


@dataclass
class Occupant:
    """Whoever holds a seat. They keep it from one connection to the next."""

    identity: Identity
    token: str
    visitor: Visitor  # their latest connection, which may be gone
    # The score in rounds, as they gave it when they asked for the next round. None until they ask.
    ready_with: Wins | None = (0, 0)
    returns: RateLimit = field(default_factory=lambda: RateLimit(RETURNS_PER_SECOND, RETURN_BURST))

    def is_away(self, now: float) -> bool:
        """Whether messages are not getting through, or have not yet been seen to."""
        visitor = self.visitor
        return visitor.dismissed or visitor.round_trip is None or now - visitor.heard_at > SILENCE


class Room:
    """A room on the server: two seats, any watchers, and the round in play.

    The lobby has already checked each visitor's code.
    """

    def __init__(self, number: int, terms: Terms, now: float) -> None:
        self.number = number  # The log names a room by this, since its code is a secret.
        self.closed: Reason | None = None  # why the room was closed, once it has been
        self.rounds = 0
        self.visitors: list[Visitor] = []
        self._terms = terms
        self._seats: list[Occupant | None] = [None, None]
        self._referee: Referee | None = None
        self._opened_at = self._started_at = self._reported_at = now
        self._reported: object = None

    def seat_held_by(self, token: str) -> int | None:
        """The seat that a token holds, if any."""
        held = (seat for seat, each in enumerate(self._seats) if each and compare_digest(each.token, token))
        return next(held, None)

    def admit(self, visitor: Visitor, hello: Hello, now: float, *, opened: bool) -> Reason | None:
        """Give a visitor their own seat back, or a free one, or a place to watch. Or say why not."""
        seat = self.seat_held_by(hello.token)
        if seat is not None and (occupant := self._seats[seat]):
            if not occupant.returns.take(now):
                return "flood"
            occupant.visitor.dismiss("replaced")
            self.disconnect(occupant.visitor)
            occupant.visitor = visitor
        elif hello.intent == "return":
            return "seat"
        elif hello.intent != "watch" and None in self._seats:
            seat = self._seats.index(None)
            self._seats[seat] = Occupant(hello.identity, hello.token, visitor)
        elif self._watchers >= MOST_WATCHERS:
            return "room-full"
        self.visitors.append(visitor)
        self._reported = None  # A status is due at once.
        visitor.welcome(seat, opened=opened)
        if self._referee and not self._is_ready(seat):
            visitor.follow(self._referee)
        return None

    def disconnect(self, visitor: Visitor) -> None:
        """A connection has ended. A player's seat is kept for them."""
        if visitor in self.visitors:
            self.visitors.remove(visitor)

    def vacate(self, seat: int) -> None:
        """A player has gone for good, and forfeits any round in play."""
        self._seats[seat] = None
        if self._referee:
            self._referee.forfeit(seat)
        if not any(self._seats):
            self.close("empty")

    def close(self, reason: Reason) -> None:
        """Send everyone away."""
        self.closed = self.closed or reason
        for visitor in self.visitors:
            visitor.dismiss(reason)

    def receive(self, visitor: Visitor, message: Play | Echo | Ready, now: float) -> None:
        """Act on a visitor's message. Those about an earlier round have only been slow, and are ignored."""
        occupant = None if visitor.seat is None else self._seats[visitor.seat]
        if isinstance(message, Echo):
            visitor.heard_at, visitor.round_trip = now, max(0, self._clock(now) - message.clock)
        elif not (occupant and self._referee) or message.round > self.rounds:
            raise ProtocolError("garbled")
        elif message.round < self.rounds:
            pass
        elif isinstance(message, Ready):
            occupant.ready_with = message.wins
        elif message.seat != visitor.seat:
            raise ProtocolError("garbled")
        else:
            self._referee.accept(message)
            for other in self.visitors:
                if other is not visitor:
                    other.wake()

    def advance(self, now: float) -> None:
        """Do what is due: forfeits, the next round, and the status."""
        for seat, occupant in enumerate(self._seats):
            if occupant and now - occupant.visitor.heard_at > SEAT_KEPT_SECONDS:
                self.vacate(seat)
        if self._referee:
            away = [(seat, each) for seat, each in enumerate(self._seats) if each and each.is_away(now)]
            self._referee.advance(now, {seat: each.visitor.heard_at for seat, each in away})
        seats = self._seat_status(0, now), self._seat_status(1, now)
        if all(seat and seat.ready and not (seat.away or seat.playing) for seat in seats):
            self._start_round(now)
        elif now - self._started_at > IDLE_SECONDS:
            self.close("idle")
        elif seats != self._reported or now - self._reported_at >= STATUS_INTERVAL:
            self._report(now)

    @property
    def _watchers(self) -> int:
        return sum(visitor.seat is None for visitor in self.visitors)

    def _is_ready(self, seat: int | None) -> bool:
        occupant = None if seat is None else self._seats[seat]
        return bool(occupant and occupant.ready_with)

    def _clock(self, now: float) -> int:
        return round(1000 * (now - self._opened_at))

    def _start_round(self, now: float) -> None:
        """The score in rounds goes on if both players give the same. So it starts again with a newcomer."""
        first, second = filter(None, self._seats)
        wins = first.ready_with if first.ready_with and first.ready_with == second.ready_with else (0, 0)
        seed = fresh_seed() if self._terms.seed is None else self._terms.seed
        self.rounds, self._started_at = self.rounds + 1, now
        start = RoundStart(self.rounds, seed, self._terms, (first.identity, second.identity), wins, (0, 0))
        self._referee = Referee(start, now)
        first.ready_with = second.ready_with = None
        for visitor in self.visitors:
            visitor.follow(self._referee)
        self._report(now)

    def _seat_status(self, seat: int, now: float) -> SeatStatus | None:
        if not (occupant := self._seats[seat]):
            return None
        playing = bool(self._referee and not self._referee.logs[seat].last)
        return SeatStatus(occupant.identity, occupant.is_away(now), playing, self._is_ready(seat))

    def _report(self, now: float) -> None:
        seats = self._seat_status(0, now), self._seat_status(1, now)
        left = [
            max(0, ceil(self._referee.allowances[seat])) if self._referee else ALLOWANCE for seat in SEATS
        ]
        trips = [(each.visitor.round_trip or 0) if each else 0 for each in self._seats]
        status = Status(
            self.rounds, seats, self._watchers, (left[0], left[1]), (trips[0], trips[1]), self._clock(now)
        )
        self._reported, self._reported_at = seats, now
        for visitor in self.visitors:
            visitor.report(status)
