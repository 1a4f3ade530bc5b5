"""The standard deck."""

from enum import IntEnum
from typing import NamedTuple

JACK = 11
QUEEN = 12
KING = 13
ACE = 14

_NUMBER_NAMES = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANK_NAMES = dict(enumerate([*_NUMBER_NAMES, "jack", "queen", "king", "ace"], start=2))
RANK_SIGNS = {number: str(number) for number in range(2, JACK)} | {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Suit(IntEnum):
    """A suit. Its value counts only in a tie that nobody can add to."""

    SPADES = 4
    HEARTS = 3
    DIAMONDS = 2
    CLUBS = 1


class Card(NamedTuple):
    """A card, written `AS` or `10H`. Cards compare by rank (2 to 14, the ace), then by suit."""

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_SIGNS[self.rank] + self.suit.name[0]

    @property
    def name(self) -> str:
        """The card in words: `ace of spades`."""
        return f"{RANK_NAMES[self.rank]} of {self.suit.name.lower()}"


Cards = tuple[Card, ...]

# Every deal number depends on this order.
DECK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in RANK_SIGNS)
CARDS_BY_SIGN = {str(card): card for card in DECK}  # such as `10H`
