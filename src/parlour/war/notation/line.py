"""One line of text: its words, and the cards that they make."""

import re
from typing import NamedTuple

from parlour.war.cards import Suit
from parlour.war.deal import DeckError
from parlour.war.notation.spelling import meaning, nearest, spelled_out, split_run

_QUOTES = "\"'`‘’‚“”„«»"
_PICTURES = "\U0001f0a0-\U0001f0ff"  # Unicode's playing cards, which need nothing between them
_WORD = rf"[{_PICTURES}]|[^\s,;|#()\[\]{{}}{_QUOTES}{_PICTURES}]+"
_FULL_STOP = r"(?<![0-9])\.(?!\S)"  # after a number it marks a list, and stays
_RANKS_RUN_TOGETHER = r"(?i)(?!\d\d$)[\dtjqka]{2,}"  # Two digits are more likely a row's number.
_LONGEST_QUOTE = 40


class Word(NamedTuple):
    """A word as it was written, where it stands, and as much of a card as it gives."""

    text: str
    place: str
    rank: int | None
    suit: Suit | None

    @property
    def is_number(self) -> bool:
        """Whether it is a whole number, perhaps marked as in a numbered list."""
        return bool(re.fullmatch(r"[0-9]+[.:]?", self.text))

    def refusal(self, cause: str) -> DeckError:
        """An error that points at this word. `cause` goes on from it: `is given twice`."""
        text = self.text if len(self.text) <= _LONGEST_QUOTE else self.text[:_LONGEST_QUOTE] + "…"
        return DeckError(f"{self.place}: {text!r} {cause}")


class Line(NamedTuple):
    """A line without its comment, and its number in the text, from 1."""

    number: int
    text: str

    @property
    def words(self) -> list[Word]:
        """The words, without the quotes, brackets and commas around them."""
        runs = re.findall(_WORD, re.sub(_FULL_STOP, "", self.text))
        texts = [text for run in runs for text in split_run(run)]
        return [
            Word(text, f"line {self.number}, word {index}", *meaning(text))
            for index, text in enumerate(texts, start=1)
        ]

    def refusal(self, cause: str) -> DeckError:
        """An error that points at this line."""
        return DeckError(f"line {self.number}: {cause}")


def join_suits(words: list[Word]) -> list[Word]:
    """Make one word of a rank and a suit that stand apart: `ace of spades`, `10,H`, `♠ A`."""
    joined: list[Word] = []
    for word in words:
        joined.append(word)
        span = 3 if len(joined) > 2 and joined[-2].text.lower() == "of" else 2
        first = joined[-span:][0]
        halves = {(bool(each.rank), bool(each.suit)) for each in (first, word)}
        if halves == {(True, False), (False, True)}:  # one is only a rank, and the other only a suit
            text = " ".join(each.text for each in joined[-span:])
            joined[-span:] = [Word(text, first.place, first.rank or word.rank, first.suit or word.suit)]
    return joined


def check_cards(words: list[Word], lines: list[Line]) -> None:
    """Refuse the first joined word that is neither a card nor a rank. `lines` are all the text's."""
    if strays := [word for word in words if not word.rank]:
        # In `Queen of Harts` and `Spades Quen`, the misspelling is what leaves the other words over.
        stray = min(strays, key=lambda word: bool(word.suit) or word.text.lower() == "of")
        raise stray.refusal(_why_no_card(stray, lines))
    bare = [word for word in words if not word.suit]
    if bare and any(" " in word.text and " of " not in word.text.lower() for word in words):
        raise bare[0].refusal("has no suit, on a line where suits stand apart: write each card as one word")


def _why_no_card(word: Word, lines: list[Line]) -> str:
    if "joker" in spelled_out(word.text):
        return "is a joker, and War is played without jokers"
    if "knight" in spelled_out(word.text):
        return "is a knight, which a standard deck does not have"
    if word.suit:
        return "is a suit without a rank"
    if re.fullmatch(_RANKS_RUN_TOGETHER, word.text):
        return "looks like ranks run together: put a space between each two"
    if word.is_number:
        return "is not a rank: take out row numbers, and write suits as S, H, D and C"
    if ":" in word.text:
        return "is not a card: give each player a line of the form Name: cards"
    everything = Line(0, " ".join(line.text.rpartition(":")[2] for line in lines))  # without the names
    taken = {(each.rank, each.suit) for each in join_suits(everything.words)}
    if guess := nearest(word.text, taken):
        return f"is not a card: did you mean {guess}?"
    return "is not a card: write cards like AS, 10H or ace of spades"
