"""`parlour simulate war`."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from parlour.cli.common import SEED, check_folder, json_option, note, seed_range
from parlour.cli.progress import follow, jobs_option
from parlour.cli.war_options import game_options, read_game
from parlour.cli.war_report import csv_heading, csv_row, print_report
from parlour.simulate.war.run import Chunk, has_kernel, run
from parlour.war.study.plan import WarStudy
from parlour.war.study.summary import summarise
from parlour.war.study.tally import Totals
from parlour.words import counted

EXAMPLES = """\b
Examples:
  parlour simulate war --games 1000000
  parlour simulate war --players 4 --war-cards 4 --plot war.png
  parlour simulate war --hand "A A A A" --hand "K K K K Q Q Q Q" --reshuffle
  parlour simulate war --pickup seat --games 1000 --csv > games.csv
"""

_GET_THE_EXTRA = 'in a checkout, use `uv run --extra stats parlour`, or `pip install ".[stats]"`'
_CHART_ENDINGS = (".png", ".svg", ".pdf")


@click.command(epilog=EXAMPLES)
@click.option(
    "--games", type=click.IntRange(1), default=10_000, show_default=True, metavar="N", help="How many."
)
@click.option("--seed", type=SEED, default=0, show_default=True, metavar="N", help="The first game's seed.")
@game_options
@click.option("--reshuffle", is_flag=True, help="Shuffle each given hand before each game.")
@jobs_option
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each game.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also draw a chart, as PNG, SVG or PDF.",
)
def war(
    games: int, seed: int, jobs: int, as_json: bool, as_csv: bool, plot: Path | None, **options: Any
) -> None:
    """Play many games of War, and report who won and how long it took."""
    if as_json and as_csv:
        raise click.UsageError("--json and --csv each print the results: choose one")
    seeds = seed_range(seed, games)
    if plot:
        _check_plot(plot)
    study = _study(options, seed)
    tally, status = _play(study, seeds, jobs, as_csv)
    if as_json:
        print(json.dumps(summarise(study, seed, tally) | {"interrupted": tally.games < games}))
    elif not as_csv:
        print_report(study, seed, tally)
    if plot and tally.games:
        _plot(study, tally, plot)
    if tally.games < games:
        click.get_current_context().exit(status)


def _study(options: dict[str, Any], seed: int) -> WarStudy:
    deal, rules = read_game(options, seed)
    if options["reshuffle"] and deal.numbered:
        raise click.UsageError("--reshuffle shuffles given cards: add --hand, --deck or --example")
    if not (deal.numbered or options["reshuffle"] or rules.pickup == "shuffle"):
        note("these cards play the same game under every seed: --reshuffle would vary it")
    return WarStudy(deal, rules, options["reshuffle"])


def _play(study: WarStudy, seeds: range, jobs: int, as_csv: bool) -> tuple[Totals, int]:
    """The totals of the games that were finished, and the exit status."""
    total = Totals()

    def take(chunk: Chunk) -> int:
        tally, results = chunk
        total.add(tally)
        if as_csv:
            print("\n".join(map(csv_row, results)))
        return tally.games

    if not has_kernel():
        note(f"the stats extra plays the same games hundreds of times faster: {_GET_THE_EXTRA}")
    if as_csv:
        print(csv_heading(study.players))
    if status := follow(run(study, seeds, jobs), take, seeds.stop - seeds.start):
        note(f"stopped after {counted(total.games, 'game')}")
    return total, status


def _check_plot(path: Path) -> None:
    """Refuse now what would otherwise fail after a long run."""
    if path.suffix.lower() not in _CHART_ENDINGS:
        raise click.UsageError(f"--plot needs a file ending in one of {', '.join(_CHART_ENDINGS)}")
    check_folder("--plot", path)
    if not find_spec("matplotlib"):
        raise click.UsageError(f"--plot needs the stats extra: {_GET_THE_EXTRA}")


def _plot(study: WarStudy, tally: Totals, path: Path) -> None:
    from parlour.simulate.war.chart import save_chart

    try:
        save_chart(study, tally, path)
    except OSError as error:
        raise click.ClickException(f"{path} cannot be written: {error.strerror}") from error
