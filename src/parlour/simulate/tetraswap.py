"""Games of Tetraswap played by a bot, or by nobody, to measure how long they last."""

from collections.abc import Generator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from parlour.simulate.pool import in_order
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.score import Tally
from parlour.tetraswap.search.bot import Bot


class TetraswapStudy(NamedTuple):
    """What every game of a run has in common."""

    mode: str
    level: int
    strength: str | None  # None leaves the board untouched


def play(study: TetraswapStudy, seed: int) -> Tally:
    """Play one game to its end. It is the game that the window shows for that seed and bot."""
    match = start_match(timed_setup(study.mode, seed, study.level))
    (well,) = match.wells
    bot = Bot(study.strength) if study.strength else None
    while not match.over:
        for command in bot.commands(well) if bot else ():
            match.apply(0, command)
        match.tick()
    return well.tally


def run(study: TetraswapStudy, seeds: range, jobs: int) -> Generator[Tally, None, None]:
    """Each seed's game, in order, played on up to `jobs` cores."""
    workers = len(seeds[:jobs])  # no more than there are games, whose number may be too large for `len`
    return in_order(partial(play, study), seeds, workers)


def summarise(tallies: Sequence[Tally]) -> dict[str, float]:
    """The figures of one game or more, by the names that they have in JSON."""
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
