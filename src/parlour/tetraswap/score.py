"""A player's score, and what it is made of."""

from typing import NamedTuple

from parlour.tetraswap.board import SHAPE_POINTS
from parlour.tetraswap.timing import TICKS_PER_SECOND

POINTS_PER_SECOND = 10


class Tally(NamedTuple):
    """What a player has achieved so far."""

    ticks: int = 0
    shapes: int = 0
    chain_bonus: int = 0
    longest_chain: int = 0
    run_bonus: int = 0  # what the run has added to the shapes and the chains

    @property
    def seconds(self) -> int:
        """Full seconds of play."""
        return self.ticks // TICKS_PER_SECOND

    @property
    def shape_points(self) -> int:
        """The part of the score that the shapes earned, before any chain bonus."""
        return self.shapes * SHAPE_POINTS

    @property
    def time_points(self) -> int:
        """The part of the score that surviving earned."""
        return self.seconds * POINTS_PER_SECOND

    @property
    def score(self) -> int:
        """Shapes, both bonuses and time together."""
        return self.shape_points + self.chain_bonus + self.run_bonus + self.time_points
