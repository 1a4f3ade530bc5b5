"""The server inside the program, for one room."""

from functools import partial

from parlour import res
from parlour.net.addresses import own_addresses
from parlour.net.background import BackgroundJob
from parlour.net.invitation import DEFAULT_PORT
from parlour.net.network import Hosting
from parlour.net.server.listener import Listener, listen
from parlour.net.server.lobby import Lobby
from parlour.net.server.site import Site, SiteError

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
ANY_PORT = 0


def start_hosting(code: str, *, confined: bool) -> Hosting:
    """Listen on the usual port, or on any other if that is taken. `confined` keeps all on this machine."""
    interface = LOOPBACK if confined else EVERY_INTERFACE
    try:
        listening = listen(interface, DEFAULT_PORT)
    except OSError:
        listening = listen(interface, ANY_PORT)
    port = listening.getsockname()[1]
    addresses = [] if confined else own_addresses()
    site = _own_site()
    job = BackgroundJob(partial(Listener(Lobby(only_code=code), site=site).run, listening))
    job.start()
    public_urls = [f"ws://{address}:{port}" for address in addresses or [LOOPBACK]]
    return Hosting(f"ws://{LOOPBACK}:{port}", public_urls, job.stop, has_site=site is not None)


def _own_site() -> Site | None:
    """The site that this copy carries. One that is missing or damaged has the same cure: to build it."""
    try:
        return Site(res.SITE)
    except SiteError:
        return None
