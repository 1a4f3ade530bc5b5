"""`parlour simulate`."""

import click

from parlour.cli import simulate_tetraswap, simulate_war

EXAMPLES = """\b
Examples:
  parlour simulate war --games 10000
  parlour simulate tetraswap --bot hard
"""


@click.group(
    commands=[simulate_war.war, simulate_tetraswap.tetraswap], epilog=EXAMPLES, no_args_is_help=False
)
def simulate() -> None:
    """Play many games without a window, and report on them."""
