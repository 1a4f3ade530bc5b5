"""What follows a timed game: the next round, a rematch, or the next opponent on the ladder."""

from itertools import pairwise

from parlour.entropy import Today, fresh_seed
from parlour.rng import MAX_SEED
from parlour.tetraswap.modes import VERSUS_MODE, daily_setup, timed_setup
from parlour.tetraswap.players import HUMAN, LADDER, Rung
from parlour.tetraswap.setup import Setup, opening_board
from parlour.tetraswap.versus.outcome import Series
from parlour.ui.destinations import Contest, race

LADDER_FIRST_TO = 2  # The menus play every versus to this many rounds.


def versus(opponent: str, level: int) -> Contest:
    """A series as the menus offer it: against a rung of the ladder, or a second person."""
    setup = timed_setup(VERSUS_MODE, fresh_seed(), level, (HUMAN, opponent))
    return Contest(setup, Series(LADDER_FIRST_TO), ladder=opponent != HUMAN)


def next_round(contest: Contest, setup: Setup, winner: int | None) -> Contest:
    """The contest after the round of `setup`. With a given seed, each round takes the next one."""
    return contest._replace(start=_similar_setup(setup, seed_step=1), series=contest.series.after(winner))


def rematch(contest: Contest, setup: Setup, today: Today) -> Contest:
    """The contest from its first round. A given seed or board is given again, but no past day."""
    if contest.ghost:
        return race(contest.ghost, today)
    if setup.daily and contest.late:
        return Contest(daily_setup(setup.daily, setup.players), late=True)
    if setup.daily:
        return Contest(daily_setup(today.daily, setup.players))
    start = _similar_setup(setup, seed_step=-len(contest.series.rounds))
    return contest._replace(start=start, series=Series(contest.series.first_to))


def rung_above(opponent: str) -> Rung | None:
    """The opponent that beating this one opens, if there is any."""
    return next((above for below, above in pairwise(LADDER) if below.key == opponent), None)


def _similar_setup(setup: Setup, seed_step: int) -> Setup:
    """Another game of the same kind, by its mode's latest rules."""
    given_board = None if setup.board == opening_board(setup.timing, setup.seed, setup.level) else setup.board
    seed = (setup.seed + seed_step) % (MAX_SEED + 1) if setup.chosen else fresh_seed()
    return timed_setup(
        setup.mode, seed, setup.level, setup.players, given_board, setup.chosen, head_start=setup.head_start
    )
