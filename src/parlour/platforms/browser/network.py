"""The network as a page has it: the browser's WebSockets, and no way to host."""

import errno
from collections import deque
from typing import Any

from js import WebSocket
from pyodide.ffi import JsException, create_proxy

from parlour.net.client.link import MOST_AT_ONCE, MOST_WAITING, ServerLink
from parlour.net.invitation import server_of_page, server_url
from parlour.net.network import Hosting
from parlour.net.protocol import LARGEST_MESSAGE
from parlour.net.reasons import LinkFailure


class BrowserNetwork:
    """The `Network` of a page. Its own server is the one that the site was built with, or else came from."""

    can_host = False

    def __init__(self, page_url: str, server: str | None) -> None:
        self.page_url = page_url.partition("#")[0]
        self.own_server = server_url(server) if server else server_of_page(page_url)

    def dial(self, url: str) -> ServerLink:
        """Start to connect to a server."""
        return BrowserLink(url)

    def host(self, code: str) -> Hosting:
        """Raises `OSError`, since a page cannot listen."""
        raise OSError(errno.ENOTSUP, "a browser cannot be a server")


class BrowserLink:
    """A `ServerLink` over the browser's WebSocket.

    A browser does not tell a page why a connection failed, so every such failure is "unreachable".
    """

    def __init__(self, url: str) -> None:
        self._failure: LinkFailure | None = None
        self._opened = False
        self._incoming: deque[bytes] = deque()
        self._unsent: list[bytes] = []
        try:
            self._socket = WebSocket.new(url)
        except JsException:  # The browser forbids this address to this page.
            self._failure = "unreachable"
            return
        self._listener = create_proxy(self._notice)
        self._socket.onopen = self._socket.onmessage = self._socket.onclose = self._listener

    @property
    def failure(self) -> LinkFailure | None:
        """Why the connection has ended, once all its messages have been received."""
        return None if self._incoming else self._failure

    def send(self, data: bytes) -> None:
        """Send a message, as soon as the connection is made."""
        if not self._opened:
            self._unsent.append(data)
        elif not self._failure:
            self._socket.send(data.decode())

    def receive(self) -> list[bytes]:
        """The next messages that have come, if any."""
        return [self._incoming.popleft() for _ in range(min(len(self._incoming), MOST_AT_ONCE))]

    def close(self) -> None:
        """End the connection, after whatever the browser has still to send."""
        if not self._failure:
            self._failure = "dropped" if self._opened else "unreachable"
            self._socket.onopen = self._socket.onmessage = self._socket.onclose = None
            self._listener.destroy()
            self._socket.close()

    def _notice(self, event: Any) -> None:
        if event.type == "open":
            self._opened = True
            while self._unsent:
                self.send(self._unsent.pop(0))
        elif event.type == "message" and self._has_room_for(event.data):
            self._incoming.append(event.data.encode())
        else:
            self.close()

    def _has_room_for(self, data: object) -> bool:
        return isinstance(data, str) and len(data) <= LARGEST_MESSAGE and len(self._incoming) < MOST_WAITING
