"""The few figures of a game that a player can act on."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from parlour.tetraswap.score import Tally


class GameFigures(Struct, frozen=True):
    """What one player did in one game, or in several added together."""

    seconds: int = 0
    score: int = 0
    shapes: int = 0
    swaps: int = 0
    chain_bonus: int = 0
    run_bonus: int = 0

    @classmethod
    def of(cls, tally: Tally, swaps: int = 0) -> Self:
        """The figures of a player who reached a tally. Only playing the game again can tell its `swaps`."""
        return cls(tally.seconds, tally.score, tally.shapes, swaps, tally.chain_bonus, tally.run_bonus)

    @classmethod
    def total(cls, games: Sequence[Self]) -> Self:
        """Several games as one. Its rates are their averages, with each game counting by its length."""
        return cls(*(sum(getattr(game, name) for game in games) for name in cls.__struct_fields__))

    @property
    def swaps_per_shape(self) -> float | None:
        """How many swaps a shape took. None if there was no shape."""
        return self.swaps / self.shapes if self.shapes else None

    @property
    def chain_share(self) -> float | None:
        """The share of the score, from 0 to 1, that was chain bonus, the run aside. None for no score."""
        plain_score = self.score - self.run_bonus
        return self.chain_bonus / plain_score if plain_score else None

    @property
    def shapes_per_minute(self) -> float | None:
        """The pace of clearing. None if the game lasted under a second."""
        return 60 * self.shapes / self.seconds if self.seconds else None
