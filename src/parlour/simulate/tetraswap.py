"""Games of Tetraswap played by bots, or by nobody, to measure how they end."""

from collections.abc import Generator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from parlour.simulate.pool import in_order
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.search.seating import make_bot

NOBODY = "none"  # As a player, this leaves the board untouched.


class TetraswapStudy(NamedTuple):
    """What every game of a run has in common."""

    mode: str
    level: int
    players: tuple[str, ...]  # for each seat: a bot's key, the scribbler's, or `NOBODY`


def play(study: TetraswapStudy, seed: int) -> MatchResult:
    """Play one game to its end. It is the game that the window shows for that seed and those bots."""
    setup = timed_setup(study.mode, seed, study.level, study.players)
    match = start_match(setup)
    bots = {seat: make_bot(setup, seat) for seat, player in enumerate(study.players) if player != NOBODY}
    while not match.over:
        for seat, bot in bots.items():
            for command in bot.commands(match.wells[seat]):
                match.apply(seat, command)
        match.tick()
    return match.result


def run(study: TetraswapStudy, seeds: range, jobs: int) -> Generator[MatchResult, None, None]:
    """Each seed's game, in order, played on up to `jobs` cores."""
    workers = len(seeds[:jobs])  # no more than there are games, whose number may be too large for `len`
    return in_order(partial(play, study), seeds, workers)


def summarise(results: Sequence[MatchResult]) -> dict[str, float]:
    """The first seat's figures over one game or more, by the names that they have in JSON."""
    tallies = [result.tallies[0] for result in results]
    seconds = [tally.seconds for tally in tallies]
    scores = [tally.score for tally in tallies]
    return {
        "min_seconds": min(seconds),
        "median_seconds": median(seconds),
        "max_seconds": max(seconds),
        "median_score": median(scores),
        "max_score": max(scores),
        "median_shapes": median(tally.shapes for tally in tallies),
        "longest_chain": max(tally.longest_chain for tally in tallies),
    }


class Standings(NamedTuple):
    """How some rounds of versus ended, by the names that the counts have in JSON."""

    wins: tuple[int, int]  # for each seat
    draws: int


def standings(results: Sequence[MatchResult]) -> Standings:
    """Count the wins and the draws."""
    winners = [result.winner for result in results]
    return Standings((winners.count(0), winners.count(1)), draws=winners.count(None))
