"""`parlour scores`."""

import json
from itertools import product

import click

from parlour.cli.common import json_option, note, within
from parlour.store.games.scores import HighScore, ScoreTable
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import MODES, RANKED_MODES
from parlour.tetraswap.setup import LEVELS

Tables = dict[ScoreTable, list[HighScore]]

UNREADABLE = 1  # the exit status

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
    """Show Tetraswap's ten best scores for each mode and level.

    Games played with carry, or by a mode's earlier rules, have tables of their own.
    The exit status is 1 if the scores cannot be read.
    """
    stored = _read()
    wanted = product([mode] if mode else RANKED_MODES, [level] if level else LEVELS, (False, True))
    candidates = (
        ScoreTable(*kind, rules=rules)
        for kind in wanted
        for rules in range(len(MODES[kind[0]].rulesets), 0, -1)
    )
    tables = {table: stored[table] for table in candidates if table in stored}
    if as_json:
        click.echo(json.dumps({"scores": _rows(tables)}))
    elif tables:
        _show(tables)
    else:
        click.echo("No high scores yet.")


def _read() -> Tables:
    data = PlayerData()
    data.games.refresh()
    data.wait()
    for notice in data.take_notices():
        note(notice)
    if data.games.overview.trouble:
        raise click.exceptions.Exit(UNREADABLE)
    return data.games.overview.scores


def _rows(tables: Tables) -> list[dict[str, object]]:
    return [
        {
            "mode": table.mode,
            "level": table.level,
            "carry": table.carry,
            "rules_version": table.rules,
            "place": place,
            "name": score.name,
            "date": score.when.astimezone().isoformat(),
            "score": score.score,
            "shapes": score.shapes,
            "seconds": score.seconds,
            "longest_chain": score.longest_chain,
        }
        for table, best in tables.items()
        for place, score in enumerate(best, start=1)
    ]


def _show(tables: Tables) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(markup=False, emoji=False, highlight=False)  # a name is only ever text
    for (mode, level, carry, _, rules), best in tables.items():
        place, *figures = (
            Column(head, justify="right") for head in ("#", "Score", "Shapes", "Time", "Chain")
        )
        title = f"{mode.title()}, level {level}{', with carry' if carry else ''}"
        title += ", by the earlier rules" if rules < len(MODES[mode].rulesets) else ""
        table = Table(place, "Name", *figures, "Date", title=title, box=SIMPLE_HEAD)
        for number, score in enumerate(best, start=1):
            table.add_row(str(number), score.name, *score.figures, f"{score.when:%Y-%m-%d}")
        console.print(table)
