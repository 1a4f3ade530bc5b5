"""The backup file: one JSON document, compressed with gzip, whose checksum shows any damage.

Plain JSON is read too, since some browsers and mail programs unpack a file unasked.

A backup holds no file names, so it cannot decide where a file is written.
"""

import gzip
import zlib
from codecs import BOM_UTF8
from pathlib import Path
from typing import Annotated, Any, BinaryIO, cast

import msgspec
from msgspec import Meta, Struct

from parlour.language import tr, tr_count
from parlour.store.files import read_start
from parlour.store.formats import recordings
from parlour.store.formats.header import FormatHeader, NewerError, unpack
from parlour.store.games.rows import BeatenRow, GameRow, GradeRow, PracticeRow, ReviewRow, ScoreRow, SolvedRow
from parlour.store.settings.reader import printable
from parlour.store.settings.values import Settings
from parlour.store.text import GZIP_MARK, kind_of_file
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import read_sketch
from parlour.words import SIZE_LIMIT, cause_of

FORMAT = "parlour-backup"
VERSION = 2
SUFFIX = ".parlour-backup"

# A backup may be of any size, but a small file must not unpack into a vast one. So the limits grow with the
# file. Every real row has a random key, which cannot be compressed, and so stays well within them.
FREE_BYTES = 128 * 2**20
MOST_COMPRESSION = 50  # the further bytes that each byte of the file may unpack into
FREE_ENTRIES = 500_000
LEAST_ENTRY = 16  # the bytes of the file that allow one further entry
MOST_PUZZLES = 10_000

_OPENING_BYTES = 200  # The format's name is within these.
_CHUNK_BYTES = 2**20
# These suit one screen or one browser, and so are neither saved nor restored.
_LOCAL_SETTINGS = {
    "fullscreen",
    "window_width",
    "window_height",
    "window_maximised",
    "text_size",
    "seen_safekeeping",
}

SmallText = Annotated[str, Meta(max_length=SIZE_LIMIT)]


class BackupError(ValueError):
    """A backup that cannot be read or made. The message gives the cause, but not the file's name."""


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
    grades: list[GradeRow] = []

    @property
    def settings(self) -> dict[str, Any]:
        """The settings that differ from their defaults, by name."""
        return msgspec.json.decode(self.settings_text, type=dict[str, Any])

    def summary(self) -> list[str]:
        """What it holds, such as `["3 games", "1 score"]`."""
        games = sum(row.state != "gone" for row in self.games)
        puzzles, notes = len(self.puzzles) + bool(self.draft), len(self.practice) + len(self.reviews)
        scores, solved, grades = len(self.scores), len(self.solved), len(self.grades)
        wins, settings = len(self.beaten), len(self.settings)
        parts = (
            games and tr_count("{count} game", "{count} games", games),
            # Translators: entries in the table of high scores, not points.
            scores and tr_count("{count} score", "{count} scores", scores),
            solved and tr_count("{count} solved puzzle", "{count} solved puzzles", solved),
            grades and tr_count("{count} graded puzzle", "{count} graded puzzles", grades),
            # Translators: wins against the computer's opponents, which are ranked in a ladder.
            wins and tr_count("{count} ladder win", "{count} ladder wins", wins),
            puzzles and tr_count("{count} home-made puzzle", "{count} home-made puzzles", puzzles),
            notes and tr_count("{count} coach's note", "{count} coach's notes", notes),
            settings and tr_count("{count} setting", "{count} settings", settings),
        )
        return [part for part in parts if part]


def chosen_settings(settings: Settings) -> dict[str, Any]:
    """The settings that the player has moved from their defaults."""
    defaults = msgspec.to_builtins(Settings())
    return {
        name: printable(value)
        for name, value in msgspec.to_builtins(settings).items()
        if value != defaults[name] and name not in _LOCAL_SETTINGS
    }


def settings_text(chosen: dict[str, Any]) -> str:
    """Some settings, as a backup holds them."""
    return msgspec.json.encode(chosen).decode()


def encode(backup: Backup) -> bytes:
    """The bytes of a file. Raises `BackupError` rather than make one that could not be read again."""
    if len(backup.puzzles) > MOST_PUZZLES:
        raise BackupError(
            tr_count(
                "a backup cannot hold more than {count} puzzle",
                "a backup cannot hold more than {count} puzzles",
                MOST_PUZZLES,
            )
        )
    text = msgspec.json.encode(backup)
    data = gzip.compress(text, compresslevel=1)  # A browser waits for this, and more effort gains little.
    _check_limits(len(text), text.count(b"{"), len(data))
    return data


def is_backup(path: Path) -> bool:
    """Whether a file is meant as a backup, though it may be a damaged one."""
    try:
        return path.is_file() and (path.suffix.lower() == SUFFIX or _names_format(path))
    except OSError:
        return False


def read_backup(path: Path) -> Backup:
    """The backup in a file, checked in full, so that no restoring stops half-way. Raises `BackupError`."""
    try:
        _check_kind(path)
        text = _read_unpacked(path)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise BackupError(tr("the backup is damaged, or was not copied whole")) from error
    except OSError as error:
        raise BackupError(tr("the file cannot be read: {cause}", cause=error.strerror)) from error
    try:
        return _decode(text)
    except NewerError as error:
        raise BackupError(tr("the backup needs a newer Parlour")) from error
    except (ValueError, RecursionError) as error:
        raise BackupError(tr("the backup is damaged: {detail}", detail=cause_of(error))) from error


def _check_kind(path: Path) -> None:
    """Refuse a file that is plainly something else, and say what."""
    opening = read_start(path, _OPENING_BYTES) if path.is_file() else b""
    if not opening.startswith(GZIP_MARK) and (kind := kind_of_file(opening)):
        raise BackupError(kind)
    if not is_backup(path):
        if recordings.HEADER.format.encode() in opening:
            raise BackupError(tr("this is one game's recording, and not a backup"))
        raise BackupError(tr("this is not a Parlour backup"))


def _open_unpacked(path: Path) -> BinaryIO:
    packed = read_start(path, len(GZIP_MARK)) == GZIP_MARK
    return cast(BinaryIO, gzip.open(path)) if packed else path.open("rb")


def _read_unpacked(path: Path) -> bytes:
    """Read a piece at a time, so that the memory taken follows the file and not the limit."""
    text, entries, file_size = bytearray(), 0, path.stat().st_size
    with _open_unpacked(path) as file:
        while chunk := file.read(_CHUNK_BYTES):
            text += chunk
            entries += chunk.count(b"{")  # Every entry opens with a brace.
            _check_limits(len(text), entries, file_size)
    return bytes(text).removeprefix(BOM_UTF8)


def _decode(text: bytes) -> Backup:
    backup = unpack(text, FormatHeader(FORMAT, VERSION), Backup)
    # Each of these raises if its text is faulty.
    backup.summary()
    for puzzle in backup.puzzles:
        Puzzle.parse(puzzle)
    if backup.draft:
        read_sketch(backup.draft)
    return backup


def _names_format(path: Path) -> bool:
    try:
        with _open_unpacked(path) as file:
            return f'"{FORMAT}"'.encode() in file.read(_OPENING_BYTES)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def _check_limits(size: int, entries: int, file_size: int) -> None:
    if size > FREE_BYTES + MOST_COMPRESSION * file_size or entries > FREE_ENTRIES + file_size // LEAST_ENTRY:
        raise BackupError(
            tr("the backup is past the limit: it unpacks into far more than a real one of its size")
        )
