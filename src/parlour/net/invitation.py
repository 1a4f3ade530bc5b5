"""A server's address and a room's code, as people pass them on: `192.168.1.20/K7M2QX`."""

import re
from random import SystemRandom
from typing import NamedTuple
from urllib.parse import urlsplit

from parlour.words import visible

DEFAULT_PORT = 7437
CODE_LENGTHS = range(6, 33)
LONGEST_INVITATION = 300
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without those that are mistaken for each other
_PUNCTUATION = "\"'`“”‘’<>().,!"  # that gets copied along with an invitation from a message
_ADDRESS_AND_CODE = re.compile(r"(\S*[^\s/:])[\s/]+([^\s/]+)/?")
_ADDRESS = re.compile(r"wss?://(([\w-]{1,63}\.)*[\w-]{1,63}|\[[0-9a-f:.]+\])(:[0-9]+)?(/[!$-~]*)?", re.I)


class Invitation(NamedTuple):
    """All that a friend needs to join a room."""

    url: str
    code: str

    @classmethod
    def parse(cls, text: str) -> "Invitation":
        """Read an address and a code, with a slash or spaces between. Raises `ValueError` with a reason."""
        if not (found := _ADDRESS_AND_CODE.fullmatch(visible(text).strip().strip(_PUNCTUATION))):
            raise ValueError("an invitation is an address and a code, such as 192.168.1.20/K7M2QX")
        return cls(server_url(found[1]), check_code(found[2]))

    @property
    def address(self) -> str:
        """The shortest text that `server_url` reads as this server."""
        bare = re.fullmatch(rf"ws://([^/]+):{DEFAULT_PORT}|ws://([^/]+:[0-9]+)", self.url)
        return (bare[1] or bare[2]) if bare else self.url

    def __str__(self) -> str:
        return f"{self.address}/{self.code}"


def server_url(address: str) -> str:
    """The URL for `host`, `host:port`, or a `ws://` or `wss://` URL. Raises `ValueError` for all else."""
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


def check_code(code: str) -> str:
    """Return a room's code, or raise `ValueError` if it cannot be one."""
    if not (code.isalnum() and len(code) in CODE_LENGTHS):
        raise ValueError(f"a code is {CODE_LENGTHS[0]} to {CODE_LENGTHS[-1]} letters or digits")
    return code


def fresh_code() -> str:
    """An unpredictable code that is easy to read out."""
    return "".join(SystemRandom().choices(_CODE_LETTERS, k=CODE_LENGTHS[0]))
