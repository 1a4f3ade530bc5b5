"""Finding games on the same network, with multicast DNS. A room's code is never announced."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
from zeroconf import Error, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from parlour.net.network import NearbyGame
from parlour.words import clean_name

SERVICE = "_parlour._tcp.local."
MOST_GAMES = 20  # Any more that are announced are ignored.
LOOKUP_MS = 3000


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses on networks. Home networks come first, as the likeliest to be shared."""
    found = [
        ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), address.startswith("172."))
    )


async def announce(name: str, addresses: list[str], port: int, stopping: asyncio.Event) -> None:
    """Announce a player's game until `stopping` is set. Where the system allows no multicast, do nothing."""
    label = f"parlour-{secrets.token_hex(4)}"
    info = AsyncServiceInfo(
        SERVICE,
        f"{label}.{SERVICE}",
        port,
        properties={"name": name},
        server=f"{label}.local.",
        parsed_addresses=addresses,
    )
    with suppress(OSError, Error):
        async with AsyncZeroconf() as zeroconf:
            await zeroconf.async_register_service(info)
            await stopping.wait()


async def search(report: Callable[[list[NearbyGame]], object], stopping: asyncio.Event) -> None:
    """Until `stopping` is set, report the games nearby whenever they change."""
    games: dict[str, NearbyGame] = {}
    lookups: dict[str, asyncio.Task[None]] = {}

    async def look_up(zeroconf: Zeroconf, service: str) -> None:
        with suppress(Error):  # A stranger's announcement may be malformed.
            info = AsyncServiceInfo(SERVICE, service)
            await info.async_request(zeroconf, LOOKUP_MS)
            if info.port and (addresses := info.parsed_addresses(IPVersion.V4Only)):
                name = clean_name(info.decoded_properties.get("name") or "") or "Player"
                games[service] = NearbyGame(name, f"ws://{_nearest(addresses)}:{info.port}")
                report(sorted(games.values()))

    def changed(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        if name in lookups:
            lookups.pop(name).cancel()
        if state_change is ServiceStateChange.Removed:
            games.pop(name, None)
            report(sorted(games.values()))
        elif len(lookups) < MOST_GAMES:
            lookups[name] = asyncio.create_task(look_up(zeroconf, name))

    with suppress(OSError, Error):
        async with AsyncZeroconf() as zeroconf, AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, [changed]):
            await stopping.wait()


def _nearest(addresses: list[str]) -> str:
    """Of a host's addresses, the one that begins most like one of ours, and so is on the network we share."""
    own = [int(ip_address(address)) for address in own_addresses()]
    return min(
        addresses, key=lambda address: min((int(ip_address(address)) ^ each for each in own), default=0)
    )
