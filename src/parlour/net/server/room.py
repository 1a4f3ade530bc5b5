"""A room: two seats, some watchers, and one round after another."""

from secrets import token_hex

from msgspec.structs import replace

from parlour.entropy import fresh_seed
from parlour.net.protocol import (
    PATIENCE,
    SECRET_BYTES,
    STATUS_INTERVAL,
    CallOff,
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
    Unseat,
    Wins,
)
from parlour.net.reasons import ProtocolError, Reason
from parlour.net.server.occupant import Occupant
from parlour.net.server.referee import Referee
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
        self._options = opening.options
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
        if (seat := self.own_seat(hello, now)) is not None:
            return self._give_back(seat, visitor, hello, now)
        twins = [each for each in self._occupants if each.has_profile(hello)]
        if any(twin.visitor.heard_at <= visitor.arrived_at for twin in twins):
            self._at_the_door[visitor] = hello
            return None
        if hello.intent in ("return", "resume"):
            return "replaced" if twins else "seat"
        if hello.intent != "watch" and None in self._seats:
            seat = self._seats.index(None)
            self._seats[seat] = Occupant(hello, visitor)
        elif self._watchers >= MOST_WATCHERS:
            return "room-full"
        self._welcome(visitor, seat)
        if self._referee and seat is None:
            visitor.follow(self._referee)
        return None

    def disconnect(self, visitor: Visitor) -> None:
        """A connection has ended. A player's seat is kept for them."""
        if visitor in self.visitors:
            self.visitors.remove(visitor)

    def vacate(self, seat: int, *, forfeit: bool = False) -> None:
        """A player has gone for good. A round that needs them is called off, unless they `forfeit` it."""
        if occupant := self._seats[seat]:
            occupant.visitor.dismiss("seat")
        self._seats[seat] = None
        if self._referee and forfeit:
            self._referee.forfeit(seat)
        elif self._referee and self._is_playing(seat):
            self._referee.call_off(seat)
        self._set_options(replace(self._options, head_start=0))  # It was agreed between these two.
        if not any(self._seats):
            self.close("empty")

    def close(self, reason: Reason) -> None:
        """Send everyone away."""
        self.closed = self.closed or reason
        for visitor in [*self.visitors, *self._at_the_door]:
            visitor.dismiss(reason)

    def receive(self, visitor: Visitor, message: InRoom, now: float) -> None:
        """Act on a visitor's message. Those about an earlier round have only been slow, and are ignored."""
        if isinstance(message, Echo):
            visitor.heard_at, visitor.round_trip = now, max(0, self._clock(now) - message.clock)
            return
        if (seat := visitor.seat) is None or not (occupant := self._seats[seat]):
            raise ProtocolError("garbled")
        match message:
            case Rename(name):
                occupant.rename(name)
            case Change(options):
                if not any(map(self._is_playing, SEATS)):
                    self._set_options(options, by=occupant)
            case Unseat():
                if (held := self._seats[1 - seat]) and held.is_away(now) and not self._is_playing(1 - seat):
                    self.vacate(1 - seat)
            case _ if message.round < self.rounds:
                pass
            case _ if message.round > self.rounds:
                raise ProtocolError("garbled")
            case Ready(wins=wins, options=options):
                # If the options differ, the message has crossed with a change.
                occupant.set_ready(wins if options == self._options else None)
            case CallOff() if self._referee and occupant.in_round:
                self._referee.call_off(seat)
            case Play() if self._referee and message.seat == seat:
                self._referee.accept(message)
                for other in self.visitors:
                    if other is not visitor:
                        other.wake()
            case _:
                raise ProtocolError("garbled")

    def advance(self, now: float) -> None:
        """Do what is due: those at the door, seats that are given up, the next round, and the status."""
        waiting, self._at_the_door = self._at_the_door, {}
        for visitor, hello in waiting.items():
            if not visitor.dismissed and (refusal := self.admit(visitor, hello, now)):
                visitor.dismiss(refusal)
        for seat, occupant in enumerate(self._seats):
            if occupant and occupant.silence(now) > PATIENCE and not self._is_waited_for(seat, now):
                self.vacate(seat)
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

    def _is_playing(self, seat: int) -> bool:
        return bool(self._referee and self._referee.awaits(seat))

    def _is_waited_for(self, seat: int, now: float) -> bool:
        """Whether the round needs a seat, and the other player is still there to go on with it."""
        other = self._seats[1 - seat]
        return self._is_playing(seat) and other is not None and other.silence(now) <= PATIENCE

    def _clock(self, now: float) -> int:
        return round(1000 * (now - self._opened_at))

    def _welcome(self, visitor: Visitor, seat: int | None) -> None:
        self.visitors.append(visitor)
        self._reported = None
        visitor.welcome(seat)

    def _give_back(self, seat: int, visitor: Visitor, hello: Hello, now: float) -> Reason | None:
        """A returning player is sent their latest round, even one that is over, and so learns the score."""
        occupant = self._seats[seat]
        assert occupant
        earlier, restarted = occupant.visitor, not occupant.has_token(hello)
        if not occupant.come_back(hello, visitor, now):
            return "flood"
        self.disconnect(earlier)
        self._welcome(visitor, seat)
        if self._referee and occupant.in_round:
            visitor.follow(self._referee, recap=restarted or hello.intent == "resume")
        return None

    def _set_options(self, options: Options, by: Occupant | None = None) -> None:
        """Whoever did not ask for a change has to agree anew."""
        if options != self._options:
            self._options, self._reported = options, None
            for occupant in self._occupants:
                if occupant is not by:
                    occupant.set_ready(None)

    def _score(self) -> Wins:
        """The score that the next round starts from. The server plays no round, so it asks the players."""
        first, second = self._occupants
        wins = first.ready_with
        agreed = first.in_round and second.in_round and wins == second.ready_with
        if wins and agreed and self._referee and self._referee.start.score_goes_on(wins, self._options):
            return wins
        return 0, 0

    def _start_round(self, now: float) -> None:
        first, second = self._occupants
        self.rounds, self._started_at = self.rounds + 1, now
        start = RoundStart(
            round=self.rounds,
            seed=fresh_seed() if self._terms.seed is None else self._terms.seed,
            terms=self._terms,
            identities=(first.identity, second.identity),
            wins=self._score(),
            received=(0, 0),
            options=self._options,
            key=token_hex(SECRET_BYTES),
        )
        self._referee = Referee(start)
        for occupant in first, second:
            occupant.start_round()
        for visitor in self.visitors:
            visitor.follow(self._referee)
        self._report(now)

    def _seat_statuses(self, now: float) -> SeatStatuses:
        first, second = (
            each.status(now, playing=self._is_playing(seat)) if each else None
            for seat, each in enumerate(self._seats)
        )
        return first, second

    def _report(self, now: float) -> None:
        first, second = ((each.visitor.round_trip or 0) if each else 0 for each in self._seats)
        status = Status(
            round=self.rounds,
            seats=self._seat_statuses(now),
            watchers=self._watchers,
            received=self._referee.received if self._referee else (0, 0),
            round_trips=(first, second),
            clock=self._clock(now),
            options=self._options,
            called_off_by=self._referee.called_off_by if self._referee else None,
        )
        self._reported, self._reported_at = status.seats, now
        for visitor in self.visitors:
            visitor.report(status)
