"""How both ends set their WebSockets up, so that a stranger cannot fill their memory."""

import asyncio
from typing import Any

from typing_extensions import override

from parlour.net.protocol import LARGEST_MESSAGE
from parlour.net.rate_limit import RateLimit

BYTES_PER_SECOND = 64 * 1024
BYTE_BURST = 1024 * 1024  # This holds the history of the longest round.
MOST_UNSENT_BYTES = 256 * 1024
OPEN_SECONDS = 5  # the time allowed for a handshake
CLOSE_SECONDS = 1  # the time allowed for a goodbye

# The protocol's messages are too short to gain from compression. aiohttp refuses a message at its limit.
OPTIONS: dict[str, Any] = {"compress": False, "decode_text": False, "max_msg_size": LARGEST_MESSAGE + 1}


def meter(transport: Any) -> None:
    """From now on, cut a connection off if its peer sends too many bytes, even if they are only pings."""
    # asyncio would ask the system for 256 KiB of fresh memory on every read, which is slow.
    transport.max_size = LARGEST_MESSAGE
    transport.set_protocol(_Meter(transport, transport.get_protocol()))


class _Meter(asyncio.Protocol):
    """A protocol that stands between a socket and aiohttp's own, and counts the bytes that it passes on."""

    def __init__(self, transport: asyncio.Transport, behind: asyncio.Protocol) -> None:
        self._transport = transport
        self._behind = behind
        self._clock = asyncio.get_running_loop().time
        self._limit = RateLimit(BYTES_PER_SECOND, BYTE_BURST)

    @override
    def data_received(self, data: bytes) -> None:
        within_rate = self._limit.take(self._clock(), len(data))
        if within_rate and self._transport.get_write_buffer_size() <= MOST_UNSENT_BYTES:
            self._behind.data_received(data)
        else:
            self._transport.abort()

    @override
    def eof_received(self) -> bool | None:
        return self._behind.eof_received()

    @override
    def pause_writing(self) -> None:
        self._behind.pause_writing()

    @override
    def resume_writing(self) -> None:
        self._behind.resume_writing()

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        self._behind.connection_lost(exc)
