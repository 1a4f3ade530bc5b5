"""All of a server's rooms, and the door to them: codes, versions and limits."""

import logging
import sys
from collections import Counter
from collections.abc import Callable
from itertools import count

from parlour.net import protocol
from parlour.net.protocol import PROTOCOL_VERSION, RULES_VERSION, Goodbye, Hello
from parlour.net.rate_limit import RateLimit
from parlour.net.reasons import ProtocolError, Reason
from parlour.net.server.room import Room
from parlour.net.server.visitor import Visitor
from parlour.words import counted

MOST_ROOMS = 300
# Many systems let a program have 1,024 files open, and on Windows the event loop can watch only 512.
MOST_VISITORS = 450 if sys.platform == "win32" else 900
MOST_VISITORS_FROM_ONE_ADDRESS = 40
MOST_WAITING_ROOMS_FROM_ONE_ADDRESS = 5
GUESSES_PER_SECOND = 1 / 5  # from one address
GUESS_BURST = 10
ENTRY_COST = 0.1  # of a guess. Whoever enters is sent the round so far, so that is limited too.
MOST_GUESSERS = 10_000  # Any further addresses share one limit.
TIMEOUT_SECONDS = 10  # A connection is closed if it goes this long without a `Hello` or an `Echo`.
ADVANCE_SECONDS = 0.1  # how often `Lobby.advance` should be called

log = logging.getLogger(__name__)


class Lobby:
    """The server's rooms and visitors. It has no sockets or clock of its own.

    With `only_code`, no room with another code can open.
    """

    def __init__(self, only_code: str | None = None) -> None:
        self.rooms: dict[str, Room] = {}
        self._only_code = only_code
        self._visitors: dict[Visitor, Room | None] = {}
        self._addresses: Counter[str] = Counter()
        self._guesses: dict[str, RateLimit] = {}
        self._room_numbers = count(1)

    def connect(self, address: str, now: float, wake: Callable[[], object]) -> Visitor:
        """A connection has been made. Call `disconnect` when the connection ends in any way."""
        visitor = Visitor(address, now, wake)
        self._visitors[visitor] = None
        self._addresses[address] += 1
        return visitor

    def disconnect(self, visitor: Visitor) -> None:
        """A connection has ended."""
        visitor.dismiss(None)
        if room := self._visitors.pop(visitor):
            room.disconnect(visitor)
        self._addresses[visitor.address] -= 1
        if not self._addresses[visitor.address]:
            del self._addresses[visitor.address]

    def receive(self, visitor: Visitor, data: bytes, now: float) -> None:
        """Act on a message. A player's fault closes their room, and anyone else's only sends them away."""
        room = self._visitors[visitor]
        if visitor.dismissed:
            return
        try:
            if not visitor.rate_limit.take(now):
                raise ProtocolError("flood")
            if room:
                self._pass_to(room, visitor, data, now)
            elif refusal := self._greet(visitor, data, now):
                visitor.dismiss(refusal)
        except ProtocolError as error:
            if room and visitor.seat is not None:
                room.close(error.fault)
            visitor.dismiss(error.fault)

    def advance(self, now: float) -> None:
        """Let time pass in every room, and forget all that is no longer needed."""
        for visitor in self._visitors:
            if now - visitor.heard_at > TIMEOUT_SECONDS:
                visitor.dismiss(None)
        for key, room in list(self.rooms.items()):
            if room.closed:
                self._remove(key)
            else:
                room.advance(now)
        self._guesses = {address: limit for address, limit in self._guesses.items() if not limit.is_full(now)}

    def stop(self) -> None:
        """Close every room, and send everyone away."""
        for visitor in self._visitors:
            visitor.dismiss("stopped")
        for key in list(self.rooms):
            self._remove(key)

    def _remove(self, key: str) -> None:
        room = self.rooms.pop(key)
        rounds = counted(room.rounds, "round")
        log.info("room %d closed after %s: %s", room.number, rounds, room.closed or "stopped")

    def _pass_to(self, room: Room, visitor: Visitor, data: bytes, now: float) -> None:
        match protocol.decode(data, protocol.VISITOR_MESSAGES):
            case Hello():
                raise ProtocolError("garbled")
            case Goodbye(fault, forfeit):
                if fault:
                    raise ProtocolError(fault)
                visitor.dismiss(None)
                if visitor.seat is not None:
                    room.vacate(visitor.seat, forfeit=forfeit)
            case message:
                room.receive(visitor, message, now)

    def _greet(self, visitor: Visitor, data: bytes, now: float) -> Reason | None:
        """Answer a first message: let the visitor into a room, or return the reason not to."""
        versions = protocol.decode(data, protocol.GREETINGS)
        if (versions.protocol, versions.rules) != (PROTOCOL_VERSION, RULES_VERSION):
            return "version"
        hello = protocol.decode(data, protocol.VISITOR_MESSAGES)
        assert isinstance(hello, Hello)  # No other message has the versions in it.
        key = hello.code.casefold()
        if key in self.rooms and self.rooms[key].closed:
            self._remove(key)
        room = self.rooms.get(key)
        # Nothing that strangers do can keep a player from their own seat.
        returning = room and room.own_seat(hello, now) is not None
        if not returning and (refusal := self._check_limits(visitor, now, missed=not room)):
            return refusal
        if not room:
            if refusal := self._open(hello, visitor.address, now):
                return refusal
            room = self.rooms[key]
        if not (refusal := room.admit(visitor, hello, now)):
            self._visitors[visitor] = room
        return refusal

    def _check_limits(self, visitor: Visitor, now: float, *, missed: bool) -> Reason | None:
        """Each code that has no room is a guess, even if it opens one.

        An address that has used its guesses up gets the same answer to a right code as to a wrong one.
        """
        crowded = self._addresses[visitor.address] > MOST_VISITORS_FROM_ONE_ADDRESS
        if crowded or sum(len(room.visitors) for room in self.rooms.values()) >= MOST_VISITORS:
            return "server-full"
        known = visitor.address in self._guesses or len(self._guesses) < MOST_GUESSERS
        guesses = self._guesses.setdefault(
            visitor.address if known else "others", RateLimit(GUESSES_PER_SECOND, GUESS_BURST)
        )
        return None if guesses.has(now) and guesses.take(now, 1 if missed else ENTRY_COST) else "guessing"

    def _open(self, hello: Hello, address: str, now: float) -> Reason | None:
        if hello.intent in ("return", "resume", "watch"):
            return "gone"
        if hello.intent == "join":
            return "code"
        if self._only_code not in (None, hello.code):
            return "one-room"
        if len(self.rooms) >= MOST_ROOMS:
            return "server-full"
        own = (room for room in self.rooms.values() if room.opened_from == address and not room.closed)
        if sum(room.waiting for room in own) >= MOST_WAITING_ROOMS_FROM_ONE_ADDRESS:
            return "waiting-rooms"
        room = self.rooms[hello.code.casefold()] = Room(next(self._room_numbers), hello, address, now)
        log.info("room %d opened by %r", room.number, hello.identity.name)
        return None
