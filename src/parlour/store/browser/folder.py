"""The small text files of a browser's tab, in a folder in memory, each mirrored under `files/PATH`."""

import os
import re
from pathlib import Path

from parlour.store.browser.outbox import Entries, Outbox

_PREFIX = "files/"
_PUZZLES = "puzzles"
_KEY = re.compile(rf"{_PREFIX}(({_PUZZLES}/)?[\w-]+\.[\w.]+)")  # which can lead nowhere else


class MirroredFolder:
    """The files at the top of the player's folder, and in its `puzzles`. Exports and logs are not kept."""

    def __init__(self, folder: Path, outbox: Outbox) -> None:
        self._folder = folder
        self._outbox = outbox
        self._known: dict[str, str] = {}  # each file's text as it is stored, by its path in the folder
        (folder / _PUZZLES).mkdir(parents=True, exist_ok=True)

    def take(self, entries: Entries) -> None:
        """Take in the files among some stored entries, from an earlier visit or another tab."""
        for key, text in entries.items():
            if found := _KEY.fullmatch(key):
                name = found[1]
                if text is None:
                    (self._folder / name).unlink(missing_ok=True)
                    self._known.pop(name, None)
                else:
                    (self._folder / name).write_bytes(text.encode())
                    self._known[name] = text

    def save(self) -> None:
        """Have the files stored that have changed. A saved puzzle never does, so it is read only once."""
        present = {path.name: _read(path) for path in self._folder.iterdir() if path.is_file()}
        for file_name in os.listdir(self._folder / _PUZZLES):  # noqa: PTH208 (paths are slow to make)
            name = f"{_PUZZLES}/{file_name}"
            present[name] = self._known.get(name) or _read(self._folder / name)
        changed = [name for name in self._known | present if present.get(name) != self._known.get(name)]
        self._known = present
        self._outbox.put({_PREFIX + name: present.get(name) for name in changed})


def _read(path: Path) -> str:
    return path.read_bytes().decode(errors="replace")
