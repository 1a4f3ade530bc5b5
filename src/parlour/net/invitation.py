"""A server's address and a room's code, as people pass them on.

That is either `192.168.1.20/K7M2QX`, or a link such as `http://192.168.1.20:7437/#room/K7M2QX`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from random import SystemRandom
from typing import NamedTuple
from urllib.parse import urlsplit

from parlour.tetraswap.board import EMPTY, Colour
from parlour.words import visible, without_comments

DEFAULT_PORT = 7437
CODE_LENGTHS = range(6, 33)
LONGEST_INVITATION = 300
LONGEST_MESSAGE = 2000  # A longer text is not searched for an invitation.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without those that are mistaken for each other
_BOARD_LETTERS = {EMPTY, *Colour}
_PUNCTUATION = "\"'`“”‘’<>().,!?;:*"  # that gets copied along with an invitation from a message
_ADDRESS_AND_CODE = re.compile(r"(\S*[^\s/:,])[\s/,]+([^\s/]+)/?")
_ADDRESS = re.compile(r"wss?://(([\w-]{1,63}\.)*[\w-]{1,63}|\[[0-9a-f:.]+\])(:[0-9]+)?(/[!$-~]*)?", re.I)
_ADDRESS_IN_TEXT = re.compile(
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
_LINK = re.compile(
    r"""
    (?P<page> https?://[^\s\#<>()"]+ )?
    \#room/ (?P<code> \w+ )
    (?: @ (?P<server> [^\s<>()"]+ ) )?
    """,
    re.I | re.VERBOSE,
)


class Invitation(NamedTuple):
    """All that a friend needs to join a room."""

    url: str
    code: str

    @classmethod
    def find(cls, text: str) -> "Invitation | None":
        """The link, or the address and code, in a message. A deck, a board or mere talk has none."""
        if len(text) > LONGEST_MESSAGE:
            return None
        if link := RoomLink.find(text):
            return link.invitation
        for address, code in _readings(without_comments(text)):  # A deck's comments may name any address.
            with suppress(ValueError):
                return cls(server_url(address), check_code(code))
        return None

    @classmethod
    def parse(cls, text: str) -> "Invitation":
        """Read text that is meant as an invitation, however odd. Raises `ValueError` with a reason."""
        if invitation := cls.find(text):
            return invitation
        if link := _LINK.search(text):
            check_code(link["code"])
            raise ValueError("that link names no server that can be reached")
        words = visible(text[:LONGEST_MESSAGE]).strip().strip(_PUNCTUATION)
        if not (found := _ADDRESS_AND_CODE.fullmatch(words)):
            raise ValueError("an invitation is a link, or an address and a code, such as 192.168.1.20/K7M2QX")
        return cls(server_url(found[1]), check_code(found[2]))

    @property
    def address(self) -> str:
        """The shortest text that `server_url` reads as this server."""
        return short_address(self.url)

    def link(self, page: str = "") -> str:
        """A link that opens the room in a page: by default, in the one that the room's own server serves."""
        url = self.url.rstrip("/")
        page = page or f"http{url[len('ws') :]}/"
        if server_of_page(page) == url:
            return f"{page}#room/{self.code}"
        secure = _is_secure(page) and _is_secure(url)
        return f"{page}#room/{self.code}@{url.partition('://')[2] if secure else url}"

    def __str__(self) -> str:
        return f"{self.address}/{self.code}"


class RoomLink(NamedTuple):
    """A link to a room, once it has been read."""

    invitation: Invitation
    elsewhere: bool  # True if it names, after an `@`, another server than the one that it seems to lead to

    @classmethod
    def find(cls, text: str, own_page: str = "") -> "RoomLink | None":
        """The link in a message. One that begins with its `#` belongs to `own_page`."""
        if len(text) > LONGEST_MESSAGE or not (found := _LINK.search(without_comments(text))):
            return None
        page, named = found["page"] or own_page, (found["server"] or "").rstrip(f"{_PUNCTUATION}/")
        if named and "://" not in named and (_is_secure(page) or not page):
            named = f"wss://{named}"
        try:
            url = server_url(named or server_of_page(page))
            return cls(Invitation(url, check_code(found["code"])), elsewhere=url != server_of_page(page))
        except ValueError:
            return None


def server_url(address: str) -> str:
    """The URL for `host`, `host:port`, or a `ws://` or `wss://` URL. Raises `ValueError` for all else.

    The address of a server's site will do too. As `http://host` it means the usual port, like `host`, since
    that is what a chat makes of a bare address.
    """
    address = re.sub("(?i)^https://", "wss://", re.sub("(?i)^http://", "", address))
    url = address if "://" in address else f"ws://{address}"
    try:
        port = urlsplit(url).port
    except ValueError:
        port = 0
    if port == 0 or len(url) > LONGEST_INVITATION or not _ADDRESS.fullmatch(url):
        raise ValueError("an address looks like 192.168.1.20, example.org:7437 or wss://example.org")
    if port or url == address:
        return url
    host, slash, path = address.partition("/")
    return f"ws://{host}:{DEFAULT_PORT}{slash}{path}"


def short_address(url: str) -> str:
    """The shortest text that `server_url` reads as a URL."""
    bare = re.fullmatch(rf"ws://([^/]+):{DEFAULT_PORT}|ws://([^/]+:[0-9]+)", url)
    return (bare[1] or bare[2]) if bare else url


def server_of_page(page: str) -> str:
    """The URL of the server at a page's own host, port and path."""
    folder = re.split("[?#]", page)[0].removesuffix("index.html").rstrip("/")
    return re.sub("(?i)^http", "ws", folder)


def can_dial(page: str, url: str) -> bool:
    """Whether a browser lets a page dial a server. One that came over https may dial only `wss://`."""
    return _is_secure(url) or not _is_secure(page)


def check_code(code: str) -> str:
    """Return a room's code, or raise `ValueError` if it cannot be one."""
    if not (code.isalnum() and len(code) in CODE_LENGTHS):
        raise ValueError(f"a code is {CODE_LENGTHS[0]} to {CODE_LENGTHS[-1]} letters or digits")
    return code


def fresh_code() -> str:
    """An unpredictable code that is easy to read out."""
    return "".join(SystemRandom().choices(_CODE_LETTERS, k=CODE_LENGTHS[0]))


def _is_secure(url: str) -> bool:
    return url.lower().startswith(("https:", "wss:"))


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """Each address in a text with what may be its code, the likeliest first.

    The code is the last part of the address's path, or else a word after it. A word such as "thanks" has a
    code's form too, so one with a digit or in capitals is preferred. Only after what must be a server, and
    not just any site or file, is a plain word taken at all.
    """
    for found in _ADDRESS_IN_TEXT.finditer(text):
        scheme, name = (found["scheme"] or "").lower(), found["name"]
        if name and set(name.upper()) <= _BOARD_LETTERS:
            continue
        address, _, last_part = found[0].rpartition("/")
        in_path = [(address, last_part)] if len(address) > len(scheme) else []
        after = [(found[0], word) for word in re.findall(r"[\w-]+", text[found.end() :])]
        if found["number"] or found["port"] or scheme.startswith("ws"):
            yield from (reading for reading in in_path + after if _stands_out(reading[1]))
            yield from in_path or after[:1]
        elif in_path:
            if last_part.isupper():
                yield from in_path
        elif after and after[0][1].isupper() and not after[0][1].isalpha():
            yield after[0]


def _stands_out(word: str) -> bool:
    return word.isupper() or not word.isalpha()
