"""A lobby behind a real listening socket."""

import asyncio
import math
import socket
import sys
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any, ClassVar

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from parlour.net import protocol
from parlour.net.server.lobby import ADVANCE_SECONDS, Lobby
from parlour.net.server.visitor import Visitor
from parlour.net.websocket import OPTIONS, MeteredConnection

LAST_WORD_SECONDS = 1  # how long a visitor who has been dismissed gets to read why
HOUSEHOLD_BITS = 64  # One IPv6 customer has all the addresses that begin with the same 64 bits.
# On Windows the event loop crashes if it is given more than 512 sockets to watch.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else math.inf


class _ConnectionToVisitor(MeteredConnection, ServerConnection):
    """A connection that is dropped at once if the event loop could not watch another."""

    _open: ClassVar[set[ServerConnection]] = set()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._open.add(self)
        if len(self._open) > MOST_CONNECTIONS:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.discard(self)
        super().connection_lost(exc)


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any free one. Raises `OSError`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    dual_stack = family == socket.AF_INET6 and socket.has_dualstack_ipv6()  # With this, "::" takes IPv4 too.
    listening = socket.create_server((host, port), family=family, dualstack_ipv6=dual_stack)
    # asyncio sets TCP_NODELAY only on sockets that name TCP as their protocol, which this one does not.
    # Without that option, each move would be held back until the one before it was acknowledged.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listening.detach())


class Listener:
    """The WebSocket server in front of a lobby.

    With `proxied`, a visitor's address is taken from the header that a proxy in front has added.
    """

    def __init__(self, lobby: Lobby, *, proxied: bool = False) -> None:
        self._lobby, self._proxied = lobby, proxied

    async def run(self, listening: socket.socket, stopping: asyncio.Event) -> None:
        """Serve until `stopping` is set, and then tell every visitor so."""
        loop = asyncio.get_running_loop()
        # Browsers always name an origin. Refusing any keeps web pages from reaching a server at home.
        async with serve(
            self._attend,
            sock=listening,
            origins=[None],
            server_header=None,
            create_connection=_ConnectionToVisitor,
            **OPTIONS,
        ):
            while not stopping.is_set():
                await asyncio.sleep(ADVANCE_SECONDS)
                self._lobby.advance(loop.time())
            # A host says goodbye just before stopping, and the other player should hear of that first.
            await asyncio.sleep(ADVANCE_SECONDS)
            self._lobby.stop()
            await asyncio.sleep(ADVANCE_SECONDS)

    async def _attend(self, connection: ServerConnection) -> None:
        """Hand one connection's messages to the lobby. The lobby has the answers sent through `wake`."""
        loop, dismissed = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            _send_what_fits(connection, visitor)
            if visitor.dismissed:
                dismissed.set()

        visitor = self._lobby.connect(self._address_of(connection), loop.time(), wake)
        closing = asyncio.create_task(_close_after(dismissed, connection))
        try:
            with suppress(ConnectionClosed):
                while True:
                    self._lobby.receive(visitor, await connection.recv(decode=False), loop.time())
        finally:
            self._lobby.disconnect(visitor)
            closing.cancel()

    def _address_of(self, connection: ServerConnection) -> str:
        """What the lobby's limits count as one address."""
        assert connection.request
        forwarded = ",".join(connection.request.headers.get_all("X-Forwarded-For"))
        peer = connection.remote_address[0] if connection.remote_address else ""
        try:
            # The proxy adds the last entry. Any before it are the visitor's own claims.
            address = ip_address(forwarded.split(",")[-1].strip() if self._proxied else peer)
        except ValueError:
            return peer
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or IPv6Network((int(address), HOUSEHOLD_BITS), strict=False))
        return str(address)


def _send_what_fits(connection: ServerConnection, visitor: Visitor) -> None:
    """Send without waiting. What a slow visitor has no room for stays in the room's logs until later."""
    transport = connection.transport
    while not transport.is_closing() and transport.get_write_buffer_size() < protocol.LARGEST_MESSAGE:
        if not (message := visitor.next_message()):
            return
        broadcast([connection], protocol.encode(message).decode())


async def _close_after(dismissed: asyncio.Event, connection: ServerConnection) -> None:
    await dismissed.wait()
    # A polite close would wait for ever on a visitor who has stopped reading.
    connection.loop.call_later(LAST_WORD_SECONDS, connection.transport.abort)
    await connection.close()
