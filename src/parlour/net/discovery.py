"""Finding games on the same network, with multicast DNS. A room's code is never announced."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from zeroconf import Error, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from parlour.net.addresses import likeliest_address
from parlour.net.network import NearbyGame
from parlour.words import clean_name

SERVICE = "_parlour._tcp.local."
MOST_GAMES = 20  # Any more that are announced are ignored.
LOOKUP_MS = 3000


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
                games[service] = NearbyGame(name, f"ws://{likeliest_address(addresses)}:{info.port}")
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
