"""`parlour serve`."""

import logging
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from parlour.net.invitation import DEFAULT_PORT
from parlour.net.server.origins import origin_of

EXAMPLES = """\b
Examples:
  parlour serve --host 0.0.0.0
  parlour serve --site site --proxied
  parlour serve --port 9000 --proxied --origin https://ann.example.org
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. The default is for this machine only, 0.0.0.0 is for everyone, and :: adds IPv6.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 takes any free port.",
)
@click.option(
    "--proxied", is_flag=True, help="Behind a proxy: take each visitor's address from X-Forwarded-For."
)
@click.option(
    "--site",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Serve the site that `parlour web` built there too, so that a friend needs only a link.",
)
@click.option(
    "--origin",
    "origins",
    type=origin_of,
    multiple=True,
    metavar="URL",
    help="Admit the pages of a site that is kept elsewhere, or reached by a name. It may be repeated.",
)
def serve(host: str, port: int, proxied: bool, folder: Path | None, origins: tuple[str, ...]) -> None:
    """Keep rooms for versus over the network, with no window."""
    if not host:  # The system would take it for every address.
        raise click.UsageError("--host needs an address")
    logging.basicConfig(stream=sys.stdout, format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    log = logging.getLogger("parlour")
    log.setLevel(logging.INFO)

    def report(address: str) -> None:
        log.info("listening on ws://%s", address)
        if folder:
            log.info("the site is at http://%s/", address)

    run_server(host, port, folder, report, origins=origins, proxied=proxied)
    log.info("stopped")


def run_server(
    host: str, port: int, folder: Path | None, report: Callable[[str], object], **options: Any
) -> None:
    """Serve until Ctrl+C. `report` is given the host and the port, and the `options` are a `Listener`'s."""
    # These imports are slow, and `parlour --help` loads every command.
    import asyncio

    from parlour.net.background import new_event_loop
    from parlour.net.server.listener import Listener, listen
    from parlour.net.server.lobby import Lobby
    from parlour.net.server.site import Site, SiteError

    try:
        site = Site(folder) if folder else None
    except SiteError as error:
        raise click.BadParameter(f"{error}. `parlour web` builds a site.", param_hint="--site") from error
    try:
        listening = listen(host, port)
    except (OSError, TypeError) as error:  # The second is for a name that cannot be an address at all.
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(f"cannot listen on {host}, port {port}: {cause}") from error

    # The listener looks at this between two waits, so a signal handler can simply set it.
    stopping = asyncio.Event()
    for name in "SIGINT", "SIGTERM", "SIGBREAK":
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stopping.set())
    host, port = listening.getsockname()[:2]
    report(f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(Listener(Lobby(), site=site, **options).run(listening, stopping))
