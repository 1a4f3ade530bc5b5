"""The options of `parlour tetraswap` that lead to a room on a server."""

import click

from parlour.cli.common import given
from parlour.net.invitation import Invitation, check_code, server_url

server_option = click.option(
    "--server",
    type=server_url,
    metavar="URL",
    help="Play versus over the network, on this server: HOST, HOST:PORT, or a ws:// or wss:// URL.",
)
room_option = click.option(
    "--room",
    type=check_code,
    metavar="CODE",
    help="The room to join there, or to open if it is new: 6 to 32 letters or digits.",
)

LOCAL_OPTIONS = "against", "first-to", "board"


def invitation_from(server: str | None, room: str | None) -> Invitation | None:
    """The room that the options name, if they do."""
    if not (server or room):
        return None
    if not (server and room):
        raise click.UsageError("--server and --room go together")
    if clashing := list(filter(given, LOCAL_OPTIONS)):
        raise click.UsageError(f"--{clashing[0]} does not go with --server")
    return Invitation(server, room)
