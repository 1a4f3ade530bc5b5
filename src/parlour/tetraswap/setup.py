"""Everything that is decided before a match begins."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from parlour.rng import Generator, check_seed
from parlour.tetraswap.board import COLOURS, Board, Cell, Colour, groups
from parlour.tetraswap.feed import Pair
from parlour.tetraswap.rules import TICKS_PER_SECOND, Rules

Mode = Literal["classic", "rush", "puzzle", "tutorial", "versus"]
Strength = Literal["easy", "normal", "hard"]
Player = Literal["human", Strength]

MODES: tuple[Mode, ...] = get_args(Mode)
STRENGTHS: tuple[Strength, ...] = get_args(Strength)
TIMED_MODES: tuple[Mode, ...] = ("classic", "rush", "versus")
RANKED_MODES: tuple[Mode, ...] = ("classic", "rush")
LEVELS = range(1, 6)


class Streams(NamedTuple):
    """A generator state for each use of chance, so that a seed brings the same colours however one plays."""

    opening: int
    colours: int
    places: int
    threats: int


def streams(seed: int) -> Streams:
    """Split a seed into its streams."""
    root = Generator(seed)
    return Streams(*(root.next() for _ in Streams._fields))


def standard_rules(mode: Mode) -> Rules:
    """A mode's own rules: the classic ones, but for the pace."""
    if mode == "rush":
        return Rules(head_start=3)  # the speed that the classic game reaches at 6:00
    if mode == "versus":
        return Rules(speed_up_ticks=60 * TICKS_PER_SECOND)  # or good players would last a quarter of an hour
    return Rules()


class Setup(Struct, frozen=True):
    """With the players' commands, this decides a whole match. Every player starts on `board`."""

    mode: Mode
    rules: Rules
    seed: int
    board: Board
    players: tuple[Player, ...] = ("human",)
    level: int = 1
    chosen: bool = False  # the seed or the board was given, so the game could have been practised
    script: tuple[Pair, ...] = ()  # the pairs of an untimed mode

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if len(self.players) != (2 if self.mode == "versus" else 1):
            raise ValueError("versus is for two players, and every other mode for one")
        if self.level not in LEVELS:
            raise ValueError(f"a level is from {LEVELS[0]} to {LEVELS[-1]}")
        if self.timed and (self.board.width, self.board.height) != (self.rules.width, self.rules.height):
            raise ValueError("the board is not of the size that the rules give")

    @property
    def timed(self) -> bool:
        """Whether pairs come by the clock."""
        return self.mode in TIMED_MODES

    @property
    def standard(self) -> bool:
        """Whether the rules are the mode's own."""
        return self.rules == standard_rules(self.mode)

    @property
    def ranked(self) -> bool:
        """Whether the game counts for the high scores: a person's, on standard rules and left to chance."""
        return self.mode in RANKED_MODES and self.players == ("human",) and self.standard and not self.chosen


def timed_setup(
    mode: Mode,
    seed: int,
    level: int = 1,
    players: tuple[Player, ...] = ("human",),
    board: Board | None = None,
    chosen: bool = False,
) -> Setup:
    """A classic, rush or versus match on standard rules. Raises `BoardError` if `board` does not fit."""
    rules = standard_rules(mode)
    opening = board.placed_in(rules.width, rules.height) if board else opening_board(rules, seed, level)
    return Setup(mode, rules, seed, opening, players, level, chosen or board is not None)


def opening_board(rules: Rules, seed: int, level: int) -> Board:
    """The lowest 3 (level 1) to 7 (level 5) rows filled at random, with no ready-made group."""
    generator = Generator(streams(seed).opening)
    columns: list[list[Colour]] = [[] for _ in range(rules.width)]
    for row in range(level + 2):
        for column, stack in enumerate(columns):
            # A new element has two neighbours at most, so three of the five colours are always safe.
            for colour in generator.shuffled(COLOURS):
                stack[row:] = [colour]
                if not groups(columns, [Cell(column, row)]):
                    break
    return Board(tuple(map(tuple, columns)), rules.height)
