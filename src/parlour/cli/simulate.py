"""`parlour simulate`."""

import click

from parlour.cli import simulate_tetraswap, simulate_war


@click.group(commands=[simulate_war.war, simulate_tetraswap.tetraswap], no_args_is_help=False)
def simulate() -> None:
    """Play many games without a window, and report on them."""
