"""Where pairs come from. A feed never looks at the board, so no player can delay or change a pair."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple, Protocol, Self

from msgspec import Struct

from parlour.rng import Generator
from parlour.tetraswap.board import COLOURS, Colour
from parlour.tetraswap.timing import TICKS_PER_SECOND, Timing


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


class TimedFeed(Struct, frozen=True):
    """A pair of random colours at every interval that the timing gives, for ever."""

    timing: Timing
    pair: Pair
    # When the pair is due, in ticks. It is kept as a fraction, since rounding would let the pace drift.
    due_exactly: Fraction
    state: int  # the state of the generator that chooses the colours

    @classmethod
    def start(cls, timing: Timing, state: int, at: Fraction = Fraction(0)) -> Self:
        """The feed whose first pair is due `at` that many ticks."""
        generator = Generator(state)
        return cls(timing, Pair(random_colours(generator), ceil(at)), at, generator.state)

    def rest(self) -> Self:
        """The feed from the next pair on, which follows by the interval in force when this one was due."""
        milliseconds = self.timing.interval(self.timing.stage(self.due_exactly))
        return self.start(self.timing, self.state, self.due_exactly + milliseconds * TICKS_PER_SECOND / 1000)


class ScriptedFeed(Struct, frozen=True):
    """Pairs written down beforehand, for a lesson."""

    pairs: tuple[Pair, ...]

    @property
    def pair(self) -> Pair:
        """The pair at the front."""
        return self.pairs[0]

    def rest(self) -> "ScriptedFeed | None":
        """The pairs still to come."""
        return ScriptedFeed(self.pairs[1:]) if self.pairs[1:] else None
