"""How the coach words chains, groups and days."""

from collections import Counter
from collections.abc import Iterable

from parlour.language import listed
from parlour.tetraswap.board import Colour

_NUMBERS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"


def in_words(number: int) -> str:
    """`three`, or past ten the digits."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def plural(colour: Colour) -> str:
    """`reds`."""
    return f"{colour.name.lower()}s"


def group_name(colours: Iterable[Colour]) -> str:
    """`four reds`, `five blues and four greens`."""
    return listed([f"{in_words(count)} {plural(colour)}" for colour, count in Counter(colours).items()])


def days_ahead(days: int) -> str:
    """`tomorrow`, `in two days`."""
    return "tomorrow" if days == 1 else f"in {in_words(days)} days"
