"""All that the screens can do with a network. Tests and screenshots give them one that has no sockets."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from parlour.net.client.link import ServerLink


class Hosting(NamedTuple):
    """A server inside this program."""

    url: str  # by which this program reaches it
    public_urls: list[str]  # by which others may, the likeliest first
    stop: Callable[[], object]
    has_site: bool = False  # True if the server also serves the site, so that a link can open the room


class Network(Protocol):
    """The ways to reach other players. Nothing is opened before a method is called, and none waits."""

    can_host: bool  # If this is False, there is no use in calling `host`.
    page_url: str  # the address of the page that the program runs in, without its `#`, or else empty
    own_server: str  # the URL of the server that belongs to that page, or else empty

    def dial(self, url: str) -> ServerLink:
        """Start to connect to a server."""

    def host(self, code: str) -> Hosting:
        """Start a server for the one room with that code. Raises `OSError`."""
