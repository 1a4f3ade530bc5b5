"""The network of real sockets. Its libraries are slow to load, so each is imported when first needed."""

import os

from parlour.net.client.link import ServerLink
from parlour.net.network import Hosting


class RealNetwork:
    """The `Network` that players get. With `PARLOUR_LOOPBACK` set, it hosts for this machine only."""

    can_host = True
    page_url = ""
    own_server = ""

    def dial(self, url: str) -> ServerLink:
        """Start to connect to a server."""
        from parlour.net.client.socket_link import SocketLink

        return SocketLink(url)

    def host(self, code: str) -> Hosting:
        """Start a server for the one room with that code. Raises `OSError`."""
        from parlour.net.hosting import start_hosting

        return start_hosting(code, confined=bool(os.environ.get("PARLOUR_LOOPBACK")))
