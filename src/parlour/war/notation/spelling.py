"""The ways to spell a rank, a suit and a card, and what a misspelling was meant to be."""

import re
import unicodedata
from collections.abc import Container
from difflib import get_close_matches

from parlour.war.cards import ACE, DECK, JACK, RANK_NAMES, RANK_SIGNS, Suit

Meaning = tuple[int | None, Suit | None]  # a word may give only a rank, only a suit, or neither

_SUIT_SIGNS = {Suit.SPADES: "♠♤", Suit.HEARTS: "♥♡❤", Suit.DIAMONDS: "♦♢", Suit.CLUBS: "♣♧"}
_SIGNS = "".join(_SUIT_SIGNS.values())

_RANKS = {"1": ACE, "t": 10, "prince": JACK, "knave": JACK} | {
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
_ANY_RANK = "|".join(_RANKS)
_ANY_SUIT = "|".join(_SUITS)
# Words need a dash between them, or `kings` would be the king of spades.
_CARD_FORMS = [
    rf"(?P<rank>{_RANK})(?P<suit>{_SUIT})",
    rf"(?P<suit>{_SUIT})(?P<rank>{_RANK})",
    rf"(?P<rank>0|{_ANY_RANK})[-_](?:of[-_])?(?P<suit>{_ANY_SUIT})",
    rf"(?P<suit>{_ANY_SUIT})[-_](?P<rank>0|{_ANY_RANK})",
]
# Suit-first cards run together only with signs: with letters, `hack` would be two cards.
_RUN = rf"(?:{_RANK}{_SUIT}){{2,}}|(?:[{_SIGNS}]{_RANK}){{2,}}"
# What is no card, but was surely meant as one or several. A line that holds any of it is not a title.
MEANT_AS_CARDS = rf"""(?ix)
    joker | [{_SIGNS}\U0001f0a0-\U0001f0ff]
    | \b({_RANK}{_SUIT}){{2}} | (?<![\w-])[tjqka]{{3,}}(?![\w-])            # AsKdTx, AKQJ
    | (^\W*[^\W_]+|of)[\W_]+(spades|hearts|diamonds|clubs)                # Bube of Spades
    | ^\W*(spades|hearts|diamonds|clubs)[\W_]+\w+\W*$ | ^\W*\w+"?[,;\t]\W*[shdc]\W*$  # Spades Bube; Bube,S
"""

# Letters that are typed for digits, and Cyrillic ones that look Latin.
_LOOK_ALIKES = str.maketrans("oilаснктѕ", "011achkts")


def split_run(word: str) -> list[str]:
    """The cards in `AsKdTc`. Any other word stays whole."""
    if not re.fullmatch(_RUN, word.lower()):
        return [word]
    return re.findall(f"{_RANK}{_SUIT}" if word[0] not in _SIGNS else f"{_SUIT}{_RANK}", word, re.IGNORECASE)


def meaning(word: str) -> Meaning:
    """The rank and the suit that a word gives."""
    word = spelled_out(word)
    for form in _CARD_FORMS:
        if card := re.fullmatch(form, word):
            # A nought is a ten only beside a suit. Alone it is more likely the first row's number.
            return _RANKS.get(card["rank"], 10), _SUITS[card["suit"]]
    return _RANKS.get(word), _SUITS.get(word)


def spelled_out(word: str) -> str:
    """The word in lower case, or for a playing card character its name: `🂡` is `ace-of-spades`."""
    if len(word) == 1 and (name := unicodedata.name(word, "")).startswith("PLAYING CARD "):
        word = name.removeprefix("PLAYING CARD ").replace(" ", "-")
    return word.lower()


def nearest(word: str, taken: Container[Meaning] = ()) -> str | None:
    """The card, or the name of a rank or suit, that a word just misses. No `taken` card is offered."""
    word = word.lower()
    # A slip seldom hits the first letter, while `pack` and `night` differ from ranks only there.
    names: list[str] = [name for name in [*_RANKS, *_SUITS] if len(name) > 2 and name[0] == word[0]]
    if close := get_close_matches(word, names, n=1, cutoff=0.7):
        return close[0]
    word = word.translate(_LOOK_ALIKES).upper()
    # A look-alike is that very card, even if it is then given twice.
    cards = [str(card) for card in DECK if str(card) == word or (card.rank, card.suit) not in taken]
    return next(iter(get_close_matches(word, cards, n=1, cutoff=0.5)), None) if len(word) <= 3 else None
