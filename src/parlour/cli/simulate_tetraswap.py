"""`parlour simulate tetraswap`."""

import json

import click

from parlour.cli.common import SEED, given, json_option, seed_range, within
from parlour.cli.progress import follow, jobs_option
from parlour.simulate.tetraswap import NOBODY, TetraswapStudy, run, standings, summarise
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import BOTS, RUNG_NUMBERS, SCRIBBLER, STRENGTHS, player_key
from parlour.tetraswap.setup import LEVELS
from parlour.words import clock, counted

TIMED_MODES = [name for name, mode in MODES.items() if mode.timed]
SOLO_PLAYERS = [NOBODY, SCRIBBLER, *STRENGTHS]
PLAYER = click.Choice([NOBODY, SCRIBBLER, *BOTS, *RUNG_NUMBERS], case_sensitive=False)

EXAMPLES = """\b
Examples:
  parlour simulate tetraswap --bot hard
  parlour simulate tetraswap --bot none --level 5 --games 100 --json
  parlour simulate tetraswap --mode blitz --bot scribbler
  parlour simulate tetraswap --mode versus --bot 8 --against hard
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
    "--mode",
    type=click.Choice(TIMED_MODES, case_sensitive=False),
    default="classic",
    show_default=True,
    help="Which game.",
)
@click.option(
    "--bot",
    type=PLAYER,
    default="normal",
    show_default=True,
    metavar="PLAYER",
    help="Who plays: easy, normal, hard, scribbler (swaps blindly) or none. In versus also a rung, 1 to 8.",
)
@click.option(
    "--against",
    type=PLAYER,
    default="normal",
    show_default=True,
    metavar="PLAYER",
    help="The opponent in versus.",
)
@jobs_option
@json_option
def tetraswap(
    games: int, seed: int, level: int, mode: str, bot: str, against: str, jobs: int, as_json: bool
) -> None:
    """Let bots play many games of Tetraswap, and report how they ended."""
    study = TetraswapStudy(mode, _level(mode, level), _players(mode, bot, against))
    results, status = _play(study, seed_range(seed, games), jobs)
    interrupted = len(results) < games
    if results and as_json:
        print(json.dumps(_report(study, seed, results) | {"interrupted": interrupted}))
    elif results:
        _print_report(study, seed, results)
    if interrupted:
        click.get_current_context().exit(status)


def _level(mode: str, asked: int) -> int:
    level = MODES[mode].level or asked
    if level != asked and given("level"):
        click.echo(f"Playing level {level}, the only one that {mode} has.", err=True)
    return level


def _players(mode: str, bot: str, against: str) -> tuple[str, ...]:
    if MODES[mode].seats > 1:
        return player_key(bot), player_key(against)
    if given("against"):
        raise click.UsageError(f"--against does not go with --mode {mode}")
    if bot not in SOLO_PLAYERS:
        raise click.UsageError(f"with --mode {mode}, --bot is one of {', '.join(SOLO_PLAYERS)}")
    return (bot,)


def _play(study: TetraswapStudy, seeds: range, jobs: int) -> tuple[list[MatchResult], int]:
    """The games that were finished, and the exit status."""
    results: list[MatchResult] = []

    def take(result: MatchResult) -> int:
        results.append(result)
        return 1

    status = follow(run(study, seeds, jobs), take, seeds.stop - seeds.start)
    return results, status


def _report(study: TetraswapStudy, seed: int, results: list[MatchResult]) -> dict[str, object]:
    bot, *opponents = study.players
    asked = {"games": len(results), "seed": str(seed), "level": study.level, "mode": study.mode, "bot": bot}
    contest = {"against": opponents[0], **standings(results)._asdict()} if opponents else {}
    return {**asked, **contest, **summarise(results)}


def _print_report(study: TetraswapStudy, seed: int, results: list[MatchResult]) -> None:
    games, figures = counted(len(results), f"{study.mode} game"), summarise(results)
    print(f"{games} from seed {seed}, level {study.level}, bot: {', against: '.join(study.players)}")
    if len(study.players) > 1:
        (wins, losses), draws = standings(results)
        print(f"Wins    {wins} to {losses}, with {counted(draws, 'draw')}")
    shortest, middle, longest = (clock(figures[f"{which}_seconds"]) for which in ("min", "median", "max"))
    print(f"Time    median {middle}, shortest {shortest}, longest {longest}")
    print(f"Score   median {figures['median_score']:,.0f}, best {figures['max_score']:,}")
    print(f"Shapes  median {figures['median_shapes']:,.0f}, longest chain {figures['longest_chain']}")
