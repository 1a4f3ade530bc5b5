"""The real lobby, reached over imaginary lines that can be slow, stall and be cut."""

from collections import deque
from dataclasses import dataclass, field
from random import Random

from parlour.net import protocol
from parlour.net.reasons import LinkFailure
from parlour.net.server.lobby import ADVANCE_SECONDS, Lobby


@dataclass
class Line:
    """One machine's way to the server. All times are in seconds."""

    round_trip: float = 0
    jitter: float = 0  # Each message takes up to this much longer, but none overtakes another.
    address: str = "192.0.2.1"
    random: Random = field(default_factory=lambda: Random(0))
    up_stalled_until: float = 0  # Until then nothing reaches the server, and nothing is lost.
    down_stalled_until: float = 0
    cut_until: float = 0  # Until then no connection survives, or can be made.
    cut_silently: bool = False  # True if neither end is told of the cut

    def delay(self) -> float:
        """How long the next message takes."""
        return self.round_trip / 2 + self.random.uniform(0, self.jitter)


class SimulatedServer:
    """A lobby, with the clock that it and all its lines go by."""

    def __init__(self, only_code: str | None = None) -> None:
        self.lobby = Lobby(only_code)
        self.now = 0.0
        self.running = True
        self.stalled_until = 0.0  # Until then it does nothing at all, as if its machine were asleep.
        self.links: list[SimulatedLink] = []
        self._advanced_at = 0.0

    def dial(self, line: Line) -> "SimulatedLink":
        """Start to connect."""
        self.links.append(SimulatedLink(self, line))
        return self.links[-1]

    def advance(self, seconds: float) -> None:
        """Let time pass, and carry the messages."""
        self.now += seconds
        if self.now < self.stalled_until:
            return
        for link in self.links:
            link.carry_up()
        if self.now - self._advanced_at >= ADVANCE_SECONDS:
            self._advanced_at = self.now
            self.lobby.advance(self.now)
        for link in self.links:
            link.carry_down()
        self.links = [link for link in self.links if link.visitor]

    def stop(self) -> None:
        """Stop as the real server does, after what is on its way has arrived."""
        self.advance(ADVANCE_SECONDS)
        self.lobby.stop()
        self.advance(0)
        self.running = False


class SimulatedLink:
    """A connection over a line. In both queues, None is the end of the connection."""

    def __init__(self, server: SimulatedServer, line: Line) -> None:
        self.failure: LinkFailure | None = None
        self.visitor = None
        self._server, self._line = server, line
        self._up: deque[tuple[float, bytes | None]] = deque()
        self._down: deque[tuple[float, bytes | None]] = deque()
        self._open_at = server.now + 2 * line.round_trip  # the handshakes of TCP and of WebSocket
        self._broken = False
        if server.now < server.stalled_until:
            pass  # The attempt is never answered.
        elif server.running and server.now >= line.cut_until:
            self.visitor = server.lobby.connect(line.address, server.now, lambda: None)
        elif not line.cut_silently:
            self.failure = "unreachable"
            self._broken = True

    def send(self, data: bytes | None) -> None:
        """Put a message on its way to the server."""
        self._up.append((max(self._server.now, self._open_at) + self._line.delay(), data))

    def receive(self) -> list[bytes]:
        """The messages that have arrived."""
        arrived = self._arrived(self._down, self._line.down_stalled_until)
        if None in arrived:
            self.failure = "dropped"
        return [data for data in arrived if data is not None]

    def close(self) -> None:
        """End the connection, after what is on its way."""
        self.send(None)

    def carry_up(self) -> None:
        """Hand the server what has reached it. A cut loses all that is on its way."""
        if self._server.now < self._line.cut_until and not self._broken:
            self._broken = True
            if not self._line.cut_silently:
                self.failure = "dropped"
                self._hang_up()
        for data in self._arrived(self._up, self._line.up_stalled_until):
            if data is None:
                self._hang_up()
            elif self.visitor:
                self._server.lobby.receive(self.visitor, data, self._server.now)

    def carry_down(self) -> None:
        """Put the server's messages on their way."""
        while self.visitor and (message := self.visitor.next_message()):
            self._down.append((self._server.now + self._line.delay(), protocol.encode(message)))
        if self.visitor and self.visitor.dismissed:
            self._down.append((self._server.now + self._line.delay(), None))
            self._hang_up()

    def _arrived(self, queue: deque[tuple[float, bytes | None]], stalled_until: float) -> list[bytes | None]:
        now, arrived = self._server.now, []
        while queue and queue[0][0] <= now and now >= stalled_until and not self._broken:
            arrived.append(queue.popleft()[1])
        return arrived

    def _hang_up(self) -> None:
        if self.visitor:
            self._server.lobby.disconnect(self.visitor)
            self.visitor = None
