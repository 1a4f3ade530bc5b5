"""The one source of chance: SplitMix64.

Deal numbers and recordings must mean the same on every machine and in every release. Python's
`random` makes no such promise, so the games own their generator.
"""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

Item = TypeVar("Item")

MAX_SEED = 2**64 - 1


class Generator(Struct):
    """A stream of numbers, wholly decided by `state`. A seed is the first state."""

    state: int

    def next(self) -> int:
        """The next 64 bits."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & MAX_SEED
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & MAX_SEED
        return bits ^ (bits >> 31)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        return ((self.next() >> 32) * limit) >> 32

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        """The items in a new order: Fisher and Yates's shuffle, from the last index down."""
        result = list(items)
        for here in range(len(result) - 1, 0, -1):
            there = self.below(here + 1)
            result[here], result[there] = result[there], result[here]
        return result


def check_seed(seed: int) -> None:
    """Raise `ValueError` unless `seed` fits the generator."""
    if not 0 <= seed <= MAX_SEED:
        raise ValueError(f"a seed is a number from 0 to {MAX_SEED}")
