"""Measures whether thinking wins in versus and blitz, and prints tables of the results.

    python -m benchmarks.balance [PART...] [--seed N] [--games N] [--jobs N]
    python -m benchmarks.balance --head-start N --pair BOT BOT [--pair BOT BOT]...

The games are decided by their seeds, so the counts are the same on every machine.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from benchmarks.blind_players import BLIND_PLAYERS
from parlour.simulate.pool import all_cores, in_order
from parlour.tetraswap.events import Swapped
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.players import BOTS, SCRIBBLER, STRENGTHS
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.search.seating import make_bot, seat_generator
from parlour.tetraswap.search.skills import SKILLS
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.head_start import HEAD_STARTS
from parlour.words import clock

LEVEL = 2
CHAINLESS = "hard without chain-seeking"  # It only keeps its well low, and so is also a way of stalling.


class Outcome(NamedTuple):
    """How one game ended. All but the first two are the first seat's figures."""

    winner: int | None
    ticks: int
    score: int
    swaps: int
    delayed: int  # the swaps for which it held an element while its meter was empty


def seat_player(setup: Setup, seat: int):
    """Whoever the set-up names for a seat, be it a bot of the game or a player of this benchmark."""
    name, generator = setup.players[seat], seat_generator(setup, seat)
    if name == CHAINLESS:
        hard = SKILLS["hard"]
        return Bot(hard._replace(style=hard.style._replace(link=0, patience=0)), generator)
    return BLIND_PLAYERS[name](generator) if name in BLIND_PLAYERS else make_bot(setup, seat)


def play(mode: str, names: tuple[str, ...], seed: int, head_start: int = 0) -> Outcome:
    """Play one game to its end."""
    setup = timed_setup(mode, seed, LEVEL, names, head_start=head_start)
    match, players = start_match(setup), [seat_player(setup, seat) for seat in range(len(names))]
    first, swaps, delayed = match.wells[0], 0, set()
    while not match.over:
        if first.selected and not first.swaps_left:
            delayed.add(swaps)
        for seat, player in enumerate(players):
            for command in player.commands(match.wells[seat]):
                happened = match.apply(seat, command)
                swaps += seat == 0 and any(isinstance(event, Swapped) for event in happened)
        match.tick()
    return Outcome(match.winner, match.ticks, first.tally.score, swaps, len(delayed))


def versus_row(games: list[Outcome]) -> Iterator[str]:
    """Wins, losses, draws, the median round, and the share of the first seat's swaps that had to wait."""
    winners = [game.winner for game in games]
    yield from (str(winners.count(winner)) for winner in (0, 1, None))
    yield clock(median(game.ticks for game in games) / TICKS_PER_SECOND)
    yield f"{sum(game.delayed for game in games) / sum(game.swaps for game in games):.1%}"


def blitz_row(games: list[Outcome]) -> Iterator[str]:
    """The median score, and the share of swaps that had to wait."""
    yield f"{median(game.score for game in games):,.0f}"
    yield f"{sum(game.delayed for game in games) / max(1, sum(game.swaps for game in games)):.1%}"


PARTS = {
    "thought": ("versus", [("easy", SCRIBBLER), ("hard", CHAINLESS), (BOTS[-1], "hard")], versus_row),
    "ladder": ("versus", [(upper, lower) for lower, upper in pairwise(BOTS)], versus_row),
    "equals": ("versus", [(bot, bot) for bot in BOTS], versus_row),
    "blind": ("versus", [("easy", name) for name in BLIND_PLAYERS], versus_row),
    "blitz": ("blitz", [(name,) for name in (*STRENGTHS, SCRIBBLER, *BLIND_PLAYERS)], blitz_row),
}


def main() -> None:
    """Print a row of a table for each pairing, as soon as it has been played."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; else all")
    parser.add_argument("--seed", type=int, default=0, help="the first seed; tune on 1000 and up")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=all_cores())
    parser.add_argument("--head-start", type=int, default=0, choices=HEAD_STARTS, help="for the first seat")
    parser.add_argument("--pair", nargs=2, action="append", choices=BOTS, help="play these, and no PART")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}")
    seeds = range(options.seed, options.seed + options.games)
    parts = {name: PARTS[name] for name in options.parts or PARTS}
    if options.pair:
        parts = {"pairs": ("versus", list(map(tuple, options.pair)), versus_row)}
    for part, (mode, pairings, row) in parts.items():
        print(part, flush=True)
        for names in pairings:
            play_seed = partial(play, mode, names, head_start=options.head_start)
            games = list(in_order(play_seed, seeds, options.jobs))
            print("|", " | ".join([*names, *row(games)]), "|", flush=True)


if __name__ == "__main__":
    main()
