"""The network that the screens get in tests, in screenshots and under the monkey. It has no sockets."""

from functools import partial

from parlour.net.invitation import server_url
from parlour.net.network import Hosting
from tools.network.guest import CODE, Guest
from tools.network.simulated import Line, SimulatedLink, SimulatedServer

URL = server_url("192.168.1.20")


class OfflineNetwork:
    """`URL` leads to a simulated server over `line`, and every other address to nothing."""

    can_host = True
    page_url = ""
    own_server = ""

    def __init__(self) -> None:
        self.server = SimulatedServer()
        self.line = Line(round_trip=0.02)
        self.guests: list[Guest] = []
        self.has_site = False  # whether a server that it hosts would serve the site
        self.hosted_code: str | None = None

    def dial(self, url: str) -> SimulatedLink:
        """Start to connect."""
        return self.server.dial(self.line if url == URL else Line(cut_until=float("inf")))

    def host(self, code: str) -> Hosting:
        """Start the simulated server afresh."""
        self.server, self.hosted_code = SimulatedServer(only_code=code), code
        return Hosting(URL, [URL], stop=self._stop_hosting, has_site=self.has_site)

    def add_guest(self, name: str, line: Line | None = None, **options: object) -> Guest:
        """Somebody else comes to the hosted room, or to the room `CODE`. The options are those of `Guest`."""
        dial = partial(self.server.dial, line or Line(round_trip=0.02, address="192.0.2.2"))
        self.guests.append(Guest(dial, name, code=self.hosted_code or CODE, **options))
        return self.guests[-1]

    def restart_server(self) -> None:
        """The server dies without a word, and a new one takes its place."""
        self.line.cut_until = self.server.now + 1
        self.server.advance(0)
        self.server.links, self.guests = [], []
        self.server.lobby = SimulatedServer(self.hosted_code).lobby

    def advance(self, seconds: float) -> None:
        """Let time pass for the server and the guests."""
        self.server.advance(seconds)
        for guest in self.guests:
            guest.frame(seconds)
        self.guests = [guest for guest in self.guests if not guest.session.ended]

    def _stop_hosting(self) -> None:
        self.server.stop()
        self.server, self.hosted_code = SimulatedServer(), None
