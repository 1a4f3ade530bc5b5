"""Which web pages may dial a server.

A browser lets any page open a WebSocket to any address, even one in the player's own house, but it tells
the server the page's origin: its scheme, host and port. Other programs name none.
"""

from collections.abc import Collection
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


def is_admitted(origin: str, named: Collection[str], own_host: str | None) -> bool:
    """Whether an origin is one of those named, or that of the server's own site at `own_host`, if it has one.

    Behind a proxy the server cannot tell whether its site came over TLS, so either scheme counts as its own.
    """
    own = [f"{scheme}://{own_host.lower()}" for scheme in USUAL_PORTS] if own_host else []
    return origin in named or origin in own
