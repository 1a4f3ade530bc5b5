"""The table of modes. All other code learns what a mode is like from its row here."""

from typing import NamedTuple

from parlour.tetraswap.board import Board
from parlour.tetraswap.feed import ScriptedFeed, TimedFeed
from parlour.tetraswap.match import Match
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.setup import Setup, opening_board, streams
from parlour.tetraswap.timing import TICKS_PER_SECOND, Timing
from parlour.tetraswap.versus.extra_pairs import ExtraPairsMatch


class Ruleset(NamedTuple):
    """One version of a mode's rules: its numbers, and the kind of match that plays them and ends the game."""

    timing: Timing = Timing()
    match: type[Match] = Match


class Mode(NamedTuple):
    """A way to play Tetraswap."""

    title: str
    blurb: str
    # Version 1 comes first, and new games get the last. A released one never changes: add another.
    rulesets: tuple[Ruleset, ...] = (Ruleset(),)
    seats: int = 1
    timed: bool = True  # True if pairs come by the clock, and False if they come from the set-up's script
    ranked: bool = False  # True if it has high scores
    takes_board: bool = True  # True if a player can give the board to start from


MODES = {
    "classic": Mode("Classic", "Swap to join four, as pairs fall ever faster.", ranked=True),
    "rush": Mode(
        "Rush",
        "The classic game, from its speed at six minutes.",
        (Ruleset(Timing(head_start=3)),),
        ranked=True,
    ),
    "versus": Mode(
        "Versus",
        "Chains send pairs to the other board.",
        (Ruleset(Timing(speed_up_ticks=60 * TICKS_PER_SECOND), ExtraPairsMatch),),
        seats=2,
    ),
    "puzzle": Mode("Puzzles", "No clock. Empty the board in a few swaps.", timed=False),
    "tutorial": Mode("Tutorial", "Learn it by doing it, in about a minute.", timed=False, takes_board=False),
}
RANKED_MODES = [name for name, mode in MODES.items() if mode.ranked]


def timed_setup(
    mode: str,
    seed: int,
    level: int = 1,
    players: tuple[str, ...] = (HUMAN,),
    board: Board | None = None,
    chosen: bool = False,
) -> Setup:
    """A new game by a timed mode's latest rules. Raises `BoardError` if `board` does not fit."""
    rulesets = MODES[mode].rulesets
    timing = rulesets[-1].timing
    opening = board.placed_in(timing.width, timing.height) if board else opening_board(timing, seed, level)
    chosen = chosen or board is not None
    return Setup(mode, timing, seed, opening, players, level, chosen, rules_version=len(rulesets))


def check_setup(setup: Setup) -> None:
    """Raise `ValueError` unless a set-up suits its mode."""
    mode, board = MODES[setup.mode], setup.board
    if len(setup.players) != mode.seats:
        raise ValueError(f"the number of players in {setup.mode} is {mode.seats}")
    if mode.timed and (board.width, board.height) != (setup.timing.width, setup.timing.height):
        raise ValueError("the board is not of the size that the rules give")


def ruleset_of(setup: Setup) -> Ruleset:
    """The version of its mode's rules that a set-up names."""
    return MODES[setup.mode].rulesets[setup.rules_version - 1]


def start_match(setup: Setup) -> Match:
    """The match of a set-up, before its first tick."""
    check_setup(setup)
    if MODES[setup.mode].timed:
        return ruleset_of(setup).match(setup, TimedFeed.start(setup.timing, streams(setup.seed).colours))
    return ruleset_of(setup).match(setup, ScriptedFeed(setup.script) if setup.script else None)


def is_standard(setup: Setup) -> bool:
    """Whether a set-up has its mode's own timing. A recording can carry any other."""
    return setup.timing == ruleset_of(setup).timing


def is_ranked(setup: Setup) -> bool:
    """Whether a game counts for the high scores: a person's, on standard rules and left to chance."""
    return MODES[setup.mode].ranked and setup.players == (HUMAN,) and is_standard(setup) and not setup.chosen
