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
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from parlour.net.background import BackgroundJob
from parlour.net.client.link import MOST_AT_ONCE, MOST_WAITING
from parlour.net.reasons import LinkFailure
from parlour.net.websocket import OPTIONS, MeteredConnection


class _ConnectionToServer(MeteredConnection, ClientConnection):
    pass


class _DirectConnect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Follow no redirect, so that a stranger's server cannot aim this program at another address."""
        return exc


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
        """Why it has ended, once all that came over it has been received."""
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
        await asyncio.wait([talking], timeout=OPTIONS["close_timeout"])

    async def _talk(self) -> None:
        try:
            tls = _tls_context() if urlsplit(self._url).scheme == "wss" else None
            async with _DirectConnect(
                self._url, ssl=tls, proxy=None, create_connection=_ConnectionToServer, **OPTIONS
            ) as connection:
                writing = asyncio.create_task(self._write(connection))
                await self._read(connection)
                writing.cancel()
            self._failure = "dropped"
        except ssl.SSLCertVerificationError:
            self._failure = "certificate"
        except InvalidStatus as error:
            # A proxy answers with 502, or with a later status, when the server behind it does not.
            down = error.response.status_code >= HTTPStatus.BAD_GATEWAY
            self._failure = "server-down" if down else "not-parlour"
        except (WebSocketException, ssl.SSLError):
            self._failure = "not-parlour"
        except (OSError, UnicodeError):  # The second is for a name that cannot be looked up at all.
            self._failure = "unreachable"

    async def _read(self, connection: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while len(self._incoming) < MOST_WAITING:
                self._incoming.append(await connection.recv(decode=False))

    async def _write(self, connection: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while data := await self._outgoing.get():
                await connection.send(data, text=True)
            await connection.close()
