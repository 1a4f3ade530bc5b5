"""From written cards to a deal."""

from dataclasses import replace

from parlour.war.cards import RANK_NAMES, Card, Suit
from parlour.war.deal import Deal, DeckError
from parlour.war.notation.hands import Hand, read_hands
from parlour.war.notation.line import Word


def parse_deck(text: str, players: int | None = None) -> Deal:
    """Read cards and deal them to `players` (two by default), or read lines of the form `Name: cards`.

    Raises `DeckError`, with the place and the cause, for anything else.
    """
    hands, notes = read_hands(text)
    name, words = hands[0]
    if len(hands) > 1:
        return deal_hands(hands, notes, players)
    if name is not None:
        raise DeckError(f"'{name}:' starts the only hand: name two to four players, or none")
    if not words:
        raise DeckError("there are no cards")
    cards = _cards(words)
    deal = Deal.from_deck([cards[word] for word in words], 2 if players is None else players)
    lines = {word.place.split(",")[0] for word in words}
    if len(lines) == len(deal.hands) < len(words):
        notes.append("these lines are dealt as one deck: to give each player a hand, write Name: cards")
    return replace(deal, notes=tuple(notes))


def deal_hands(hands: list[Hand], notes: list[str], players: int | None) -> Deal:
    """Give each player their hand. All the hands come from one deck, so no card may be in two."""
    if players not in (None, len(hands)):
        raise DeckError(f"{players} players are asked for, but there are hands for {len(hands)}")
    cards = _cards([word for hand in hands for word in hand.words])
    packs = tuple(tuple(cards[word] for word in hand.words) for hand in hands)
    names = tuple(hand.name or "" for hand in hands)
    return Deal(packs, names=names if any(names) else (), notes=tuple(notes))


def _cards(words: list[Word]) -> dict[Word, Card]:
    """The card that each word stands for.

    Full cards claim their suits first, so that a bare rank never takes one that is written later.
    """
    claims: dict[Card, Word] = {}
    for word in sorted(words, key=lambda word: word.suit is None):
        claims[_free_card(word, claims)] = word
    return {word: card for card, word in claims.items()}


def _free_card(word: Word, claims: dict[Card, Word]) -> Card:
    assert word.rank, "words without a rank are refused when their line is read"
    for suit in [word.suit] if word.suit else Suit:
        if (card := Card(word.rank, suit)) not in claims:
            return card
    if word.suit:
        raise word.refusal(f"is given twice: the {card.name} is already at {claims[card].place}")
    raise word.refusal(f"would be a fifth {RANK_NAMES[word.rank]}, and a deck has four")
