"""The figures that the coach follows from game to game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from parlour.language import number, percent, translatable
from parlour.tetraswap.review.figures import GameFigures
from parlour.words import clock

UNKNOWN = "–"


class Measure(NamedTuple):
    """A kind of figure: its name, how to get it from a game, and how to write it. More is better."""

    label: str
    of: Callable[[GameFigures], float | None]  # None if the game does not tell
    as_text: Callable[[float], str]

    def text(self, value: float | None) -> str:
        """A value as it is shown."""
        return UNKNOWN if value is None else self.as_text(value)


SCORE = Measure(translatable("Score"), lambda game: game.score, number)
TIME = Measure(translatable("Time survived"), lambda game: game.seconds, clock)
CHAINS = Measure(translatable("Points from chains"), lambda game: game.chain_share, percent)
PACE = Measure(
    translatable("Shapes a minute"), lambda game: game.shapes_per_minute, partial(number, decimals=1)
)
