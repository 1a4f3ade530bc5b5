"""Which web pages may dial a server.

A browser lets any page open a WebSocket to any address, even one in the player's own house, but it tells
the server the page's origin: its scheme, host and port. Other programs name none.
"""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

USUAL_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> str:
    """The origin of a page's address, as a browser writes it. Raises `ValueError` if it has none."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not host or "*" in host or parts.scheme not in USUAL_PORTS:
        raise ValueError("an origin is the address of one site, such as https://example.org")
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, USUAL_PORTS[parts.scheme]) else f":{port}")


def is_own(origin: str, host: str, named: Collection[str], *, through_proxy: bool) -> bool:
    """Whether a page came from this very server, which the request calls `host`.

    It is not enough that the origin and the host agree. Anybody can point a name of their own at this
    server's address once their page has loaded, which is called DNS rebinding. So the name must be one that
    no stranger controls, or one of the `named` origins has it, or a proxy in front has accepted it.
    """
    # Behind a proxy the server cannot tell whether its site came over TLS, so either scheme will do.
    if origin not in (f"{scheme}://{host.lower()}" for scheme in USUAL_PORTS):
        return False
    name = urlsplit(origin).hostname or ""
    return through_proxy or _is_local(name) or any(name == urlsplit(each).hostname for each in named)


def _is_local(name: str) -> bool:
    """Whether a host's name is found without asking the internet's DNS."""
    try:
        ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".local")
    return True
