"""A lobby, and perhaps a site, behind a real listening socket."""

import asyncio
import logging
import math
import socket
import sys
from collections.abc import Collection
from contextlib import closing, suppress
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network, ip_address

from aiohttp import WSMsgType, web
from aiohttp.http import HttpProcessingError
from typing_extensions import override

from parlour.net import protocol
from parlour.net.rate_limit import RateLimit
from parlour.net.server.downloads import HEADERS, Downloads, refusal
from parlour.net.server.lobby import ADVANCE_SECONDS, Lobby
from parlour.net.server.origins import is_own, origin_of
from parlour.net.server.site import Site
from parlour.net.server.visitor import Visitor
from parlour.net.websocket import CLOSE_SECONDS, OPEN_SECONDS, OPTIONS, meter
from parlour.words import plain

HOUSEHOLD_BITS = 64  # One IPv6 customer has all the addresses that begin with the same 64 bits.
# On Windows the event loop crashes if it is given more than 512 sockets to watch.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else math.inf
REFUSALS_LOGGED_PER_SECOND = 1 / 10  # A page could otherwise fill the log.
REFUSALS_LOGGED_AT_ONCE = 10


def _is_our_fault(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError)


# aiohttp would log every broken request, and quote it, with any code that it holds.
_log = logging.getLogger(__name__)
_log.addFilter(_is_our_fault)
logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


class _Server(web.Server):
    """A web server that meters each connection, and drops any that the event loop could not watch."""

    @override
    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        meter(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any free one. Raises `OSError`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    dual_stack = family == socket.AF_INET6 and socket.has_dualstack_ipv6()  # With this, "::" takes IPv4 too.
    return socket.create_server((host, port), family=family, dualstack_ipv6=dual_stack)


class Listener:
    """The web server in front of a lobby. A WebSocket at any path leads there, and all else to the `site`.

    Besides the site's own pages, those of the `origins` may dial it. With `proxied`, a visitor's address is
    taken from the header that a proxy in front has added.
    """

    def __init__(
        self, lobby: Lobby, *, site: Site | None = None, origins: Collection[str] = (), proxied: bool = False
    ) -> None:
        self._lobby = lobby
        self._downloads = Downloads(site)
        self._origins = origins
        self._proxied = proxied
        self._refusals_logged = RateLimit(REFUSALS_LOGGED_PER_SECOND, REFUSALS_LOGGED_AT_ONCE)

    async def run(self, listening: socket.socket, stopping: asyncio.Event) -> None:
        """Serve until `stopping` is set, and then tell every visitor so."""
        loop = asyncio.get_running_loop()
        server = _Server(
            self._answer, access_log=None, logger=_log, keepalive_timeout=OPEN_SECONDS, auto_decompress=False
        )
        with closing(await loop.create_server(server, sock=listening)):
            while not stopping.is_set():
                await asyncio.sleep(ADVANCE_SECONDS)
                self._lobby.advance(loop.time())
            # A host says goodbye just before stopping, and the other player should hear of that first.
            await asyncio.sleep(ADVANCE_SECONDS)
            self._lobby.stop()
            await asyncio.sleep(ADVANCE_SECONDS)
        await server.shutdown(CLOSE_SECONDS / 2)  # It may wait for this long twice.

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.get("Upgrade", "").lower() != "websocket":
            return await self._downloads.answer(request, self._address_of(request))
        if not all(self._admits(request, origin) for origin in request.headers.getall("Origin", ())):
            return refusal(HTTPStatus.FORBIDDEN, "This server does not admit that page.")
        websocket = web.WebSocketResponse(timeout=CLOSE_SECONDS, **OPTIONS)
        websocket.headers.update(HEADERS)
        await websocket.prepare(request)
        if request.transport:
            await self._attend(websocket, request.transport, self._address_of(request))
        return websocket  # aiohttp now closes it politely.

    def _admits(self, request: web.BaseRequest, claimed_origin: str) -> bool:
        """Whether a page may dial this server. A refusal is logged, with the flag that would admit it."""
        try:
            origin = origin_of(claimed_origin)
        except ValueError:  # It is a local file or a sandboxed frame, which no flag admits.
            return False
        # A page cannot add a header to its WebSocket, so only the proxy can have added this one.
        through_proxy = self._proxied and "X-Forwarded-For" in request.headers
        own = is_own(origin, request.host, self._origins, through_proxy=through_proxy)
        admitted = origin in self._origins or (own and self._downloads.site is not None)
        if not admitted and self._refusals_logged.take(asyncio.get_running_loop().time()):
            _log.info("refused a page: if it is yours, add --origin %s", plain(origin))
        return admitted

    async def _attend(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, address: str
    ) -> None:
        """Send one visitor the lobby's messages, until the visitor is dismissed."""
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        visitor = self._lobby.connect(address, loop.time(), woken.set)
        async with asyncio.TaskGroup() as tasks:
            reading = tasks.create_task(self._read(websocket, visitor))
            reading.add_done_callback(lambda _: self._lobby.disconnect(visitor))
            while not visitor.dismissed or woken.is_set():
                await woken.wait()
                woken.clear()
                await _send_what_fits(websocket, transport, visitor)
            reading.cancel()
        # A polite close would wait for ever on a visitor who has stopped reading.
        loop.call_later(CLOSE_SECONDS, transport.abort)

    async def _read(self, websocket: web.WebSocketResponse, visitor: Visitor) -> None:
        clock = asyncio.get_running_loop().time
        with suppress(ConnectionError):  # Answering a ping may fail.
            while (message := await websocket.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
                self._lobby.receive(visitor, message.data, clock())

    def _address_of(self, request: web.BaseRequest) -> str:
        """What the limits count as one address."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        peer = request.remote or ""
        try:
            # The proxy adds the last entry. Any before it are the visitor's own claims.
            address = ip_address(forwarded.split(",")[-1].strip() if self._proxied else peer)
        except ValueError:
            return peer
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or IPv6Network((int(address), HOUSEHOLD_BITS), strict=False))
        return str(address)


async def _send_what_fits(
    websocket: web.WebSocketResponse, transport: asyncio.Transport, visitor: Visitor
) -> None:
    """Send without waiting. What a slow visitor has no room for stays in the room's logs until later."""
    with suppress(ConnectionError):
        while transport.get_write_buffer_size() < protocol.LARGEST_MESSAGE:
            if not (message := visitor.next_message()):
                return
            await websocket.send_frame(protocol.encode(message), WSMsgType.TEXT)
