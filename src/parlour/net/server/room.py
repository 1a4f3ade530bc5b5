"""A room: two seats, some watchers, and one round after another."""

from math import ceil

from msgspec.structs import replace

from parlour.entropy import fresh_seed
from parlour.net.protocol import (
    ALLOWANCE,
    FIRST_PROTOCOL,
    PATIENCE,
    PROTOCOL_VERSION,
    STATUS_INTERVAL,
    Change,
    Echo,
    Hello,
    InRoom,
    Options,
    Play,
    Ready,
    Rename,
    RoundStart,
    SeatStatus,
    Status,
    Unready,
    Wins,
)
from parlour.net.reasons import ProtocolError, Reason
from parlour.net.server.occupant import Occupant
from parlour.net.server.referee import GRACE_SECONDS, Referee
from parlour.net.server.visitor import Visitor
from parlour.tetraswap.versus.match import SEATS

MOST_WATCHERS = 8
IDLE_SECONDS = 60 * 60  # A room in which no round starts for this long is closed.

SeatStatuses = tuple[SeatStatus | None, SeatStatus | None]


class Room:
    """A room on the server: two seats, any watchers, and the round in play.

    The lobby has already checked each visitor's code.
    """

    def __init__(self, number: int, opening: Hello, address: str, now: float) -> None:
        self.number = number  # The log names a room by this, since its code is a secret.
        self.opened_from = address
        self.closed: Reason | None = None  # why the room was closed, once it has been
        self.rounds = 0
        self.visitors: list[Visitor] = []
        self._terms = opening.terms
        self._options = opening.options or Options()
        self._seats: list[Occupant | None] = [None, None]
        self._at_the_door: dict[Visitor, Hello] = {}  # see `admit`
        self._referee: Referee | None = None
        self._opened_at = self._started_at = self._reported_at = now
        self._reported: SeatStatuses | None = None  # in the last status. None makes another due at once.

    @property
    def waiting(self) -> bool:
        """Whether it has yet to find two people to play."""
        return not self.rounds or None in self._seats

    def own_seat(self, hello: Hello, now: float) -> int | None:
        """The seat that a visitor may take back: the one with their token, or else a dead one of theirs."""
        held = [(seat, each) for seat, each in enumerate(self._seats) if each]
        by_token = [seat for seat, each in held if each.has_token(hello)]
        by_profile = [seat for seat, each in held if each.has_profile(hello) and each.is_dead(now)]
        return next(iter(by_token + by_profile), None)

    def admit(self, visitor: Visitor, hello: Hello, now: float) -> Reason | None:
        """Give a visitor their own seat back, or a free one, or a place to watch. Or say why not.

        One who shares a profile with a player is either a second window, or that player after a restart
        that the server has not noticed. They wait at the door until the seat answers, or proves dead.
        """
        if hello.protocol == FIRST_PROTOCOL and self._options.head_start:
            return "version"
        if (seat := self.own_seat(hello, now)) is not None:
            return self._give_back(seat, visitor, hello, now)
        twins = [each for each in self._occupants if each.has_profile(hello)]
        if any(twin.visitor.heard_at <= visitor.arrived_at for twin in twins):
            self._at_the_door[visitor] = hello
            return None
        if hello.intent in ("return", "resume"):
            return "seat"
        opened = not self._occupants  # A room closes with its last player, so an empty one is new.
        if hello.intent != "watch" and None in self._seats:
            seat = self._seats.index(None)
            self._seats[seat] = newcomer = Occupant(hello, visitor)
            newcomer.is_host = opened
        elif self._watchers >= MOST_WATCHERS:
            return "room-full"
        self._welcome(visitor, seat, opened=opened)
        if self._referee and seat is None:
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
        for visitor in [*self.visitors, *self._at_the_door]:
            visitor.dismiss(reason)

    def excuse(self, stall: float, now: float) -> None:
        """The server has itself stood still for `stall` seconds, and no player is to lose by that."""
        if not (self._referee and self._in_play):
            return
        self._referee.excuse(now)
        if stall + GRACE_SECONDS > PATIENCE[self._oldest_protocol]:  # They have given up, and would forfeit.
            self.close("stalled")

    def receive(self, visitor: Visitor, message: InRoom, now: float) -> None:
        """Act on a visitor's message. Those about an earlier round have only been slow, and are ignored."""
        if isinstance(message, Echo):
            visitor.heard_at, visitor.round_trip = now, max(0, self._clock(now) - message.clock)
            return
        occupant = None if visitor.seat is None else self._seats[visitor.seat]
        if not occupant or (visitor.protocol == FIRST_PROTOCOL and not isinstance(message, Play | Ready)):
            raise ProtocolError("garbled")
        match message:
            case Rename(name):
                occupant.identity = replace(occupant.identity, name=name)
            case Change(options):
                self._change(options, occupant)
            case _ if message.round < self.rounds:
                pass
            case _ if message.round > self.rounds:
                raise ProtocolError("garbled")
            case Ready(wins=wins, options=options):
                if options in (None, self._options):  # Otherwise it has crossed with a change.
                    occupant.ready_with = wins
            case Unready():
                occupant.ready_with = None
            case Play(seat=seat) if self._referee and seat == visitor.seat:
                self._referee.accept(message)
                for other in self.visitors:
                    if other is not visitor:
                        other.wake()
            case _:
                raise ProtocolError("garbled")

    def advance(self, now: float) -> None:
        """Do what is due: those at the door, forfeits, the next round, and the status."""
        waiting, self._at_the_door = self._at_the_door, {}
        for visitor, hello in waiting.items():
            if not visitor.dismissed and (refusal := self.admit(visitor, hello, now)):
                visitor.dismiss(refusal)
        for seat, occupant in enumerate(self._seats):
            if occupant and occupant.is_given_up(now):
                self.vacate(seat)
            elif occupant and None in self._seats and not occupant.is_away(now):
                occupant.is_host = True
        if self._referee:
            away = [(seat, each) for seat, each in enumerate(self._seats) if each and each.is_away(now)]
            self._referee.advance(now, {seat: each.visitor.heard_at for seat, each in away})
        seats = self._seat_statuses(now)
        if all(seat and seat.ready and not (seat.away or seat.playing) for seat in seats):
            self._start_round(now)
        elif now - self._started_at > IDLE_SECONDS:
            self.close("idle")
        elif seats != self._reported or now - self._reported_at >= STATUS_INTERVAL:
            self._report(now)

    @property
    def _occupants(self) -> list[Occupant]:
        return [each for each in self._seats if each]

    @property
    def _watchers(self) -> int:
        return sum(visitor.seat is None for visitor in self.visitors)

    @property
    def _oldest_protocol(self) -> int:
        return min((each.visitor.protocol for each in self._occupants), default=PROTOCOL_VERSION)

    @property
    def _in_play(self) -> bool:
        return any(map(self._is_playing, SEATS))

    def _is_playing(self, seat: int) -> bool:
        return bool(self._referee and not self._referee.logs[seat].last)

    def _clock(self, now: float) -> int:
        return round(1000 * (now - self._opened_at))

    def _welcome(self, visitor: Visitor, seat: int | None, *, opened: bool = False) -> None:
        self.visitors.append(visitor)
        self._reported = None
        visitor.welcome(seat, opened=opened)

    def _give_back(self, seat: int, visitor: Visitor, hello: Hello, now: float) -> Reason | None:
        """A restarted program remembers nothing. It is sent a round in play whole, and spared a past one."""
        occupant = self._seats[seat]
        assert occupant
        if not occupant.returns.take(now):
            return "flood"
        occupant.visitor.dismiss("replaced")
        self.disconnect(occupant.visitor)
        occupant.visitor = visitor
        if restarted := not occupant.has_token(hello):
            occupant.token, occupant.identity, occupant.ready_with = hello.token, hello.identity, None
            if occupant.in_round and not self._is_playing(seat):
                occupant.in_round, occupant.forgot_score = False, True
        self._welcome(visitor, seat)
        if self._referee and occupant.in_round and occupant.ready_with is None:
            visitor.follow(self._referee, recap=restarted or hello.intent == "resume")
        return None

    def _change(self, options: Options, by: Occupant) -> None:
        """The other player has to agree anew. The first protocol cannot, and cannot play a head start."""
        unplayable = options.head_start and self._oldest_protocol == FIRST_PROTOCOL
        if unplayable or self._in_play or options == self._options:
            return
        self._options, self._reported = options, None
        for occupant in self._occupants:
            if occupant is not by and occupant.visitor.protocol != FIRST_PROTOCOL:
                occupant.ready_with = None
        for visitor in self.visitors:
            if options.head_start and visitor.protocol == FIRST_PROTOCOL:
                visitor.dismiss("version")

    def _score(self) -> Wins:
        """The score in rounds goes on if all who know it agree. So it starts again with a newcomer."""
        claims = {each.ready_with for each in self._occupants if not each.forgot_score}
        wins = claims.pop() if len(claims) == 1 else None
        return wins if wins and not self._options.decides(wins) else (0, 0)

    def _start_round(self, now: float) -> None:
        first, second = self._occupants
        seed = fresh_seed() if self._terms.seed is None else self._terms.seed
        self.rounds, self._started_at = self.rounds + 1, now
        identities = first.identity, second.identity
        start = RoundStart(self.rounds, seed, self._terms, identities, self._score(), (0, 0), self._options)
        self._referee = Referee(start, now)
        for occupant in first, second:
            occupant.ready_with, occupant.in_round = None, True
            occupant.forgot_score = occupant.is_host = False
        for visitor in self.visitors:
            visitor.follow(self._referee)
        self._report(now)

    def _seat_statuses(self, now: float) -> SeatStatuses:
        return self._seat_status(0, now), self._seat_status(1, now)

    def _seat_status(self, seat: int, now: float) -> SeatStatus | None:
        if not (occupant := self._seats[seat]):
            return None
        ready = occupant.ready_with is not None
        return SeatStatus(occupant.identity, occupant.is_away(now), self._is_playing(seat), ready)

    def _allowance(self, seat: int) -> int:
        return max(0, ceil(self._referee.allowances[seat])) if self._referee else ALLOWANCE

    def _round_trip(self, seat: int) -> int:
        occupant = self._seats[seat]
        return (occupant.visitor.round_trip or 0) if occupant else 0

    def _report(self, now: float) -> None:
        status = Status(
            round=self.rounds,
            seats=self._seat_statuses(now),
            watchers=self._watchers,
            allowances=(self._allowance(0), self._allowance(1)),
            round_trips=(self._round_trip(0), self._round_trip(1)),
            clock=self._clock(now),
            options=self._options,
            oldest_protocol=self._oldest_protocol,
        )
        self._reported, self._reported_at = status.seats, now
        for visitor in self.visitors:
            visitor.report(status)
