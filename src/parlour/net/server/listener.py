"""A lobby behind a real listening socket."""

import asyncio
import socket
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from parlour.net import protocol
from parlour.net.server.lobby import ADVANCE_SECONDS, Lobby
from parlour.net.server.visitor import Visitor
from parlour.net.websocket import OPTIONS, MeteredConnection

LAST_WORD_SECONDS = 1  # how long a visitor who has been dismissed gets to read why
HOUSEHOLD_BITS = 64  # One IPv6 customer has all the addresses that begin with the same 64 bits.


class _ConnectionToVisitor(MeteredConnection, ServerConnection):
    pass


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any free one. Raises `OSError`."""
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


class Listener:
    """With `proxied`, a visitor's address is taken from the header that a proxy in front has added."""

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
