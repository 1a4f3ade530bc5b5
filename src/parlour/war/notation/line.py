"""One line of text: its words, and the cards that they make."""

import re
from typing import NamedTuple

from parlour.language import tr, translatable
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
    line: int
    place: str  # in words, for an error
    rank: int | None
    suit: Suit | None

    @property
    def is_number(self) -> bool:
        """Whether it is a whole number, perhaps marked as in a numbered list."""
        return bool(re.fullmatch(r"[0-9]+[.:]?", self.text))

    def refusal(self, cause: str, /, **places: object) -> DeckError:
        """An error that points at this word. `cause` is `translatable`, and quotes the word as `{word}`."""
        text = self.text if len(self.text) <= _LONGEST_QUOTE else self.text[:_LONGEST_QUOTE] + "…"
        return refusal_at(self.place, tr(cause, word=repr(text), **places))


class Line(NamedTuple):
    """A line without its comment, and its number in the text, from 1."""

    number: int
    text: str

    @property
    def place(self) -> str:
        """Where it stands, in words."""
        return tr("line {number}", number=str(self.number))

    @property
    def words(self) -> list[Word]:
        """The words, without the quotes, brackets and commas around them."""
        runs = re.findall(_WORD, re.sub(_FULL_STOP, "", self.text))
        texts = [text for run in runs for text in split_run(run)]
        return [
            Word(text, self.number, self._place_of_word(index), *meaning(text))
            for index, text in enumerate(texts, start=1)
        ]

    def refusal(self, cause: str, /, **places: object) -> DeckError:
        """An error that points at this line. `cause` is `translatable`."""
        return refusal_at(self.place, tr(cause, **places))

    def _place_of_word(self, index: int) -> str:
        return tr("line {line}, word {word}", line=str(self.number), word=str(index))


def refusal_at(place: str, cause: str) -> DeckError:
    """An error that says where the fault is, and what."""
    return DeckError(tr("{place}: {cause}", place=place, cause=cause))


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
            joined[-span:] = [
                first._replace(text=text, rank=first.rank or word.rank, suit=first.suit or word.suit)
            ]
    return joined


def check_cards(words: list[Word], lines: list[Line]) -> None:
    """Refuse the first joined word that is neither a card nor a rank. `lines` are all the text's."""
    if strays := [word for word in words if not word.rank]:
        # In `Queen of Harts` and `Spades Quen`, the misspelling is what leaves the other words over.
        stray = min(strays, key=lambda word: bool(word.suit) or word.text.lower() == "of")
        guess = _guess(stray, lines)
        raise stray.refusal(_why_no_card(stray, guess), guess=guess)
    bare = [word for word in words if not word.suit]
    if bare and any(" " in word.text and " of " not in word.text.lower() for word in words):
        raise bare[0].refusal(
            translatable("{word} has no suit, on a line where suits stand apart: write each card as one word")
        )


def _guess(word: Word, lines: list[Line]) -> str | None:
    """What a misspelt word may have meant, among the cards that the text does not give elsewhere."""
    everything = Line(0, " ".join(line.text.rpartition(":")[2] for line in lines))  # without the names
    return nearest(word.text, {(each.rank, each.suit) for each in join_suits(everything.words)})


def _why_no_card(word: Word, guess: str | None) -> str:
    if "joker" in spelled_out(word.text):
        return translatable("{word} is a joker, and War is played without jokers")
    if "knight" in spelled_out(word.text):
        return translatable("{word} is a knight, which a standard deck does not have")
    if word.suit:
        return translatable("{word} is a suit without a rank")
    if re.fullmatch(_RANKS_RUN_TOGETHER, word.text):
        return translatable("{word} looks like ranks run together: put a space between each two")
    if word.is_number:
        # Translators: decks are written in English, so keep S, H, D and C.
        return translatable("{word} is not a rank: take out row numbers, and write suits as S, H, D and C")
    if ":" in word.text:
        return translatable("{word} is not a card: give each player a line of the form Name: cards")
    if guess:
        return translatable("{word} is not a card: did you mean {guess}?")
    # Translators: decks are written in English, so keep all three examples as they are.
    return translatable("{word} is not a card: write cards like AS, 10H or ace of spades")
