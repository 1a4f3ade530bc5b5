"""Measures whether looking pays in classic: `python -m benchmarks.run [--seed N] [--games N]`.

The games are decided by their seeds, so the figures are the same on every machine.
"""

import argparse
from copy import copy
from functools import partial
from statistics import median

from benchmarks.blind_players import possible_swaps
from parlour.rng import Generator
from parlour.simulate.pool import all_cores, in_order
from parlour.tetraswap.commands import DIRECTIONS, Key, direction_towards, neighbour
from parlour.tetraswap.events import Cleared
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.search.skills import SKILLS
from parlour.tetraswap.search.suggestion import good_swap
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.words import clock


class Blind:
    """Jumps to a random swap at some rate. A `thrifty` one rests on a run until the well is half full."""

    def __init__(self, seed, rate, thrifty=False):
        self.chance, self.rate, self.thrifty = Generator(seed), rate, thrifty

    def commands(self, well):
        """The commands for the coming tick."""
        if not is_due(well, self.rate) or (
            self.thrifty and well.run > 1 and not well.spare_swaps and load(well) < 56
        ):
            return []
        swaps = possible_swaps(well)
        cell, direction = swaps[self.chance.below(len(swaps))] if swaps else (None, None)
        return [cell, Key.SELECT, direction] if cell else []


class Masher:
    """Presses the quick swap keys at random, at some rate, and so walks one element about the pile."""

    def __init__(self, seed, rate):
        self.chance, self.rate = Generator(seed), rate

    def commands(self, well):
        """The commands for the coming tick."""
        if not is_due(well, self.rate):
            return []
        if well.obstacle(well.cursor) == "empty":
            return [Key.DOWN]
        return [Key.SELECT, list(DIRECTIONS)[self.chance.below(len(DIRECTIONS))]]


class Looking:
    """Every so many seconds, makes any swap that clears, or else those that the gentle mode would mark."""

    def __init__(self, seed, seconds):
        self.ticks = seconds * TICKS_PER_SECOND

    def commands(self, well):
        """The commands for the coming tick, which are worked out as they are applied."""
        for _ in range(3 if well.ticks % self.ticks == 0 else 0):
            if not well.clearing and (swap := any_clear(well) or good_swap(well)):
                yield from (swap[0], Key.SELECT, direction_towards(*swap))


def any_clear(well):
    """The first swap that clears, from the left, with no thought for chains."""
    for cell, way in possible_swaps(well):
        trial = copy(well)
        if any(isinstance(event, Cleared) for key in (cell, Key.SELECT, way) for event in trial.apply(key)):
            return cell, neighbour(cell, way)
    return None


def is_due(well, rate):
    """Whether something that happens so many times a second happens in this tick."""
    return well.ticks * rate // TICKS_PER_SECOND != (well.ticks - 1) * rate // TICKS_PER_SECOND


def load(well):
    """The elements in a well."""
    return sum(map(len, well.stack.columns))


def hard_bot(seed, **style):
    """The hard bot, with another style."""
    hard = SKILLS["hard"]
    return Bot(hard._replace(style=hard.style._replace(**style)))


PLAYERS = {
    "8 blind swaps a second, by the keys": partial(Masher, rate=8),
    "15 blind swaps a second, by the keys": partial(Masher, rate=15),
    "8 blind swaps a second, anywhere": partial(Blind, rate=8),
    "The same, resting on a run": partial(Blind, rate=8, thrifty=True),
    "A clear every 9 s": partial(Looking, seconds=9),
    "A clear every 3 s": partial(Looking, seconds=3),
    **{name: lambda seed, name=name: Bot(SKILLS[name]) for name in ("easy", "normal", "hard")},
    "hard, without seeking chains": partial(hard_bot, link=0, patience=0),
}


def play(name, seed):
    """One game's tally."""
    match, player = start_match(timed_setup("classic", seed)), PLAYERS[name](seed)
    while not match.over:
        for command in player.commands(match.wells[0]):
            match.apply(0, command)
        match.tick()
    return match.wells[0].tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=5000)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--only", default="", help="the players that have this in their name")
    options = parser.parse_args()
    print("| Player | Median score | Without the run | Median game |\n|---|---|---|---|")
    for name in (name for name in PLAYERS if options.only in name):
        tallies = list(
            in_order(partial(play, name), range(options.seed, options.seed + options.games), all_cores())
        )
        plain = median(tally.score - tally.run_bonus for tally in tallies)
        score, seconds = median(tally.score for tally in tallies), median(tally.seconds for tally in tallies)
        print(f"| {name} | {score:,.0f} | {plain:,.0f} | {clock(seconds)} |", flush=True)
