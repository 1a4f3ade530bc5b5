"""The holder of a seat, whom a room remembers from one connection to the next."""

from secrets import compare_digest

from msgspec.structs import replace

from parlour.net.protocol import SILENCE, Hello, SeatStatus, Wins
from parlour.net.rate_limit import RateLimit
from parlour.net.server.visitor import Visitor

RETURNS_PER_SECOND = 2  # to one seat. An honest player tries once a second at most.
RETURN_BURST = 10
DEAD_SECONDS = 4  # After this long in silence, a program is taken for dead though its connection is open.


class Occupant:
    """Whoever holds a seat. A room reads its fields, and changes them only through its methods.

    Their token stands for one run of their program, and always gets the seat back. Their profile key
    outlasts a restart, but all their windows share it, so it gets the seat only from a program that is dead.
    """

    def __init__(self, hello: Hello, visitor: Visitor) -> None:
        self.identity = hello.identity
        self.visitor = visitor  # their latest connection, which may be gone
        self.in_round = False  # True if they are one of the two players of the latest round
        self.ready_with: Wins | None = None  # while they are ready, the score in rounds as they gave it
        self._token, self._profile = hello.token, hello.profile
        self._returns = RateLimit(RETURNS_PER_SECOND, RETURN_BURST)

    def has_token(self, hello: Hello) -> bool:
        """Whether a greeting comes from the very program that holds the seat."""
        return compare_digest(self._token, hello.token)

    def has_profile(self, hello: Hello) -> bool:
        """Whether a greeting comes from this player, in another window or after a restart."""
        if hello.intent in ("return", "watch") or not (self._profile and hello.profile):
            return False
        return compare_digest(self._profile, hello.profile)

    def silence(self, now: float) -> float:
        """The seconds since they were last heard from."""
        return now - self.visitor.heard_at

    def is_away(self, now: float) -> bool:
        """Whether messages are not getting through, or have not yet been seen to."""
        return self.visitor.dismissed or self.visitor.round_trip is None or self.silence(now) > SILENCE

    def is_dead(self, now: float) -> bool:
        """Whether their program seems to have ended."""
        return self.visitor.dismissed or self.silence(now) > DEAD_SECONDS

    def status(self, now: float, *, playing: bool) -> SeatStatus:
        """What the room tells everyone of this seat."""
        ready = self.ready_with is not None
        return SeatStatus(self.identity, self.is_away(now), playing, ready, self.in_round)

    def come_back(self, hello: Hello, visitor: Visitor, now: float) -> bool:
        """Go on over a new connection. Returns False if they have done so too often."""
        if not self._returns.take(now):
            return False
        self.visitor.dismiss("replaced")
        self.visitor = visitor
        if not self.has_token(hello):  # A restarted program does not remember that it was ready.
            self._token, self.identity, self.ready_with = hello.token, hello.identity, None
        return True

    def rename(self, name: str) -> None:
        """Go by another name."""
        self.identity = replace(self.identity, name=name)

    def set_ready(self, wins: Wins | None) -> None:
        """Be ready for the next round and give the score so far, or with None, take that back."""
        self.ready_with = wins

    def start_round(self) -> None:
        """Become a player of the round that begins."""
        self.ready_with, self.in_round = None, True
