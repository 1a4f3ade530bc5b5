"""Handling files so that a crash, a kill or a second window never costs what they held."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

_RETRY_PAUSES = (0.01, 0.05, 0.2)  # in seconds
_LONGEST_NAME = 255  # bytes, on every usual file system
_LONGEST_SUFFIX = 16  # characters


def read_start(path: Path, size: int) -> bytes:
    """The first `size` bytes of a file, so that a huge or endless one costs nothing."""
    with path.open("rb") as file:
        return file.read(size)


def followed(path: Path) -> Path:
    """The file that a link leads to, or else the path itself. Replacing that keeps the link a link."""
    return Path(os.path.realpath(path)) if path.is_symlink() else path


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step: whenever the power fails, it holds either the old data or the new."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    path = followed(path)
    draft = _draft_beside(path)
    try:
        with draft.open("xb") as file:
            file.write(data)
            _flush(file)
        _move(draft, path)
        _flush_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Raise the `OSError` that writing a file would meet. On Windows, only trying can find that out."""
    path = followed(path)
    trial = _draft_beside(path) if path.exists() else path
    trial.touch(exist_ok=False)
    trial.unlink()


def write_new(path: Path, data: bytes) -> Path:
    """Write a file, and its folder if need be, under `path` or the first free name like it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _free_name(path) as free:
        write_whole(free, data)
    return free


def set_aside(path: Path, tag: str) -> Path:
    """Rename a file to a free name with `tag` in it, so that nothing overwrites it. Returns where it went."""
    with _free_name(tagged(path, tag)) as aside:
        _move(path, aside)
    return aside


def numbered(path: Path) -> Iterator[Path]:
    """`game.txt`, `game-2.txt`, `game-3.txt` and so on."""
    return chain([path], (tagged(path, number) for number in count(2)))


def tagged(path: Path, tag: object) -> Path:
    """`game.txt` becomes `game-TAG.txt`. A name that would grow too long is cut short before the tag."""
    ending = f"-{tag}{path.suffix[:_LONGEST_SUFFIX]}"
    stem = path.stem
    while len(os.fsencode(stem + ending)) > _LONGEST_NAME:
        stem = stem[:-1]
    return path.with_name(stem + ending)


def timestamp() -> str:
    """The time, without the colons that Windows forbids in a file's name."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".parlour-{os.urandom(6).hex()}.tmp")


@contextmanager
def _free_name(path: Path) -> Iterator[Path]:
    """Reserve the first of the `numbered` names that no file has, while the caller puts one there.

    Only creating a file proves that no other window has chosen the same name. That file is a hidden
    marker, since a kill would leave an empty file behind if the name itself were created.
    """
    for name in numbered(path):
        marker = name.with_name(f".parlour-{crc32(os.fsencode(name.name)):08x}.tmp")
        try:
            marker.touch(exist_ok=False)
        except FileExistsError:
            continue
        try:
            if not os.path.lexists(name):
                yield name
                return
        finally:
            marker.unlink()


def _move(source: Path, target: Path) -> None:
    """Windows refuses this for as long as another window or a virus scanner is reading either file."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _flush(file: BinaryIO) -> None:
    """Put a file's data on the drive itself. On macOS, `fsync` only hands it to the drive's cache."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # a network drive may not offer this
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def _flush_folder(folder: Path) -> None:
    """Make a renaming outlast a power cut. Windows and some file systems do not offer this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
