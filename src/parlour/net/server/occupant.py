"""The holder of a seat, whom a room remembers from one connection to the next."""

from secrets import compare_digest

from parlour.net.protocol import FIRST_PROTOCOL, HOST_AWAITED, SILENCE, Hello, Wins
from parlour.net.rate_limit import RateLimit
from parlour.net.server.visitor import Visitor

RETURNS_PER_SECOND = 2  # to one seat. An honest player tries once a second at most.
RETURN_BURST = 10
SEAT_KEPT_SECONDS = 60  # for a player who is not heard from
DEAD_SECONDS = 4  # After this long in silence, a program is taken for dead though its connection is open.


class Occupant:
    """Whoever holds a seat.

    Their token stands for one run of their program, and always gets the seat back. Their profile key
    outlasts a restart, but all their windows share it, so it gets the seat only from a program that is dead.
    """

    def __init__(self, hello: Hello, visitor: Visitor) -> None:
        self.identity = hello.identity
        self.token = hello.token
        self.visitor = visitor  # their latest connection, which may be gone
        self.returns = RateLimit(RETURNS_PER_SECOND, RETURN_BURST)
        # The score in rounds, as they gave it when they said that they were ready. None until they say so.
        # The first protocol cannot say that before a round, so its players are ready when they sit down.
        self.ready_with: Wins | None = (0, 0) if hello.protocol == FIRST_PROTOCOL else None
        self.in_round = False  # True if their program has been given the latest round
        self.forgot_score = False  # True if their program was restarted after that round
        self.is_host = False  # True if they have waited alone for the next round
        self._profile = hello.profile

    def has_token(self, hello: Hello) -> bool:
        """Whether a greeting comes from the very program that holds the seat."""
        return compare_digest(self.token, hello.token)

    def has_profile(self, hello: Hello) -> bool:
        """Whether a greeting comes from this player, in another window or after a restart."""
        if hello.intent in ("return", "watch") or not (self._profile and hello.profile):
            return False
        return compare_digest(self._profile, hello.profile)

    def is_away(self, now: float) -> bool:
        """Whether messages are not getting through, or have not yet been seen to."""
        visitor = self.visitor
        return visitor.dismissed or visitor.round_trip is None or now - visitor.heard_at > SILENCE

    def is_dead(self, now: float) -> bool:
        """Whether their program seems to have ended."""
        return self.visitor.dismissed or now - self.visitor.heard_at > DEAD_SECONDS

    def is_given_up(self, now: float) -> bool:
        """Whether they are waited for no longer. A host's phone falls silent while they send the link."""
        return now - self.visitor.heard_at > (HOST_AWAITED if self.is_host else SEAT_KEPT_SECONDS)
