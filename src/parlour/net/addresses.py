"""Choosing among a machine's IPv4 addresses. Docker, virtual machines and VPNs each add some of their own."""

import socket
from ipaddress import IPv4Address, IPv4Interface

import ifaddr

# This address is reserved for documentation, so only the default route leads to it. Any port would do.
FAR_AWAY = "203.0.113.1", 9


def own_addresses() -> list[str]:
    """This machine's addresses, from the likeliest to be shared with a friend to the least likely."""
    return [str(interface.ip) for interface in _interfaces()]


def likeliest_address(addresses: list[str]) -> str:
    """Of another machine's addresses, the one by which this machine is likeliest to reach it."""
    interfaces = _interfaces()

    def unlikeliness(address: IPv4Address) -> tuple[bool, bool, int]:
        # An address that both machines have, such as Docker's 172.17.0.1, would only lead back here.
        is_own = any(address == interface.ip for interface in interfaces)
        is_on_our_networks = any(address in interface.network for interface in interfaces)
        # The longer two addresses begin alike, the smaller is their exclusive or.
        distance = int(address) ^ int(interfaces[0].ip) if interfaces else 0
        return is_own, not is_on_our_networks, distance

    return str(min(map(IPv4Address, addresses), key=unlikeliness))


def _interfaces() -> list[IPv4Interface]:
    """This machine's addresses with their networks. The default route's is first, and then home networks."""
    found = [
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [interface for interface in found if not (interface.is_loopback or interface.is_link_local)]
    default = _default_route_address()

    def unlikeliness(interface: IPv4Interface) -> tuple[bool, bool, bool]:
        address = str(interface.ip)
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
