"""`parlour web`."""

from pathlib import Path

import click

from parlour import res
from parlour.cli.common import INTERRUPTED
from parlour.cli.serve import run_server
from parlour.net.invitation import server_url

# A browser keeps games under the page's address, so that address must be the same each time.
HOST = "127.0.0.1"
PORT = 7438

EXAMPLES = """\b
Examples:
  parlour web
  parlour web --out site --server wss://example.org
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Only write the site to this folder, ready for any static host.",
)
@click.option("--server", metavar="URL", help="The room server that the site uses for games with a friend.")
@click.option(
    "--address", metavar="URL", default="", help="Where the site will be, for the picture in chats."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=PORT,
    show_default=True,
    help="The browser keeps its games apart for each port. 0 takes any free one.",
)
def web(out: Path | None, server: str | None, address: str, port: int) -> None:
    """Play in a browser, or write the site for others to play."""
    # These imports are slow, and `parlour --help` loads every command.
    from parlour.platforms.browser.building.site import LIST, build_site, can_build
    from parlour.platforms.browser.building.toolchain import BuildError

    try:
        server = None if server is None else server_url(server)
    except ValueError as error:
        raise click.UsageError(f"--server: {error}") from error
    if address and not address.startswith(("https://", "http://")):
        raise click.UsageError("--address must begin with https:// or http://")
    # An installed copy cannot build the site, but may have come with it.
    if can_build() or out or server or not (res.SITE / LIST).exists():
        try:
            build_site(out or res.SITE, server, address and f"{address.rstrip('/')}/", brotli=bool(out))
        except (BuildError, OSError) as error:
            raise click.ClickException(str(error)) from error
    if out:
        click.echo(f"The site is in {out}")
    else:
        run_server(HOST, port, res.SITE, _open_browser)
        raise click.exceptions.Exit(INTERRUPTED)


def _open_browser(address: str) -> None:
    import webbrowser
    from threading import Thread

    click.echo(f"Parlour is at http://{address}/ until you press Ctrl+C")
    # Opening some browsers does not return until they close.
    Thread(target=webbrowser.open, args=[f"http://{address}/"], daemon=True).start()
