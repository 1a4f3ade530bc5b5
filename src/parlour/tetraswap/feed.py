"""Where pairs come from. A feed never looks at the board, so no player can delay or change a pair."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple, Protocol, Self

from msgspec import Struct

from parlour.rng import Generator
from parlour.tetraswap.board import COLOURS, Colour
from parlour.tetraswap.rules import TICKS_PER_SECOND, Rules


class Pair(NamedTuple):
    """Two elements, left or lower first, and the first tick on which they may enter."""

    colours: tuple[Colour, Colour]
    due: int
    column: int | None = None  # a script may choose the place; otherwise chance does


class Feed(Protocol):
    """A queue of pairs. It is immutable, so copies of a match can share it."""

    @property
    def pair(self) -> Pair:
        """The pair at the front."""

    def rest(self) -> "Feed | None":
        """The queue without its front pair, or None if that was the last."""


def random_colours(generator: Generator) -> tuple[Colour, Colour]:
    """The colours of one pair."""
    return COLOURS[generator.below(len(COLOURS))], COLOURS[generator.below(len(COLOURS))]


class Clock(Struct, frozen=True):
    """A random pair every X milliseconds, for ever."""

    rules: Rules
    pair: Pair
    exactly: Fraction  # when the pair is due, in ticks: rounding it would let the pace drift
    state: int  # of the stream of colours

    @classmethod
    def start(cls, rules: Rules, state: int, at: Fraction = Fraction(0)) -> Self:
        """The feed whose first pair is due `at` that many ticks."""
        generator = Generator(state)
        return cls(rules, Pair(random_colours(generator), ceil(at)), at, generator.state)

    def rest(self) -> Self:
        """The next pair follows by the X in force when this one was due."""
        milliseconds = self.rules.interval(self.rules.stage(self.exactly))
        return self.start(self.rules, self.state, self.exactly + milliseconds * TICKS_PER_SECOND / 1000)


class Script(Struct, frozen=True):
    """Pairs written down beforehand, for a lesson."""

    pairs: tuple[Pair, ...]

    @property
    def pair(self) -> Pair:
        """The pair at the front."""
        return self.pairs[0]

    def rest(self) -> "Script | None":
        """The pairs still to come."""
        return Script(self.pairs[1:]) if self.pairs[1:] else None
