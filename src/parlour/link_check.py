"""The check that stands ahead of every link that Parlour writes, as in `v2-7-6f1c0b9e/war/4/7`.

It gives the length and the CRC-32 of the rest. It comes first because a cut takes the end of a link. With it
a damaged link is always refused, and one that a mail program has wrapped or quoted can be put together again.
"""

import re
import zlib

from parlour.language import tr

# A checked link has `~` where a URL has `%`, and no white space or `>`. So whatever a chat or a mail program
# has added of these can be taken out again, without changing the link.
CHECK = re.compile(r"v2-([0-9]{1,6})-([0-9a-f]{8})/")


class LinkError(ValueError):
    """A link that cannot be opened. The message is one or two whole sentences for the player."""


def broken_link() -> LinkError:
    """The error for a link that does not pass its check."""
    advice = tr("Copy the whole message and paste it here, or ask for the link again.")
    return LinkError(" ".join([tr("This link is cut short or damaged."), advice]))


def digest(text: str) -> str:
    """The CRC-32 of a text, as eight hex digits."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def with_check(link: str) -> str:
    """The part of a link after its `#`, with the check ahead of it."""
    rest = link.replace("~", "%7E").replace("%", "~")
    return f"v2-{len(rest)}-{digest(rest)}/{rest}"


def without_check(check: re.Match[str]) -> str:
    """The link that follows a `CHECK` in the text where that was found. Raises `LinkError`."""
    length = int(check[1])
    rest = check.string[check.end() : check.end() + length]
    if len(rest) < length or digest(rest) != check[2]:
        raise broken_link()
    return rest.replace("~", "%").replace("%7E", "~")
