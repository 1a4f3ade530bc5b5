"""How both ends set their WebSockets up, so that a stranger cannot fill their memory or their terminal."""

import logging
from typing import Any

from websockets.asyncio.connection import Connection

from parlour.net.protocol import LARGEST_MESSAGE
from parlour.net.rate_limit import RateLimit

BYTES_PER_SECOND = 64 * 1024
BYTE_BURST = 1024 * 1024  # This holds the history of the longest round.
MOST_UNSENT_BYTES = 256 * 1024

# The library would log a traceback for every broken handshake. Only faults in our own code are kept.
_log = logging.getLogger(__name__)
_log.addFilter(lambda record: record.msg == "connection handler failed")

# The protocol has its own signs of life, and its messages are too short to gain from compression.
OPTIONS: dict[str, Any] = {
    "compression": None,
    "ping_interval": None,
    "open_timeout": 5,
    "close_timeout": 1,
    "max_size": LARGEST_MESSAGE,
    "logger": _log,
}


class MeteredConnection(Connection):
    """A connection that cuts off a peer who sends too many bytes, even if they are only pings."""

    def connection_made(self, transport: Any) -> None:
        """Start the meter."""
        self._meter = RateLimit(BYTES_PER_SECOND, BYTE_BURST)
        # asyncio would ask the system for 256 KiB of fresh memory on every read, which is slow.
        transport.max_size = LARGEST_MESSAGE
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        """Count the bytes before the library reads them."""
        within_rate = self._meter.take(self.loop.time(), len(data))
        if within_rate and self.transport.get_write_buffer_size() <= MOST_UNSENT_BYTES:
            super().data_received(data)
        else:
            self.transport.abort()
