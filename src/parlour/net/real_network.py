"""The network of real sockets. Its libraries are slow to load, so each is imported when first needed."""

import os
from collections.abc import Callable
from functools import partial

from parlour.net.client.link import ServerLink
from parlour.net.network import Hosting, NearbyGame


class RealNetwork:
    """The `Network` that players get.

    With `PARLOUR_LOOPBACK` set, it hosts for this machine only, and neither announces nor searches.
    """

    can_host = True
    page_url = ""
    own_server = ""

    def __init__(self) -> None:
        self._confined = bool(os.environ.get("PARLOUR_LOOPBACK"))

    def dial(self, url: str) -> ServerLink:
        """Start to connect to a server."""
        from parlour.net.client.socket_link import SocketLink

        return SocketLink(url)

    def host(self, name: str, code: str) -> Hosting:
        """Start a server for the one room with that code, and announce it by name. Raises `OSError`."""
        from parlour.net.hosting import start_hosting

        return start_hosting(name, code, confined=self._confined)

    def search(self, report: Callable[[list[NearbyGame]], object]) -> Callable[[], object]:
        """Report the games nearby whenever they change, from another thread. Returns the way to stop."""
        if self._confined:
            return lambda: None
        from parlour.net.background import BackgroundJob
        from parlour.net.discovery import search

        job = BackgroundJob(partial(search, report))
        job.start()
        return job.stop
