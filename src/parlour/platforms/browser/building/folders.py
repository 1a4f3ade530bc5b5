"""Folders that are named after their contents, so that one which exists never has to be made again.

Several builds may run at once. Each makes a folder under a draft's name and then renames it, so none ever
sees half of another's.
"""

import os
import re
import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

Files = Mapping[str, bytes]  # by their paths, written with `/`

HASHED = re.compile(r"[a-z]+-[0-9a-f]{12}")
DRAFT = re.compile(r"\.draft-[0-9a-f]{12}")
GRACE = 600  # seconds for which a folder outlasts its last use, since another build may be about to list it


def digest(files: Files) -> str:
    """A short hash of some files' names and contents."""
    hashes = (sha256(name.encode()).digest() + sha256(files[name]).digest() for name in sorted(files))
    return sha256(b"".join(hashes)).hexdigest()[:12]


def make_once(folder: Path, fill: Callable[[Path], object]) -> Path:
    """Make a folder by calling `fill` on an empty one, unless it is there already."""
    if not folder.exists():
        draft = folder.with_name(f".draft-{token_hex(6)}")
        draft.mkdir(parents=True)
        try:
            fill(draft)
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # If it does, another build has just made the same.
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    os.utime(folder)
    return folder


def remove_unused(parent: Path) -> None:
    """Remove the folders that `make_once` has not been asked for lately, and any abandoned drafts."""
    for folder in parent.iterdir():
        with suppress(FileNotFoundError):  # Another build is removing it too.
            ours = HASHED.fullmatch(folder.name) or DRAFT.fullmatch(folder.name)
            if ours and folder.stat().st_mtime < time.time() - GRACE:
                shutil.rmtree(folder)


def write_files(files: Files, folder: Path) -> None:
    """Write some files, and the folders that they are in."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def read_files(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    """The files in a folder that match a pattern."""
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
