"""`parlour simulate war`."""

import click


@click.command()
def war() -> None:
    """Play many games."""
    raise click.ClickException("not built yet")
