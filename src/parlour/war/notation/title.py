"""Telling a deck's title from a first line of mistyped cards, which must never be skipped."""

from parlour.war.notation.line import Line, Word
from parlour.war.notation.spelling import is_joker, is_spoilt_run, nearest, spelled_out


def is_title(line: Line) -> bool:
    """Whether a line is plain words, with no card, rank or near miss of one."""
    words = line.words
    # Many small words (`to`, `for`) are a letter away from a card, so one clear word speaks for them.
    return not any(map(_is_meant_as_a_card, words)) and any(map(_is_clearly_prose, words))


def _is_meant_as_a_card(word: Word) -> bool:
    text = word.text
    if word.rank or is_joker(text) or is_spoilt_run(text) or spelled_out(text) != text.lower():
        return True
    if any(map(str.isdigit, text)):
        return any(map(str.isalpha, text))
    return text.isupper() and len(text) == 2 and nearest(text) is not None


def _is_clearly_prose(word: Word) -> bool:
    text = word.text
    return any(map(str.isalpha, text)) and not word.suit and text.lower() != "of" and not nearest(text)
