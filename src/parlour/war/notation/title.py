"""Telling a deck's title from a first line of mistyped cards, which must never be skipped."""

import re

from parlour.war.notation.line import Line, Word
from parlour.war.notation.spelling import MEANT_AS_CARDS, nearest


def is_title(line: Line) -> bool:
    """Whether a line is plain words, with no card, rank or near miss of one."""
    if re.search(MEANT_AS_CARDS, line.text) or any(map(_is_nearly_a_card, line.words)):
        return False
    # Many small words (`to`, `for`) are a letter away from a card, so one clear word speaks for them.
    return any(map(_is_clearly_prose, line.words))


def _is_nearly_a_card(word: Word) -> bool:
    text = word.text
    mixed = any(map(str.isdigit, text)) and any(map(str.isalpha, text))
    return bool(word.rank or mixed or (text.isupper() and len(text) == 2 and nearest(text)))


def _is_clearly_prose(word: Word) -> bool:
    text = word.text
    return any(map(str.isalpha, text)) and not word.suit and text.lower() != "of" and not nearest(text)
