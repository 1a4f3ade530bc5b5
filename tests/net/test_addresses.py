"""Choosing an address, on imaginary machines. `two_machines.py` does so with real routes."""

from ipaddress import IPv4Interface

import ifaddr
import pytest

from parlour.net import addresses

DOCKER = "172.17.0.1/16"
LIBVIRT = "192.168.122.1/24"


@pytest.fixture
def machine(monkeypatch):
    def set_up(interfaces, default):
        parsed = map(IPv4Interface, ["127.0.0.1/8", "169.254.3.4/16", *interfaces])
        ips = [ifaddr.IP(str(each.ip), each.network.prefixlen, "") for each in parsed]
        ipv6 = ifaddr.IP(("2001:db8::1", 0, 0), 64, "")
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", [ipv6, *ips])])
        monkeypatch.setattr(addresses, "_default_route_address", lambda: default)

    return set_up


@pytest.mark.parametrize(
    ("default", "expected"),
    [
        ("10.0.0.5", ["10.0.0.5", "192.168.122.1", "172.17.0.1"]),
        (None, ["192.168.122.1", "10.0.0.5", "172.17.0.1"]),
    ],
)
def test_a_host_offers_the_default_routes_address_first(machine, default, expected):
    machine([DOCKER, "10.0.0.5/24", LIBVIRT], default)
    assert addresses.own_addresses() == expected
