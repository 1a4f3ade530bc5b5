"""The ways to spell a rank, a suit and a card, and what a misspelling was meant to be."""

import re
import unicodedata
from collections.abc import Container
from difflib import get_close_matches

from parlour.war.cards import ACE, DECK, RANK_NAMES, RANK_SIGNS, Suit

Meaning = tuple[int | None, Suit | None]  # a word may give only a rank, only a suit, or neither

_SUIT_SIGNS = {Suit.SPADES: "♠♤", Suit.HEARTS: "♥♡❤", Suit.DIAMONDS: "♦♢", Suit.CLUBS: "♣♧"}
_SIGNS = "".join(_SUIT_SIGNS.values())

_RANKS = {"1": ACE, "t": 10} | {
    spelling: rank
    for rank, sign in RANK_SIGNS.items()
    for spelling in (sign.lower(), str(rank), RANK_NAMES[rank])
}
_SUITS = {
    spelling.lower(): suit
    for suit, signs in _SUIT_SIGNS.items()
    for spelling in (suit.name, suit.name[:-1], suit.name[0], *signs)
}

_RANK = r"(?:1[0-4]|[0-9tjqka])"
_SUIT = rf"[shdc{_SIGNS}]"
_CARD = rf"(?P<rank>{_RANK})[-_]?(?P<suit>{_SUIT})"
_CARD_SUIT_FIRST = rf"(?P<suit>{_SUIT})[-_]?(?P<rank>{_RANK})"
_CARD_IN_WORDS = r"(?P<rank>[^\W_]+)[-_](?:of[-_])?(?P<suit>[^\W_]{4,})"
# Suit-first cards run together only with signs: with letters, `hack` would be two cards.
_RUN = rf"(?:{_RANK}{_SUIT}){{2,}}|(?:[{_SIGNS}]{_RANK}){{2,}}"
_SPOILT_RUN = rf"(?:{_RANK}{_SUIT}){{2}}.*|[tjqka]{{3,}}|.*[{_SIGNS}].*"

# Letters that are typed for digits, and Cyrillic ones that look Latin.
_LOOK_ALIKES = str.maketrans("oilаснктѕ", "011achkts")
_LONG_FORMS = [*RANK_NAMES.values(), *(suit.name.lower() for suit in Suit)]


def split_run(word: str) -> list[str]:
    """The cards in `AsKdTc`. Any other word stays whole."""
    if not re.fullmatch(_RUN, word.lower()):
        return [word]
    return re.findall(f"{_RANK}{_SUIT}" if word[0] not in _SIGNS else f"{_SUIT}{_RANK}", word, re.IGNORECASE)


def meaning(word: str) -> Meaning:
    """The rank and the suit that a word gives."""
    word = spelled_out(word)
    if card := re.fullmatch(_CARD, word) or re.fullmatch(_CARD_SUIT_FIRST, word):
        # A nought is a ten only beside a suit. Alone it is more likely the first row's number.
        return _RANKS.get(card["rank"], 10), _SUITS[card["suit"]]
    if (card := re.fullmatch(_CARD_IN_WORDS, word)) and card["rank"] in _RANKS and card["suit"] in _SUITS:
        return _RANKS[card["rank"]], _SUITS[card["suit"]]
    return _RANKS.get(word), _SUITS.get(word)


def spelled_out(word: str) -> str:
    """The word in lower case, or for a playing card character its name: `🂡` is `ace-of-spades`."""
    name = unicodedata.name(word, "") if len(word) == 1 else ""
    if name.startswith("PLAYING CARD "):
        word = name.removeprefix("PLAYING CARD ").replace(" ", "-")
    return word.lower()


def is_joker(word: str) -> bool:
    """Whether the word is a joker, in letters or as a picture."""
    return "joker" in spelled_out(word)


def is_spoilt_run(word: str) -> bool:
    """Whether a word that is no card looks like several run together: `AsKdTx`, `AKQJ`."""
    return bool(re.fullmatch(_SPOILT_RUN, word.lower()))


def nearest(word: str, taken: Container[Meaning] = ()) -> str | None:
    """The card, or the name of a rank or suit, that a word just misses. No `taken` card is offered."""
    word = word.lower()
    # A slip seldom hits the first letter, while `pack` and `night` differ from ranks only there.
    names = [name for name in _LONG_FORMS if name[0] == word[0]]
    if close := get_close_matches(word, names, n=1, cutoff=0.7):
        return close[0]
    word = word.translate(_LOOK_ALIKES).upper()
    # A look-alike is that very card, even if it is then given twice.
    cards = [str(card) for card in DECK if str(card) == word or (card.rank, card.suit) not in taken]
    return next(iter(get_close_matches(word, cards, n=1, cutoff=0.5)), None) if len(word) <= 3 else None
