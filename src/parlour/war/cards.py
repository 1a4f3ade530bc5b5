"""The standard deck."""

from enum import IntEnum
from typing import NamedTuple

from parlour.language import tr, translatable

JACK = 11
QUEEN = 12
KING = 13
ACE = 14

# Translators: the thirteen ranks of cards, between commas, each as a noun with no article.
_RANKS = translatable("two,three,four,five,six,seven,eight,nine,ten,jack,queen,king,ace")
RANK_NAMES = dict(enumerate(_RANKS.split(","), start=2))  # in English, in which decks are written
RANK_SIGNS = {number: str(number) for number in range(2, JACK)} | {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Suit(IntEnum):
    """A suit. Its value counts only in a tie that nobody can add to."""

    SPADES = 4
    HEARTS = 3
    DIAMONDS = 2
    CLUBS = 1


_CARD_NAMES = {
    Suit.SPADES: translatable("{rank} of spades"),
    Suit.HEARTS: translatable("{rank} of hearts"),
    Suit.DIAMONDS: translatable("{rank} of diamonds"),
    Suit.CLUBS: translatable("{rank} of clubs"),
}


class Card(NamedTuple):
    """A card, written `AS` or `10H`. Cards compare by rank (2 to 14, the ace), then by suit."""

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_SIGNS[self.rank] + self.suit.name[0]

    @property
    def name(self) -> str:
        """The card in the player's language: `ace of spades`."""
        return tr(_CARD_NAMES[self.suit], rank=rank_name(self.rank))


Cards = tuple[Card, ...]

# Every deal number depends on this order.
DECK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in RANK_SIGNS)
CARDS_BY_SIGN = {str(card): card for card in DECK}  # such as `10H`


def rank_name(rank: int) -> str:
    """A rank in the player's language."""
    return tr(_RANKS).split(",")[rank - 2]
