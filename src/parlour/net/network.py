"""All that the screens can do with a network. Tests and screenshots give them one that has no sockets."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from parlour.net.client.link import ServerLink


class Hosting(NamedTuple):
    """A server inside this program."""

    url: str  # by which this program reaches it
    public_urls: list[str]  # by which others may, the likeliest first
    announced: bool  # False if this machine is on no network
    stop: Callable[[], object]


class NearbyGame(NamedTuple):
    """A game that somebody is hosting on the same network."""

    name: str
    url: str


class Network(Protocol):
    """The ways to reach other players. Nothing is opened before a method is called, and none waits."""

    def dial(self, url: str) -> ServerLink:
        """Start to connect to a server."""

    def host(self, name: str, code: str) -> Hosting:
        """Start a server for the one room with that code, and announce it by name. Raises `OSError`."""

    def search(self, report: Callable[[list[NearbyGame]], object]) -> Callable[[], object]:
        """Report the games nearby whenever they change, from any thread. Returns the way to stop."""
