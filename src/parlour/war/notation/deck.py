"""From written cards to a deal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from parlour.language import tr, tr_count, translatable
from parlour.war.cards import Card, Suit, rank_name
from parlour.war.deal import Deal, DeckError
from parlour.war.notation.hands import Hand, WrittenCards, find_cards
from parlour.war.notation.line import Word

_NOT_HANDS = translatable("these lines are dealt as one deck: to give each player a hand, write Name: cards")


class Reading(NamedTuple):
    """A deal, and the title that was skipped to reach its cards."""

    deal: Deal
    title: str | None


def parse_deck(text: str, players: int | None = None) -> Deal:
    """Read cards and deal them to `players` (two by default), or read lines of the form `Name: cards`.

    Raises `DeckError`, with the place and the cause, for anything else.
    """
    return read_deck(text, players).deal


def read_deck(text: str, players: int | None = None, seed: int = 0) -> Reading:
    """As `parse_deck`, with the seed for shuffled pickups, and with the title."""
    written = find_cards(text)
    notes = _title_notes([written])
    if len(written.hands) > 1:
        return Reading(_deal(written.hands, players, seed, notes), written.title)
    name, words = written.hands[0]
    if name is not None:
        raise DeckError(tr("'{name}:' starts the only hand: name two to four players, or none", name=name))
    if not words:
        raise DeckError(tr("there are no cards"))
    cards = _cards(words)
    deal = Deal.from_deck([cards[word] for word in words], 2 if players is None else players, seed)
    if len({word.line for word in words}) == len(deal.hands) < len(words):
        notes += (tr(_NOT_HANDS),)
    return Reading(replace(deal, notes=notes), written.title)


def deal_hands(pages: Sequence[WrittenCards], players: int | None = None, seed: int = 0) -> Deal:
    """A deal of hands that were read one by one, with `read_hand`."""
    hands = [
        Hand(hand.name, [word._replace(place=f"hand {number}, {word.place}") for word in hand.words])
        for number, page in enumerate(pages, start=1)
        for hand in page.hands
    ]
    return _deal(hands, players, seed, _title_notes(pages))


def _title_notes(texts: Sequence[WrittenCards]) -> tuple[str, ...]:
    return tuple(tr("skipped the title '{title}'", title=title) for _, title in texts if title)


def _deal(hands: list[Hand], players: int | None, seed: int, notes: tuple[str, ...]) -> Deal:
    """Give each player their hand. All the hands come from one deck, so no card may be in two."""
    if players is not None and players != len(hands):
        cause = tr_count(
            "{count} player is asked for, but there are hands for {number}",
            "{count} players are asked for, but there are hands for {number}",
            players,
            number=len(hands),
        )
        raise DeckError(cause)
    cards = _cards([word for hand in hands for word in hand.words])
    packs = tuple(tuple(cards[word] for word in hand.words) for hand in hands)
    names = tuple(hand.name or "" for hand in hands)
    return Deal(packs, seed, names if any(names) else (), notes=notes)


def _cards(words: list[Word]) -> dict[Word, Card]:
    """The card that each word stands for.

    Full cards claim their suits first, so that a bare rank never takes one that is written later.
    """
    claims: dict[Card, Word] = {}
    for word in sorted(words, key=lambda word: word.suit is None):
        assert word.rank, "words without a rank are refused when their line is read"
        cards = [Card(word.rank, suit) for suit in Suit if word.suit in (suit, None)]
        if free := [card for card in cards if card not in claims]:
            claims[free[0]] = word
        elif word.suit:
            # Translators: {card} is like "ace of spades", and {place} like "line 2, word 5".
            cause = translatable("{word} is given twice: the {card} is already at {place}")
            raise word.refusal(cause, card=cards[0].name, place=claims[cards[0]].place)
        else:
            # Translators: {rank} is like "queen". "…a fifth card of its rank ({rank})" avoids its gender.
            cause = translatable("{word} would be a fifth {rank}, and a deck has four")
            raise word.refusal(cause, rank=rank_name(word.rank))
    return {word: card for card, word in claims.items()}
