"""The browser's version of Parlour as a server holds it: the files that its build listed, and no others."""

import asyncio
import gzip
import hashlib
import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec

LISTING = "files.json"
FRONT_PAGE = "index.html"
BROTLI = ".br"  # after the name of a file, for the copy that the build has compressed
LARGEST_SITE = 128 * 1024 * 1024  # bytes, all of which are kept in memory
COMPRESSION_LEVEL = 6  # The higher ones take three times as long, to save about 1%.
WORTHWHILE_SHARE = 0.95  # A file that does not shrink to this share of its size is sent as it is.
# The build names a folder by a hash of its contents, so nothing in such a folder can ever change.
IN_HASHED_FOLDER = re.compile(r"[a-z]+-[0-9a-f]{12}/")

# Python's own table is filled from the system, and Windows's may call a script plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".ogg": "audio/ogg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
}
OTHER_CONTENT = "application/octet-stream"


class SiteError(Exception):
    """A folder that cannot be served. The message names the cause."""


class Listing(msgspec.Struct):
    """What a build writes about itself."""

    files: list[str]


class SiteFile(NamedTuple):
    """A file that is ready to be sent."""

    content_type: str
    plain: bytes
    packed: dict[str, bytes]  # by the name of each encoding that makes it smaller, the best first
    fingerprint: str
    lasting: bool  # True if its name will never stand for other contents


class Site:
    """A built site. The folder is read once, so that a new build cannot give a visitor parts of two builds.

    Raises `SiteError`.
    """

    def __init__(self, folder: Path) -> None:
        try:
            listing = msgspec.json.decode((folder / LISTING).read_bytes(), type=Listing)
            self._contents = _read_files(folder.resolve(), [LISTING, *listing.files])
        except OSError as error:
            raise SiteError(f"cannot read {error.filename}: {error.strerror}") from error
        except ValueError as error:
            raise SiteError(f"{folder / LISTING} is not a site's list of files: {error}") from error
        self._prepared: dict[str, SiteFile] = {}
        self._preparing = asyncio.Lock()

    async def file(self, name: str) -> SiteFile | None:
        """A listed file. A file is compressed at its first request, on a thread, so that no match waits."""
        if name in self._contents and name not in self._prepared:
            async with self._preparing:  # One at a time leaves a core for the matches.
                if name not in self._prepared:
                    self._prepared[name] = await asyncio.to_thread(_prepare, name, self._contents)
        return self._prepared.get(name)


def _read_files(folder: Path, names: list[str]) -> dict[str, bytes]:
    paths = {name: (folder / name).resolve() for name in names}
    if FRONT_PAGE not in paths:
        raise ValueError(f"it has no {FRONT_PAGE}")
    paths |= {
        name + BROTLI: found.resolve() for name in names if (found := folder / (name + BROTLI)).exists()
    }
    if strays := [name for name, path in paths.items() if not path.is_relative_to(folder)]:
        raise ValueError(f"{strays[0]!r} lies outside the folder")
    if sum(path.stat().st_size for path in paths.values()) > LARGEST_SITE:
        raise ValueError(f"they come to more than {LARGEST_SITE // 2**20} MiB")
    return {name: path.read_bytes() for name, path in paths.items()}


def _prepare(name: str, contents: dict[str, bytes]) -> SiteFile:
    plain = contents[name]
    packed = {
        "br": contents.get(name + BROTLI, plain),
        "gzip": gzip.compress(plain, COMPRESSION_LEVEL, mtime=0),
    }
    return SiteFile(
        CONTENT_TYPES.get(PurePosixPath(name).suffix, OTHER_CONTENT),
        plain,
        {encoding: data for encoding, data in packed.items() if len(data) < WORTHWHILE_SHARE * len(plain)},
        hashlib.sha256(plain).hexdigest(),
        lasting=bool(IN_HASHED_FOLDER.match(name)),
    )
