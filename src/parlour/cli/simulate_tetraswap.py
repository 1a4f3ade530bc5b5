"""`parlour simulate tetraswap`."""

import click


@click.command()
def tetraswap() -> None:
    """Play many games."""
    raise click.ClickException("not built yet")
