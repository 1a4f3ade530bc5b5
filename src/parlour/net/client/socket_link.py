"""A link over a real WebSocket."""

import asyncio
import os
import ssl
from collections import deque
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

import truststore
from aiohttp import (
    ClientConnectorCertificateError,
    ClientError,
    ClientHandlerType,
    ClientRequest,
    ClientResponse,
    ClientResponseError,
    ClientSession,
    ClientSSLError,
    ClientWebSocketResponse,
    ServerDisconnectedError,
    WSMsgType,
)

from parlour.net.background import BackgroundJob
from parlour.net.client.link import MOST_AT_ONCE, MOST_WAITING
from parlour.net.reasons import LinkFailure
from parlour.net.websocket import CLOSE_SECONDS, OPEN_SECONDS, OPTIONS, meter


async def _only_a_websocket(request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
    """Take no other answer. By a redirect, a stranger's server could aim this program at another address."""
    response = await send(request)
    if response.status != HTTPStatus.SWITCHING_PROTOCOLS or not response.connection:
        response.close()
        raise ClientResponseError(request.request_info, (), status=response.status)
    meter(response.connection.transport)
    return response


def _tls_context() -> ssl.SSLContext:
    """Trust the certificates in `SSL_CERT_FILE` if that is set, and otherwise those that the system does."""
    if not os.environ.get("SSL_CERT_FILE"):
        # OpenSSL would look where the machine that built it kept its certificates.
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context = ssl.create_default_context()
    # The default flags differ between versions of Python. With these, the file may always hold either the
    # server's own certificate or that of a home-made authority.
    context.verify_flags = ssl.VERIFY_X509_TRUSTED_FIRST | ssl.VERIFY_X509_PARTIAL_CHAIN
    return context


class SocketLink:
    """A WebSocket to a server, on a thread of its own.

    That thread and the window's share nothing but two queues, and the cause of the end.
    """

    def __init__(self, url: str) -> None:
        self._url = url
        self._failure: LinkFailure | None = None
        self._incoming: deque[bytes] = deque()
        self._outgoing: asyncio.Queue[bytes | None] = asyncio.Queue()  # None closes the connection.
        self._job = BackgroundJob(self._run)
        self._job.start()

    @property
    def failure(self) -> LinkFailure | None:
        """Why the connection has ended, once all its messages have been received."""
        failure = self._failure  # This is read first, since it is set after the last message is added.
        return None if self._incoming else failure

    def send(self, data: bytes) -> None:
        """Send a message, as soon as the connection is made."""
        self._job.call(partial(self._outgoing.put_nowait, data))

    def receive(self) -> list[bytes]:
        """The next messages that have come, if any."""
        return [self._incoming.popleft() for _ in range(min(len(self._incoming), MOST_AT_ONCE))]

    def close(self) -> None:
        """End the connection, after whatever has still to be sent."""
        self._job.stop()

    async def _run(self, stopping: asyncio.Event) -> None:
        talking = asyncio.create_task(self._talk())
        await stopping.wait()
        self._outgoing.put_nowait(None)
        await asyncio.wait([talking], timeout=CLOSE_SECONDS)

    async def _talk(self) -> None:
        try:
            tls = _tls_context() if urlsplit(self._url).scheme == "wss" else True
            async with ClientSession(middlewares=[_only_a_websocket]) as session:
                async with asyncio.timeout(OPEN_SECONDS):
                    websocket = await session.ws_connect(self._url, ssl=tls, **OPTIONS)
                await self._exchange(websocket)
                self._failure = "dropped"
                await asyncio.wait_for(websocket.close(), CLOSE_SECONDS)
        except (ClientError, OSError, UnicodeError) as error:  # The last is for an impossible name.
            self._failure = self._failure or _failure_for(error)

    async def _exchange(self, websocket: ClientWebSocketResponse) -> None:
        """Read and write until either has to stop."""
        tasks = [asyncio.create_task(self._read(websocket)), asyncio.create_task(self._write(websocket))]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def _read(self, websocket: ClientWebSocketResponse) -> None:
        with suppress(ConnectionError):  # Answering a ping may fail.
            while (message := await websocket.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
                if len(self._incoming) >= MOST_WAITING:
                    return
                self._incoming.append(message.data)

    async def _write(self, websocket: ClientWebSocketResponse) -> None:
        while data := await self._outgoing.get():
            with suppress(ConnectionError):  # The server's last words may still be waiting to be read.
                await websocket.send_frame(data, WSMsgType.TEXT)


def _failure_for(error: Exception) -> LinkFailure:
    match error:
        case ClientConnectorCertificateError():
            return "certificate"
        # A proxy answers with 502, or with a later status, when the server behind it does not.
        case ClientResponseError(status=status) if status >= HTTPStatus.BAD_GATEWAY:
            return "server-down"
        case ClientResponseError() | ClientSSLError() | ServerDisconnectedError():
            return "not-parlour"
        case _:
            return "unreachable"
