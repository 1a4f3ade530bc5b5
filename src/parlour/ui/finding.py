"""Finding a link, or a server's address and a room's code, in a message. Only `contents.py` uses this."""

import re
from collections.abc import Iterator
from contextlib import suppress
from string import punctuation
from typing import NamedTuple
from urllib.parse import quote, unquote

from parlour.link_check import CHECK, LinkError, broken_link, without_check
from parlour.net.invitation import LONGEST_MESSAGE, Invitation, check_code, server_url, stands_out
from parlour.tetraswap.board import EMPTY, Colour

_BOARD_LETTERS = {EMPTY, *Colour}
_ADDED_IN_TRANSIT = re.compile(r"[\s>\N{SOFT HYPHEN}]|(?<=&)amp;")  # by wrapping, quoting and HTML
_PAGE_AT_THE_END = re.compile(r".*(https?://[^#]*)#", re.I)
_LONGEST_PAGE = 1000  # characters, with whatever a chat has added after a `?`
# A link without a check ends at the first character that cannot be in its path, or in its options. "daily" is
# an ordinary word, so it needs its `#` unless it stands alone.
_UNCHECKED_LINK = re.compile(
    r"""
    (?: (?P<page> (?i:https?)://[^\s\#<>()"]{1,1000} ) \# | (?<![\w/.%-]) )
    (?:
        (?P<room> room (?:/|%2[Ff]) [\w%]* (?: @ (?:\w+://)? (?:\[[0-9A-Fa-f:.]+\])? [\w.:/~%-]* )? )
        | (?P<path>
            (?: (?:war|puzzle|game) (?:/|%2[Ff]) | (?<=\#)daily\b | \Adaily\Z )
            (?: (?![?<>()\[\]"]) [!-~] )*
          )
          (?P<options> \? [^\s<>\[\]"]* )?
    )
    """,
    re.VERBOSE,
)
_BROKEN_CHECK = re.compile(r"(?<!\w)v2-[0-9]|-[0-9a-f]{8}/(?:daily|war|puzzle|game|room)")
_UNKNOWN_FORM = re.compile(r"(https?://[^\s#]{1,1000})#([a-z][\w-]*/)")  # It may be a later release's.
_CHAT_PUNCTUATION = re.compile(r"(?<=[\w-])[^\w-]+\Z")  # and emoji, which get copied along with a link
_ADDRESS = re.compile(
    r"""
    (?<![\w./@-])
    (?P<scheme> (?:wss?|https?):// )?
    (?:
        (?P<number> [0-9]{1,3} (?:\.[0-9]{1,3}){3} | \[[0-9a-f:.]+\] | localhost )
        | (?P<name> (?(scheme) [\w-]+ (?:\.[\w-]+)* | (?:[\w-]+\.)+ [a-z]{2,} ) )
    )
    (?![\w@-] | \.\w)
    (?P<port> :[0-9]+ )?
    (?: /[\w.~%-]*\w )*
    """,
    re.I | re.VERBOSE,
)


class FoundLink(NamedTuple):
    """A link in a message."""

    page: str  # the address before its `#`, if it has one
    rest: str  # what follows the `#`, without any check


def find_link(message: str) -> FoundLink | None:
    """The first link with a check, or else the first without. Raises `LinkError` if the check fails."""
    return _checked_link(message) or _unchecked_link(message.strip())


def find_invitation(message: str) -> Invitation | None:
    """The address and the code in a message. Mere talk has none, and nor has another site's link."""
    for address, code in _readings(message if len(message) <= LONGEST_MESSAGE else ""):
        with suppress(ValueError):
            return Invitation(server_url(address), check_code(code))
    return None


def _checked_link(message: str) -> FoundLink | None:
    """A message may have one link twice, as Markdown does, and may have shortened either."""
    text = _ADDED_IN_TRANSIT.sub("", unquote(_ADDED_IN_TRANSIT.sub("", message)))
    if not (checks := list(CHECK.finditer(text))):
        return None
    with suppress(LinkError):
        return _link_at(checks[0])
    return _link_at([check for check in checks if check[0] == checks[0][0]][-1])


def _link_at(check: re.Match[str]) -> FoundLink:
    page = _PAGE_AT_THE_END.fullmatch(check.string[: check.start()][-_LONGEST_PAGE:])
    return FoundLink(quote(page[1], safe=punctuation) if page else "", without_check(check))


def _unchecked_link(message: str) -> FoundLink | None:
    if _BROKEN_CHECK.search(message):
        raise broken_link()
    if link := _UNCHECKED_LINK.search(message.replace("&amp;", "&")):
        rest = unquote(link["room"] or link["path"]) + (link["options"] or "")
        return FoundLink(link["page"] or "", _CHAT_PUNCTUATION.sub("", rest))
    unknown = _UNKNOWN_FORM.search(message)
    return FoundLink(unknown[1], unknown[2]) if unknown else None


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """Each address in a text with what may be its code, the likeliest first.

    The code is the last part of the address's path, or else a word after it. A word such as "thanks" has a
    code's form too, so one with a digit or in capitals is preferred. Only after what must be a server, and
    not just any site or file, is a plain word taken at all.
    """
    for found in _ADDRESS.finditer(text):
        scheme, name = (found["scheme"] or "").lower(), found["name"]
        if name and set(name.upper()) <= _BOARD_LETTERS:
            continue
        address, _, last_part = found[0].rpartition("/")
        in_path = [(address, last_part)] if len(address) > len(scheme) else []
        after = [(found[0], word) for word in re.findall(r"[\w-]+", text[found.end() :])]
        if found["number"] or found["port"] or scheme.startswith("ws"):
            yield from (reading for reading in in_path + after if stands_out(reading[1]))
            if not scheme.startswith("http"):  # In a page's address, a plain word is a folder.
                yield from in_path or after[:1]
        elif in_path:
            if last_part.isupper():
                yield from in_path
        elif after and after[0][1].isupper() and not after[0][1].isalpha():
            yield after[0]
