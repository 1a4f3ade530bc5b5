"""The table of modes. All other code learns what a mode is like from its row here."""

from typing import NamedTuple

from msgspec.structs import replace

from parlour.language import translatable
from parlour.tetraswap.blitz import BlitzMatch
from parlour.tetraswap.board import Board, BoardError
from parlour.tetraswap.feed import ScriptedFeed, TimedFeed
from parlour.tetraswap.match import Match
from parlour.tetraswap.meter import MeteredWell
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.run import RunMatch
from parlour.tetraswap.setup import Setup, check_date, opening_board, streams
from parlour.tetraswap.timing import TICKS_PER_SECOND, Timing
from parlour.tetraswap.versus.extra_pairs import ExtraPairsMatch
from parlour.tetraswap.versus.head_start import HEAD_STARTS
from parlour.tetraswap.versus.match import VersusMatch
from parlour.tetraswap.versus.practice import PracticeMatch
from parlour.tetraswap.versus.stones import StoneMatch, StoneWell

NEVER = 60 * 60 * TICKS_PER_SECOND  # No game lasts an hour.


class Ruleset(NamedTuple):
    """One version of a mode's rules: its numbers, and the kind of match that plays them and ends the game."""

    timing: Timing = Timing()
    match: type[Match] = Match
    varied_bots: bool = False  # True if a bot's play depends on its seat and the seed

    @property
    def stones(self) -> bool:
        """Whether its wells can hold stones."""
        return issubclass(self.match.well_type, StoneWell)

    @property
    def metered(self) -> bool:
        """Whether its wells have the swap meter."""
        return issubclass(self.match.well_type, MeteredWell)

    @property
    def has_run(self) -> bool:
        """Whether its score has the run."""
        return issubclass(self.match, RunMatch)

    @property
    def time_limit(self) -> int | None:
        """After how many ticks its match ends, if any. With a limit the pace is even, and no well is lost."""
        return self.match.time_limit if issubclass(self.match, BlitzMatch) else None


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
    level: int | None = None  # the level of every game, if the player has no choice
    suggests: bool = False  # True if a good swap is marked for a player who has been idle for a while


MODES = {
    "classic": Mode(
        translatable("Classic"),
        translatable("Swap to join four, as pairs fall ever faster."),
        (Ruleset(), Ruleset(match=RunMatch)),
        ranked=True,
    ),
    "gentle": Mode(
        # Translators: the name of a mode, as are Classic, Rush, Blitz and Versus.
        translatable("Gentle"),
        translatable("A slow start, and a good swap is marked if you wait."),
        (Ruleset(Timing(interval_ms=5000, pair_speed=3), RunMatch),),
        ranked=True,
        suggests=True,
    ),
    "rush": Mode(
        translatable("Rush"),
        translatable("The classic game, but fast from the start."),
        (Ruleset(Timing(first_stage=3)), Ruleset(Timing(first_stage=3), RunMatch)),
        ranked=True,
    ),
    "blitz": Mode(
        translatable("Blitz"),
        translatable("Two minutes, for score. Make every swap count."),
        (Ruleset(Timing(speed_up_ticks=NEVER, pair_speed=12), BlitzMatch),),
        ranked=True,
        level=5,
    ),
    "versus": Mode(
        translatable("Versus"),
        translatable("Against the bots. Your chains drop stones on them."),
        (
            Ruleset(Timing(speed_up_ticks=60 * TICKS_PER_SECOND), ExtraPairsMatch),
            Ruleset(
                Timing(interval_ms=2400, speed_up_ticks=24 * TICKS_PER_SECOND), VersusMatch, varied_bots=True
            ),
        ),
        seats=2,
    ),
    "puzzle": Mode(
        translatable("Puzzles"),
        translatable("No clock. Empty the board in a few swaps."),
        (Ruleset(match=StoneMatch),),
        timed=False,
    ),
    "tutorial": Mode(
        translatable("Tutorial"),
        translatable("Learn it by doing it, in about a minute."),
        # A lesson names the rules that it teaches: the first are classic's, and the second are versus's.
        (Ruleset(), Ruleset(match=PracticeMatch)),
        timed=False,
        takes_board=False,
    ),
}
RANKED_MODES = [name for name, mode in MODES.items() if mode.ranked]
MAIN_MODE = "classic"
GENTLE_MODE = "gentle"
VERSUS_MODE = "versus"
DAILY_MODE = "blitz"


def timed_setup(
    mode: str,
    seed: int,
    level: int = 1,
    players: tuple[str, ...] = (HUMAN,),
    board: Board | None = None,
    chosen: bool = False,
    *,
    carry: bool = False,
    head_start: int = 0,
) -> Setup:
    """A new game by a timed mode's latest rules. Raises `BoardError` if `board` does not suit them."""
    rulesets, level = MODES[mode].rulesets, MODES[mode].level or level
    timing = rulesets[-1].timing
    opening = board.placed_in(timing.width, timing.height) if board else opening_board(timing, seed, level)
    chosen = chosen or board is not None
    setup = Setup(
        mode,
        timing,
        seed,
        opening,
        players,
        level,
        chosen,
        rules_version=len(rulesets),
        carry=carry,
        head_start=head_start,
    )
    _check_stones(setup)
    return setup


def daily_setup(date: str, players: tuple[str, ...] = (HUMAN,), *, carry: bool = False) -> Setup:
    """The game that everyone gets on a date such as "2026-03-14". Its seed is the date's digits."""
    check_date(date)
    setup = timed_setup(DAILY_MODE, int(date.replace("-", "")), players=players, carry=carry)
    return replace(setup, daily=date)


def check_setup(setup: Setup) -> None:
    """Raise `ValueError` unless a set-up suits its mode."""
    mode, board = MODES[setup.mode], setup.board
    if len(setup.players) != mode.seats:
        raise ValueError(f"the number of players in {setup.mode} is {mode.seats}")
    if mode.timed and (board.width, board.height) != (setup.timing.width, setup.timing.height):
        raise ValueError("the board is not of the size that the rules give")
    if setup.daily is not None and setup != daily_setup(setup.daily, setup.players, carry=setup.carry):
        raise ValueError(f"it is not the daily game of {setup.daily}")
    if setup.head_start not in HEAD_STARTS:
        raise ValueError(f"a head start is from {HEAD_STARTS[0]} to {HEAD_STARTS[-1]}")
    if setup.head_start and not issubclass(ruleset_of(setup).match, VersusMatch):
        raise ValueError("a head start is only for versus with stones")
    _check_stones(setup)


def _check_stones(setup: Setup) -> None:
    if setup.board.stones and not ruleset_of(setup).stones:
        raise BoardError(f"the board has stones (S), and {setup.mode} is played without them")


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
    by_chance = not (setup.chosen or setup.daily)
    return MODES[setup.mode].ranked and setup.players == (HUMAN,) and is_standard(setup) and by_chance


def is_daily(setup: Setup) -> bool:
    """Whether a game counts for the best score of its day: a person's daily game."""
    return setup.daily is not None and setup.players == (HUMAN,)


def is_scored(setup: Setup) -> bool:
    """Whether a game's score is kept, among the high scores or as its day's."""
    return is_ranked(setup) or is_daily(setup)
