"""What a session needs of a connection."""

from typing import Protocol

from parlour.net.reasons import LinkFailure

MOST_AT_ONCE = 20  # messages that one frame has to deal with
MOST_WAITING = 500  # With this many messages not yet dealt with, the connection is dropped.


class ServerLink(Protocol):
    """One connection to a server, from the attempt to make it until it ends. No method waits."""

    @property
    def failure(self) -> LinkFailure | None:
        """Why the connection has ended, once all its messages have been received."""

    def send(self, data: bytes) -> None:
        """Send a message, as soon as the connection is made."""

    def receive(self) -> list[bytes]:
        """The next messages that have come, if any."""

    def close(self) -> None:
        """End the connection, after whatever has still to be sent."""
