"""Everything that is decided before a match begins, the opening board included."""

import re
from typing import NamedTuple

from msgspec import Struct

from parlour.rng import Generator, check_seed
from parlour.tetraswap.board import COLOURS, Board, Cell, Colour, groups
from parlour.tetraswap.feed import Pair
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.timing import Timing

LEVELS = range(1, 6)
DATE = re.compile(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])")


class Setup(Struct, frozen=True):
    """With the players' commands, this decides a whole match. Every player starts on `board`."""

    mode: str  # a key of `modes.MODES`
    timing: Timing
    seed: int
    board: Board
    players: tuple[str, ...] = (HUMAN,)  # for each seat, a key of `players.PLAYERS`
    level: int = 1
    chosen: bool = False  # True if the seed or the board was given, so the game could have been practised
    script: tuple[Pair, ...] = ()  # An untimed mode gets these pairs and no others.
    # A mode's rules may change in a later release. A match always plays by the version that it was
    # set up with, and a recording stores it, which is how old recordings stay exact.
    rules_version: int = 1
    carry: bool = False  # True if a drag could carry an element over several cells. It is ranked apart.
    daily: str | None = None  # the date, such as "2026-03-14", if this is that day's game for everyone
    head_start: int = 0  # in versus, steps of help for the first seat, or below zero for the second

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if self.level not in LEVELS:
            raise ValueError(f"a level is from {LEVELS[0]} to {LEVELS[-1]}")


def check_date(date: str) -> None:
    """Raise `ValueError` unless a text can name a daily game."""
    if not DATE.fullmatch(date):
        raise ValueError("a date is written as 2026-03-14")


class Streams(NamedTuple):
    """A generator state for each use of chance, so that a seed brings the same colours however one plays."""

    opening: int
    colours: int
    places: int
    attacks: int
    bots: int


def streams(seed: int) -> Streams:
    """Split a seed into its streams."""
    root = Generator(seed)
    return Streams(*(root.next() for _ in Streams._fields))


def opening_rows(level: int) -> int:
    """How many rows are filled at the start: 3 on level 1, up to 7 on level 5."""
    return level + 2


def opening_board(timing: Timing, seed: int, level: int) -> Board:
    """The level's rows filled at random, with no ready-made group."""
    generator = Generator(streams(seed).opening)
    columns: list[list[Colour]] = [[] for _ in range(timing.width)]
    for row in range(opening_rows(level)):
        for column, tower in enumerate(columns):
            # Try colours in this cell until one completes no group. The cell has two neighbours at
            # most so far, so three of the five colours are always safe.
            for colour in generator.shuffled(COLOURS):
                tower[row:] = [colour]
                if not groups(columns, [Cell(column, row)]):
                    break
    return Board(tuple(map(tuple, columns)), timing.height)
