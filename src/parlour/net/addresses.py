"""Choosing among a machine's IPv4 addresses. Docker, virtual machines and VPNs each add some of their own."""

import socket
from ipaddress import IPv4Address

import ifaddr

# This address is reserved for documentation, so only the default route leads to it. Any port would do.
FAR_AWAY = "203.0.113.1", 9


def own_addresses() -> list[str]:
    """This machine's addresses: the default route's first, then those on home networks, and Docker's last."""
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    default = _default_route_address()

    def unlikeliness(address: str) -> tuple[bool, bool, bool]:
        return address != default, not address.startswith("192.168."), address.startswith("172.")

    return sorted(usable, key=unlikeliness)


def _default_route_address() -> str | None:
    """The address from which this machine would reach the internet, if it has a route there."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(FAR_AWAY)  # For UDP this only chooses a route. Nothing is sent.
            return str(probe.getsockname()[0])
    except OSError:
        return None
