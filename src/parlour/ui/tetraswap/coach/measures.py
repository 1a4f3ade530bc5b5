"""The figures that the coach follows from game to game."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.tetraswap.review.figures import GameFigures
from parlour.words import clock

UNKNOWN = "–"
# Falling pairs make some shapes by themselves. So a player who hardly swaps would seem the most sparing.
FEWEST_SWAPS = 10


class Measure(NamedTuple):
    """A kind of figure: its name, how to get it from a game, and how to write it."""

    label: str
    of: Callable[[GameFigures], float | None]  # None if the game does not tell
    as_text: Callable[[float], str]
    best: Callable[..., float] = max  # `min` if less is better

    def text(self, value: float | None) -> str:
        """A value as it is shown."""
        return UNKNOWN if value is None else self.as_text(value)


def _swaps_per_shape(game: GameFigures) -> float | None:
    return game.swaps_per_shape if game.swaps >= FEWEST_SWAPS else None


SCORE = Measure("Score", lambda game: game.score, "{:,.0f}".format)
TIME = Measure("Time survived", lambda game: game.seconds, clock)
SWAPS = Measure("Swaps for each shape", _swaps_per_shape, "{:.1f}".format, best=min)
CHAINS = Measure("Points from chains", lambda game: game.chain_share, "{:.0%}".format)
PACE = Measure("Shapes a minute", lambda game: game.shapes_per_minute, "{:.1f}".format)
