"""A server's address and a room's code, as people pass them on.

That is either `192.168.1.20/K7M2QX`, or a link such as `http://192.168.1.20:7437/#room/K7M2QX`.
"""

import re
from random import SystemRandom
from typing import NamedTuple
from urllib.parse import urlsplit

from parlour.language import tr
from parlour.link_check import digest, with_check
from parlour.words import visible

DEFAULT_PORT = 7437
CODE_LENGTHS = range(6, 33)
LONGEST_INVITATION = 300
LONGEST_MESSAGE = 2000  # A longer text is not searched for an invitation.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without those that are mistaken for each other
_PUNCTUATION = "\"'`“”‘’<>().,!?;:*"  # that gets copied along with an invitation from a message
_ADDRESS_AND_CODE = re.compile(r"(\S*[^\s/:,])[\s/,]+([^\s/]+)/?")
_ADDRESS = re.compile(r"wss?://(([\w-]{1,63}\.)*[\w-]{1,63}|\[[0-9a-f:.]+\])(:[0-9]+)?(/[!$-~]*)?", re.I)
_LINK = re.compile(r"room/(?P<code>[^/@]*)(?:/(?P<mark>[0-9a-f]{4})|@(?P<server>.*))?", re.DOTALL)


class Invitation(NamedTuple):
    """All that a friend needs to join a room."""

    url: str
    code: str

    @classmethod
    def parse(cls, text: str) -> "Invitation":
        """Read an address and a code, with nothing else around them. Raises `ValueError` with a reason."""
        words = visible(text[:LONGEST_MESSAGE]).strip().strip(_PUNCTUATION)
        found = _ADDRESS_AND_CODE.fullmatch(words)
        if not found or (words.startswith("http") and not stands_out(found[2])):  # That is a page's folder.
            raise ValueError(
                tr("an invitation is a link, or an address and a code, such as 192.168.1.20/K7M2QX")
            )
        return cls(server_url(found[1]), check_code(found[2]))

    @property
    def address(self) -> str:
        """The shortest text that `server_url` reads as this server."""
        return short_address(self.url)

    def link(self, page: str = "") -> str:
        """A link that opens the room in a page: by default, in the one that the room's own server serves."""
        url = self.url.rstrip("/")
        page = page or page_of_server(url)
        server = f"/{_mark_of(url)}" if server_of_page(page) == url else f"@{url}"
        return f"{page}#" + with_check(f"room/{self.code}{server}")

    def __str__(self) -> str:
        return f"{self.address}/{self.code}"


class RoomLink(NamedTuple):
    """A link to a room, once it has been read."""

    invitation: Invitation
    elsewhere: bool = False  # True if it names, after an `@`, another server than its page's

    @classmethod
    def read(cls, page: str, link: str, usual_server: str = "") -> "RoomLink":
        """The room of a link, from what stands before and after its `#`. Raises `ValueError` with a reason.

        A link that names no server at all is taken to be for the player's `usual_server`.
        """
        if not (found := _LINK.fullmatch(link)):
            # Translators: this, and each other reason in this file, follows a colon. "It" is a link.
            raise ValueError(tr("it has more after its code"))
        code, named = check_code(found["code"]), found["server"]
        if named and "://" not in named and (_is_secure(page) or not page):
            named = f"wss://{named}"
        if not (address := named or server_of_page(page) or usual_server):
            raise ValueError(tr("it names no server, so the address before its # is needed too"))
        url = server_url(address)
        # A page that is already running needs no proof of its address, which a redirection may have changed.
        if found["mark"] not in (None, _mark_of(url)) and not (page and url == usual_server):
            raise ValueError(tr("the address before its # is not the one that it was made with"))
        return cls(Invitation(url, code), elsewhere=bool(named) and url != server_of_page(page))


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
        raise ValueError(tr("an address looks like 192.168.1.20, example.org:7437 or wss://example.org"))
    if port or url == address:
        return url
    host, slash, path = address.partition("/")
    return f"ws://{host}:{DEFAULT_PORT}{slash}{path}"


def short_address(url: str) -> str:
    """The shortest text that `server_url` reads as a URL."""
    bare = re.fullmatch(rf"ws://([^/]+):{DEFAULT_PORT}|ws://([^/]+:[0-9]+)", url)
    return (bare[1] or bare[2]) if bare else url


def page_of_server(url: str) -> str:
    """The address of the site that a server serves, if it has one."""
    return f"http{url.removeprefix('ws').rstrip('/')}/"


def server_of_page(page: str) -> str:
    """The URL of the server at a page's own host, port and path."""
    folder = re.split("[?#]", page)[0].removesuffix("index.html").rstrip("/")
    return re.sub("(?i)^http", "ws", folder)


def can_dial(page: str, url: str) -> bool:
    """Whether a browser lets a page dial a server. One that came over https may dial only `wss://`."""
    return _is_secure(url) or not _is_secure(page)


def is_code(text: str) -> bool:
    """Whether a text could be a room's code."""
    return text.isalnum() and len(text) in CODE_LENGTHS


def check_code(code: str) -> str:
    """Return a room's code, or raise `ValueError` if it cannot be one."""
    if not is_code(code):
        least, most = CODE_LENGTHS[0], CODE_LENGTHS[-1]
        raise ValueError(tr("a code is {least} to {most} letters or digits", least=least, most=most))
    return code


def fresh_code() -> str:
    """An unpredictable code that is easy to read out."""
    return "".join(SystemRandom().choices(_CODE_LETTERS, k=CODE_LENGTHS[0]))


def stands_out(word: str) -> bool:
    """Whether a word has a digit or is in capitals, and so is more likely a code than part of a sentence."""
    return word.isupper() or not word.isalpha()


def _mark_of(url: str) -> str:
    """What a link carries of its server's URL, so that its check covers the address before the `#` too."""
    return digest(url.lower())[:4]


def _is_secure(url: str) -> bool:
    return url.lower().startswith(("https:", "wss:"))
