"""One connection, as the server's logic sees it."""

from collections.abc import Callable

from parlour.net.command_log import LogReader
from parlour.net.protocol import Dismissal, FromServer, Status, Welcome
from parlour.net.rate_limit import RateLimit
from parlour.net.reasons import Reason
from parlour.net.server.referee import Referee

MESSAGES_PER_SECOND = 100
MESSAGE_BURST = 300


class Visitor:
    """A connection to the server. No messages are queued: only how much was told is kept.

    Whoever holds the socket asks for the `next_message` whenever the socket can take one. So a slow
    visitor gets fewer and longer messages, costs no memory, and holds nobody up.
    """

    def __init__(self, address: str, now: float, wake: Callable[[], object]) -> None:
        self.address = address
        self.wake = wake  # is called whenever there may be a next message
        self.rate_limit = RateLimit(MESSAGES_PER_SECOND, MESSAGE_BURST)
        self.seat: int | None = None
        self.arrived_at = now
        self.heard_at = now  # when it arrived, or last sent an `Echo`
        self.round_trip: int | None = None  # in milliseconds, from its first `Echo` on
        self.dismissed = False
        self._welcome: Welcome | None = None
        self._status: Status | None = None
        self._dismissal: Dismissal | None = None
        self._referee: Referee | None = None
        self._readers: list[LogReader] = []
        self._recap: LogReader | None = None

    def welcome(self, seat: int | None) -> None:
        """Tell the visitor which room and seat are theirs."""
        self.seat, self._welcome = seat, Welcome(seat)
        self.wake()

    def follow(self, referee: Referee, *, recap: bool = False) -> None:
        """Send the visitor a round, from its start and as it goes on. A `recap` is its own play so far."""
        self._referee, self._readers = referee, []
        self._recap = LogReader(referee.logs[self.seat]) if recap and self.seat is not None else None
        self.wake()

    def report(self, status: Status) -> None:
        """Tell the visitor how the room stands, in place of any older status that is still unsent."""
        self._status = status
        self.wake()

    def dismiss(self, reason: Reason | None) -> None:
        """Have the connection closed. Without a reason, an honest visitor will try to come back."""
        if not self.dismissed:
            self.dismissed, self._dismissal = True, Dismissal(reason) if reason else None
            self.wake()

    def next_message(self) -> FromServer | None:
        """What to send now. Commands go before the status, which may say that they are complete."""
        if welcome := self._welcome:
            self._welcome = None
            return welcome
        if news := self._round_news():
            return news
        if status := self._status:
            self._status = None
            return status
        dismissal, self._dismissal = self._dismissal, None
        return dismissal

    def _round_news(self) -> FromServer | None:
        if not (referee := self._referee):
            return None
        if not self._readers:
            self._readers = [LogReader(log) for log in referee.logs]
            return referee.start
        if self._recap and (play := self._recap.next_play()):
            return play
        self._recap = None
        for seat, reader in enumerate(self._readers):
            if seat != self.seat and (play := reader.next_play()):
                return play
        return None
