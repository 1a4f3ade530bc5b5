"""Small helpers for the English that both games speak."""

import unicodedata
from collections.abc import Sequence

# Control codes, direction overrides, lone surrogates and line breaks: all act on the text around them.
_NOT_TEXT = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    """`Ann`, `Ann and Bo`, `Ann, Bo and Cy`."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def clock(seconds: float) -> str:
    """Whole seconds as `2:05`."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def plain(text: str) -> str:
    """`text` with a space for each character that would command a terminal or a font instead of showing."""
    return "".join(" " if unicodedata.category(letter) in _NOT_TEXT else letter for letter in text)
