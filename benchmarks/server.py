"""`parlour serve` on one core, under 200 matches: `uv run python -m benchmarks.server`. Linux only.

The players are scripted, and send what a quick person would, over loopback. First the matches run side
by side, and each message is timed from one player's socket to the other's. Then rooms come and go.
"""

import asyncio
import gc
import os
import secrets
import subprocess
import time
from itertools import count
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import click
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.connection import broadcast

from parlour.net import protocol
from parlour.net.client.session import TICKS_PER_MESSAGE
from parlour.net.protocol import (
    Echo,
    Goodbye,
    Hello,
    Identity,
    Options,
    Play,
    Ready,
    RoundStart,
    Status,
    Terms,
    Welcome,
)
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS
from tools.desktop import COMMAND, wait_for

INTERVAL = TICKS_PER_MESSAGE / TICKS_PER_SECOND
WARM_UP_SECONDS = 4
WAVES, WAVE_SECONDS = 12, 1
TARGET_MS = 20
ROOM_NUMBERS = count()


def send(connection: ClientConnection, message: protocol.Message) -> None:
    """This is the library's cheapest way, and the players' own work would count against the server."""
    broadcast([connection], protocol.encode(message).decode())


class ScriptedMatch:
    """Two players in one room, who note how long each other's messages take."""

    def __init__(self, url: str, delays: list[float]) -> None:
        self._url, self._delays = url, delays
        self._number = next(ROOM_NUMBERS)
        self._sent: list[dict[int, float]] = [{}, {}]  # for each seat, the time at which it sent each tick
        self._known = [0, 0]  # how far each seat's commands have reached the other

    async def play(self, after: float, seconds: float) -> None:
        """Wait, play for a time, and leave."""
        await asyncio.sleep(after)
        await asyncio.gather(self._visit(seconds), self._visit(seconds))

    async def _visit(self, seconds: float) -> None:
        # The server limits what one address may do, so each room claims an address of its own.
        headers = {"X-Forwarded-For": f"10.0.{self._number // 256}.{self._number % 256}"}
        async with connect(self._url, proxy=None, compression=None, additional_headers=headers) as connection:
            connection.transport.max_size = protocol.LARGEST_MESSAGE  # as in `MeteredConnection`
            hello = Hello(f"ROOM{self._number:06}", "open", secrets.token_hex(16), Identity("Ann"), Terms())
            send(connection, hello)
            seat = playing = None
            while not (playing and playing.done()):
                match protocol.decode(await connection.recv(decode=False), protocol.SERVER_MESSAGES):
                    case Play(seat=other, end=end, last=False):
                        sent, self._known[other] = self._sent[other], end
                        self._delays += [
                            time.perf_counter() - sent.pop(tick) for tick in list(sent) if tick <= end
                        ]
                    case Status(clock=clock):
                        send(connection, Echo(clock))
                    case Welcome(seat=seat):
                        send(connection, Ready(0, (0, 0), Options()))
                    case RoundStart():
                        playing = asyncio.create_task(self._send_commands(connection, seat, seconds))
            send(connection, Goodbye())

    async def _send_commands(self, connection: ClientConnection, seat: int, seconds: float) -> None:
        random, start = Random(2 * self._number + seat), 0
        began = time.perf_counter() + random.uniform(0, INTERVAL)
        for step in range(round(seconds / INTERVAL)):
            await asyncio.sleep(began + step * INTERVAL - time.perf_counter())
            if (end := start + TICKS_PER_MESSAGE) <= self._known[1 - seat] + FLIGHT_TICKS:
                play = Play(1, seat, start, end, [(start, random.randrange(5))], random.getrandbits(32))
                self._sent[seat][end], start = time.perf_counter(), end
                send(connection, play)


def megabytes(pid: int) -> float:
    """A process's resident memory."""
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    """The processor time that a process has used."""
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def measure_load(url: str, pid: int, matches: int, seconds: float) -> bool:
    """Print the delays and the load once all the matches are running. Says whether the target was met."""
    delays: list[float] = []
    starts = [number / matches * WARM_UP_SECONDS / 2 for number in range(matches)]
    playing = asyncio.gather(
        *(ScriptedMatch(url, delays).play(at, WARM_UP_SECONDS + seconds) for at in starts)
    )
    await asyncio.sleep(WARM_UP_SECONDS)
    delays.clear()
    before = cpu_seconds(pid)
    await asyncio.sleep(seconds)
    measured, load, memory = list(delays), (cpu_seconds(pid) - before) / seconds, megabytes(pid)
    await playing
    percentiles = [1000 * delay for delay in quantiles(measured, n=100)]
    median, nearly_all, rate = percentiles[49], percentiles[98], len(measured) / seconds
    print(f"{matches} matches: {rate:,.0f} messages a second, {load:.0%} of a core, {memory:.0f} MB")
    print(f"Delay: median {median:.1f} ms, 99% within {nearly_all:.1f} ms")
    return nearly_all <= TARGET_MS


async def measure_memory(url: str, pid: int, matches: int) -> None:
    """Print the server's memory after each wave of short matches."""
    memory = []
    for _ in range(WAVES):
        await asyncio.gather(*(ScriptedMatch(url, []).play(0, WAVE_SECONDS) for _ in range(matches)))
        await asyncio.sleep(0.3)  # until the empty rooms have been cleared away
        memory.append(megabytes(pid))
        gc.collect()
    print(f"MB after each further {matches} rooms:", " ".join(f"{each:.1f}" for each in memory))


@click.command()
@click.option("--matches", default=200, show_default=True)
@click.option("--seconds", default=25.0, show_default=True, help="How long the delays are measured.")
def main(matches: int, seconds: float) -> None:
    """Start a server, measure it, and fail if it is too slow."""
    first, *others = sorted(os.sched_getaffinity(0))
    with TemporaryDirectory() as folder, (log := Path(folder) / "log").open("w") as output:
        server = subprocess.Popen([*COMMAND, "serve", "--port", "0", "--proxied"], stdout=output)
        try:
            os.sched_setaffinity(server.pid, [first])
            os.sched_setaffinity(0, others or [first])
            url = wait_for(log.read_text, lambda: "the server did not start").split()[-1]
            gc.disable()  # The players' own pauses would count against the server.
            quick = asyncio.run(measure_load(url, server.pid, matches, seconds))
            asyncio.run(measure_memory(url, server.pid, matches))
        finally:
            server.terminate()
            server.wait()
    if not quick:
        raise click.ClickException(f"more than 1% of the messages took over {TARGET_MS} ms")


if __name__ == "__main__":
    main()
