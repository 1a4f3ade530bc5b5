"""From written cards to a deal."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.war.cards import RANK_NAMES, Card, Cards, Suit
from parlour.war.deal import Deal, DeckError
from parlour.war.notation.hands import Hand, ParsedText, read_page
from parlour.war.notation.line import Word


class Reading(NamedTuple):
    """A deal, and the title that was skipped to reach its cards."""

    deal: Deal
    title: str | None


def read_deck(text: str, players: int | None = None, seed: int = 0) -> Reading:
    """As `parlour.war.parse_deck`, with the seed for shuffled pickups, and with the title."""
    hands, title = read_page(text)
    name, words = hands[0]
    if name is None:
        if not words:
            raise DeckError("there are no cards")
        return Reading(Deal.from_deck(_cards(words), 2 if players is None else players, seed), title)
    if len(hands) == 1:
        raise DeckError(f"'{name}:' starts the only hand: name two to four players, or none")
    return Reading(_deal(hands, players, seed), title)


def deal_hands(pages: Sequence[ParsedText], players: int | None = None, seed: int = 0) -> Deal:
    """A deal of hands that were read one by one, with `read_hand`."""
    hands = [
        Hand(hand.name, [word._replace(place=f"hand {number}, {word.place}") for word in hand.words])
        for number, page in enumerate(pages, start=1)
        for hand in page.hands
    ]
    return _deal(hands, players, seed)


def _deal(hands: list[Hand], players: int | None, seed: int) -> Deal:
    if players not in (None, len(hands)):
        raise DeckError(f"{players} players are asked for, but there are hands for {len(hands)}")
    cards = iter(_cards([word for hand in hands for word in hand.words]))
    packs = tuple(tuple(next(cards) for _ in hand.words) for hand in hands)
    names = tuple(hand.name or "" for hand in hands)
    return Deal(packs, seed, names if any(names) else ())


def _cards(words: list[Word]) -> Cards:
    """Full cards claim their suits first, so that a bare rank never takes one that is written later."""
    claims: dict[Card, Word] = {}
    cards = {}
    for index, word in sorted(enumerate(words), key=lambda each: each[1].suit is None):
        cards[index] = card = _free_card(word, claims)
        claims[card] = word
    return tuple(cards[index] for index in range(len(words)))


def _free_card(word: Word, claims: dict[Card, Word]) -> Card:
    assert word.rank, "words without a rank are refused when their line is read"
    choices = [Card(word.rank, suit) for suit in Suit if word.suit in (None, suit)]
    if free := [card for card in choices if card not in claims]:
        return free[0]
    if word.suit:
        raise word.refusal(f"is given twice: the {choices[0].name} is already at {claims[choices[0]].place}")
    raise word.refusal(f"would be a fifth {RANK_NAMES[word.rank]}, and a deck has four")
