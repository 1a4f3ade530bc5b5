"""Which of the built-in pictures a file of the player's stands for, going by the file's name."""

import re

from parlour.war.cards import Card
from parlour.war.notation.line import Line, Word, join_suits

_BETWEEN_WORDS = r"[\W_]+|(?<=[a-z])(?=[A-Z][a-z])"
# A card's rank may be joined to a word: `cardHeartsA`, `cardClubs10`, `10clubs`.
_BESIDE_A_RANK = r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z]{3})(?=[0-9])|(?<=[0-9])(?=[A-Za-z]{3})"
_PADDING_ZERO = r"(?<![0-9])0(?=[1-9])"  # as in `clubs_02`


def picture_name(stem: str, names: list[str]) -> str | None:
    """The one picture that a file's name, without its suffix, stands for. None if it has not exactly one.

    `blue`, `block_blue` and `BlueGem` all stand for blue, and `ace_of_spades` for AS.
    `red_back` could be two pictures, and `red_joker` is a card that War does not have.
    """
    if "joker" in stem.lower():
        return None
    words = {word.lower() for word in re.split(_BETWEEN_WORDS, stem)}
    named = {name for name in names if words.issuperset(name.lower().split("-"))}
    cards = {str(Card(word.rank, word.suit)): word for word in _deck_words(stem) if word.rank and word.suit}
    # A card in one short word counts only if nothing else is named: `table_hq` is no queen of hearts.
    named |= {card for card, word in cards.items() if " " in word.text or not named}
    return named.pop() if len(named) == 1 else None


def _deck_words(stem: str) -> list[Word]:
    """The words of a file's name, as the deck reader sees them."""
    text = re.sub(f"{_BETWEEN_WORDS}|{_BESIDE_A_RANK}", " ", re.sub(_PADDING_ZERO, "", stem))
    return join_suits(Line(0, text).words)
