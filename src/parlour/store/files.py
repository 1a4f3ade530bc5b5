"""Handling files so that a crash, a kill or a second window never costs what they held."""

import errno
import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

_RETRY_PAUSES = (0.01, 0.05, 0.2)  # in seconds


def read_start(path: Path, size: int) -> bytes:
    """The first `size` bytes of a file, so that a huge or endless one costs nothing."""
    with path.open("rb") as file:
        return file.read(size)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step: whenever the power fails, it holds either the old data or the new."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".parlour-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_new(path: Path, data: bytes) -> Path:
    """Write a file, and its folder if need be, under `path` or the first free name like it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    claimed = _claim(path)
    try:
        write_whole(claimed, data)
    except OSError:
        claimed.unlink()
        raise
    return claimed


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that nothing overwrites it. Returns where it went."""
    aside = _claim(path.with_stem(f"{path.stem}-damaged"))
    try:
        _move(path, aside)
    except OSError:
        aside.unlink()
        raise
    return aside


def _claim(path: Path) -> Path:
    """Create `name`, else `name-2` and so on. Only creating it proves that no other window has the name."""
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = next(names)
        else:
            return path


def _move(source: Path, target: Path) -> None:
    """Windows refuses this for as long as another window or a virus scanner is reading either file."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
