"""The text that both games write and read: counts and times, and what people paste."""

import re
import unicodedata
from itertools import accumulate

from parlour.language import tr, translatable

NO_NAME = translatable("Player")
LONGEST_NAME = 24
SIZE_LIMIT = 64 * 1024  # bytes, of any text that a person writes: a deck, a board, the settings
LONGEST_CAUSE = 120  # characters

# Control codes, direction overrides, lone surrogates and line breaks: all act on the text around them.
_NOT_TEXT = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# A joiner belongs between two emoji or two letters of a script that needs it, and tags spell a region's flag.
_JOINABLE = r"[^\x00-\xff\s\u2000-\u206f]"
_JOINER = rf"(?<={_JOINABLE})[\u200c\u200d](?={_JOINABLE})"
_TAGS = r"[\U000e0020-\U000e007f]"
_KEPT = rf"({_JOINER}|(?<=\U0001f3f4){_TAGS}+)"
# A terminal's colours; emoji selectors, zero-width spaces, marks of direction and DOS's end of file.
_UNSEEN = r"\x1b\[[0-9;]*[mK]|[\ufe0e\ufe0f\ufeff\u2060\u200b-\u200f\x1a]"
_COMMENT = r"#(\s.*|$)"  # only before a space, since `#AS` and `#(` are Smalltalk


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`. This is for the command line, which is always in English."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def clock(seconds: float) -> str:
    """Whole seconds as `2:05`."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def plain(text: str) -> str:
    """`text` with a space for each character that would command a terminal or a font instead of showing."""
    if text.isprintable():
        return text
    pieces = re.split(_KEPT, text)  # Every second piece is one that `_KEPT` matched.
    pieces[::2] = (
        "".join(" " if unicodedata.category(letter) in _NOT_TEXT else letter for letter in piece)
        for piece in pieces[::2]
    )
    return "".join(pieces)


def cause_of(error: Exception) -> str:
    """An error's message, made short and plain, since it may quote whatever could not be read."""
    return plain(str(error)[:LONGEST_CAUSE])


def characters(text: str) -> list[str]:
    """`text` cut into what a reader sees as single characters."""
    import grapheme  # This loads Unicode's tables, which few starts need.

    return list(grapheme.graphemes(text))


def clean_name(name: str) -> str:
    """A player's name, made safe to show, and cut between two characters if it is too long."""
    name = " ".join(plain(name).split())
    if len(name) <= LONGEST_NAME:
        return name
    ends = accumulate(map(len, characters(name[: 2 * LONGEST_NAME])))
    return name[: max((end for end in ends if end <= LONGEST_NAME), default=1)].rstrip()


def shown_name(name: str) -> str:
    """A player's name for the screen. Whoever has given none is stored in English, and shown translated."""
    return tr(NO_NAME) if name == NO_NAME else name


def visible(text: str) -> str:
    """`text` without what its writer could not see in it."""
    return re.sub(f"({_JOINER})|{_UNSEEN}", r"\1", text)


def uncommented(line: str) -> str:
    """A line without its comment."""
    return re.sub(_COMMENT, "", line)


def without_comments(text: str) -> str:
    """What is `visible` of a text, without the comment on any of its lines."""
    return "\n".join(map(uncommented, visible(text).splitlines()))
