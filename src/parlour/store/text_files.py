"""The player's small text files, by name: their puzzles, the maker's draft, and a few notes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path

from typing_extensions import override

from parlour.store.files import write_whole
from parlour.store.notices import DISK_REFUSES, Report
from parlour.store.text import read_text
from parlour.store.worker import Worker

Texts = Mapping[str, str | None]  # text by name, where None stands for one that is to be removed


class TextFiles(ABC):
    """Files with names such as `puzzles/corner.txt`. Every method is a job for the worker."""

    @abstractmethod
    def names(self, folder: str) -> list[str]:
        """The names of the files in a folder, in any order. Raises `OSError`."""

    @abstractmethod
    def read(self, name: str) -> str | None:
        """A file's text, or None if there is no such file. Raises `TextError` or `OSError`."""

    @abstractmethod
    def write(self, texts: Texts, then: Report) -> None:
        """Try once to write some files. None is written unless those before it are."""


class FilesOnDisk(TextFiles):
    """The text files in a folder of the disk."""

    def __init__(self, folder: Path, worker: Worker) -> None:
        self._folder, self._worker = folder, worker

    @override
    def names(self, folder: str) -> list[str]:
        paths = (self._folder / folder).iterdir() if (self._folder / folder).exists() else ()
        return [f"{folder}/{path.name}" for path in paths if path.is_file()]

    @override
    def read(self, name: str) -> str | None:
        return read_text(self._folder / name) if (self._folder / name).is_file() else None

    @override
    def write(self, texts: Texts, then: Report) -> None:
        try:
            for name, text in texts.items():
                path = self._folder / name
                if text is None:
                    path.unlink(missing_ok=True)
                else:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    write_whole(path, text.encode())
        except OSError:
            self._worker.answer(then, DISK_REFUSES)
        else:
            self._worker.answer(then, None)
