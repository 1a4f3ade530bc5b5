"""The backup file: one JSON document, compressed with gzip, whose checksum shows any damage.

It holds no file names, so nothing in it can decide where a file is written.
"""

import gzip
import zlib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from parlour.store.formats.header import FormatHeader, NewerError, unpack
from parlour.store.games.rows import BeatenRow, GameRow, PracticeRow, ReviewRow, ScoreRow, SolvedRow
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import Draft
from parlour.words import SIZE_LIMIT, cause_of, counted

FORMAT = "parlour-backup"
VERSION = 1
SUFFIX = ".parlour-backup"
LARGEST_MIB = 128  # once unpacked
MOST_ENTRIES = 500_000
MOST_PUZZLES = 10_000

_MOST_BYTES = LARGEST_MIB * 2**20
_PAST_LIMIT = f"is past the limit for a backup: {LARGEST_MIB} MiB unpacked, and {MOST_ENTRIES:,} entries"
_OPENING_BYTES = 200  # The format's name is within these.

SmallText = Annotated[str, Meta(max_length=SIZE_LIMIT)]


class BackupError(ValueError):
    """A backup that cannot be read or made. The message reads on from a name for it."""


class Backup(Struct, frozen=True, kw_only=True):
    """All that the player has, or a part of it. Rows are in the order in which they were written."""

    format: str = FORMAT
    version: int = VERSION
    settings_text: SmallText = msgspec.field(name="settings", default="{}")  # JSON, as text to limit its size
    draft: SmallText = ""  # the text of the puzzle that is being made
    puzzles: Annotated[list[SmallText], Meta(max_length=MOST_PUZZLES)] = []  # their texts, oldest first
    games: list[GameRow] = []
    scores: list[ScoreRow] = []
    solved: list[SolvedRow] = []
    beaten: list[BeatenRow] = []
    practice: list[PracticeRow] = []
    reviews: list[ReviewRow] = []

    @property
    def settings(self) -> dict[str, Any]:
        """The settings that differ from their defaults, by name."""
        return msgspec.json.decode(self.settings_text, type=dict[str, Any])

    def summary(self) -> list[str]:
        """What it holds, such as `["3 games", "1 score"]`."""
        counts = {
            "game": len(self.games),
            "score": len(self.scores),
            "solved puzzle": len(self.solved),
            "ladder win": len(self.beaten),
            "home-made puzzle": len(self.puzzles) + bool(self.draft),
            "coach's note": len(self.practice) + len(self.reviews),
            "setting": len(self.settings),
        }
        return [counted(count, noun) for noun, count in counts.items() if count]


def encode(backup: Backup) -> bytes:
    """The bytes of a file. Raises `BackupError` rather than make one that could not be read again."""
    text = msgspec.json.encode(backup)
    _check_limits(text)
    if len(backup.puzzles) > MOST_PUZZLES:
        raise BackupError(f"cannot hold more than {MOST_PUZZLES:,} puzzles")
    return gzip.compress(text, compresslevel=1)  # A browser waits for this, and more effort gains little.


def is_backup(path: Path) -> bool:
    """Whether a file is meant as a backup, though it may be a damaged one."""
    try:
        return path.is_file() and (path.suffix.lower() == SUFFIX or _names_format(path))
    except OSError:
        return False


def read_backup(path: Path) -> Backup:
    """The backup in a file, checked in full, so that no restoring stops half-way. Raises `BackupError`."""
    try:
        if not is_backup(path):
            raise BackupError("is not a Parlour backup")
        with gzip.open(path) as file:
            text = file.read(_MOST_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise BackupError("is damaged, or was not copied whole") from error
    except OSError as error:
        raise BackupError(f"cannot be read: {error.strerror}") from error
    _check_limits(text)
    try:
        return _decode(text)
    except NewerError as error:
        raise BackupError("needs a newer Parlour") from error
    except (ValueError, RecursionError) as error:
        raise BackupError(f"is damaged: {cause_of(error)}") from error


def _decode(text: bytes) -> Backup:
    backup = unpack(text, FormatHeader(FORMAT, VERSION), Backup)
    # Each of these raises if its text is faulty.
    backup.summary()
    for puzzle in backup.puzzles:
        Puzzle.parse(puzzle)
    if backup.draft:
        Draft(Puzzle.parse(backup.draft))
    return backup


def _names_format(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return f'"{FORMAT}"'.encode() in file.read(_OPENING_BYTES)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def _check_limits(text: bytes) -> None:
    """Every entry opens with a brace. Counting those is far quicker than decoding millions of them."""
    if len(text) > _MOST_BYTES or text.count(b"{") > MOST_ENTRIES:
        raise BackupError(_PAST_LIMIT)
