"""`parlour scores`."""

import json
from contextlib import closing

import click

from parlour.cli.common import json_option, note, within
from parlour.store.games.library import HighScore
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import RANKED_MODES
from parlour.tetraswap.setup import LEVELS

Tables = dict[tuple[str, int], list[HighScore]]

EXAMPLES = """\b
Examples:
  parlour scores
  parlour scores --mode rush --level 2 --json
"""


@click.command(epilog=EXAMPLES)
@click.option("--mode", type=click.Choice(RANKED_MODES, case_sensitive=False), help="Only this mode.")
@click.option("--level", type=within(LEVELS), help="Only this level.")
@json_option
def scores(mode: str | None, level: int | None, as_json: bool) -> None:
    """Show Tetraswap's ten best scores for each mode and level."""
    tables = _read([mode] if mode else list(RANKED_MODES), [level] if level else list(LEVELS))
    if as_json:
        click.echo(json.dumps({"scores": _rows(tables)}))
    elif tables:
        _show(tables)
    else:
        click.echo("No high scores yet.")


def _read(modes: list[str], levels: list[int]) -> Tables:
    with closing(PlayerData()) as home:
        tables = {(mode, level): home.games.scores(mode, level) for mode in modes for level in levels}
    for notice in home.take_notices():
        note(notice)
    return {title: table for title, table in tables.items() if table}


def _rows(tables: Tables) -> list[dict[str, object]]:
    return [
        {
            "mode": mode,
            "level": level,
            "place": place,
            "name": score.name,
            "date": score.when.astimezone().isoformat(),
            "score": score.score,
            "shapes": score.shapes,
            "seconds": score.seconds,
            "longest_chain": score.longest_chain,
        }
        for (mode, level), table in tables.items()
        for place, score in enumerate(table, start=1)
    ]


def _show(tables: Tables) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(markup=False, emoji=False, highlight=False)  # a name is only ever text
    for (mode, level), best in tables.items():
        place, *figures = (
            Column(head, justify="right") for head in ("#", "Score", "Shapes", "Time", "Chain")
        )
        table = Table(
            place, "Name", *figures, "Date", title=f"{mode.title()}, level {level}", box=SIMPLE_HEAD
        )
        for number, score in enumerate(best, start=1):
            table.add_row(str(number), score.name, *score.figures, f"{score.when:%Y-%m-%d}")
        console.print(table)
