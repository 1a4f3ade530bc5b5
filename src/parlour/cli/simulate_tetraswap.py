"""`parlour simulate tetraswap`."""

import json

import click

from parlour.cli.common import INTERRUPTED, SEED, json_option, seed_range, within
from parlour.cli.progress import follow, jobs_option
from parlour.simulate.tetraswap import TetraswapStudy, run, summarise
from parlour.tetraswap.modes import RANKED_MODES
from parlour.tetraswap.players import BOTS
from parlour.tetraswap.score import Tally
from parlour.tetraswap.setup import LEVELS
from parlour.words import clock, counted

EXAMPLES = """\b
Examples:
  parlour simulate tetraswap --bot hard
  parlour simulate tetraswap --bot none --level 5 --games 100 --json
"""


@click.command(epilog=EXAMPLES)
@click.option("--games", type=click.IntRange(1), default=30, show_default=True, metavar="N", help="How many.")
@click.option("--seed", type=SEED, default=0, show_default=True, metavar="N", help="The first game's seed.")
@click.option(
    "--level",
    type=within(LEVELS),
    default=LEVELS[0],
    show_default=True,
    metavar="N",
    help="How full the board starts.",
)
@click.option(
    "--mode", type=click.Choice(RANKED_MODES), default="classic", show_default=True, help="Which game."
)
@click.option(
    "--bot", type=click.Choice(["none", *BOTS]), default="normal", show_default=True, help="Who plays."
)
@jobs_option
@json_option
def tetraswap(games: int, seed: int, level: int, mode: str, bot: str, jobs: int, as_json: bool) -> None:
    """Let a bot play many games of Tetraswap, and report how long they lasted."""
    seeds = seed_range(seed, games)
    tallies = _play(TetraswapStudy(mode, level, None if bot == "none" else bot), seeds, jobs)
    interrupted = len(tallies) < games
    if tallies and as_json:
        study = {"games": len(tallies), "seed": str(seed), "level": level, "mode": mode, "bot": bot}
        print(json.dumps(study | summarise(tallies) | {"interrupted": interrupted}))
    elif tallies:
        print(f"{counted(len(tallies), f'{mode} game')} from seed {seed}, level {level}, bot: {bot}")
        _print_figures(summarise(tallies))
    if interrupted:
        click.get_current_context().exit(INTERRUPTED)


def _play(study: TetraswapStudy, seeds: range, jobs: int) -> list[Tally]:
    """The games that were finished: all of them, unless Ctrl+C came first."""
    tallies: list[Tally] = []

    def take(tally: Tally) -> int:
        tallies.append(tally)
        return 1

    follow(run(study, seeds, jobs), take, seeds.stop - seeds.start)
    return tallies


def _print_figures(figures: dict[str, float]) -> None:
    shortest, middle, longest = (clock(figures[f"{which}_seconds"]) for which in ("min", "median", "max"))
    print(f"Time    median {middle}, shortest {shortest}, longest {longest}")
    print(f"Score   median {figures['median_score']:,.0f}, best {figures['max_score']:,}")
    print(f"Shapes  median {figures['median_shapes']:,.0f}, longest chain {figures['longest_chain']}")
