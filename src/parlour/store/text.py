"""Reading the text files that people write themselves: decks, boards and puzzles."""

import codecs
from pathlib import Path
from typing import BinaryIO

from parlour.language import tr, translatable
from parlour.words import SIZE_LIMIT

# The longer marks come first, since UTF-32's begins with UTF-16's.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]

GZIP_MARK = b"\x1f\x8b"
_PICTURE = translatable("this is a picture, which Parlour does not open")
# How some files begin that people open by mistake, and what to say of each.
_OTHER_KINDS = {
    b"PK\x03\x04": translatable(
        "this is a zip archive or an office document. Unpack it, or save it as text, and open that"
    ),
    GZIP_MARK: translatable("this is a compressed file. Unpack it, and open what is inside"),
    b"SQLite format 3": translatable(
        "this is a database. To move your games, use Settings, Back up or restore"
    ),
    b"%PDF-": translatable("this is a PDF document, which Parlour does not open"),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
}


class TextError(ValueError):
    """A file that cannot be read as text. The message gives the cause, but not the file's name."""


def read_text(path: Path) -> str:
    """The text of a file, however an editor saved it."""
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise TextError(tr("the file cannot be read: {cause}", cause=error.strerror)) from error


def read_stream(stream: BinaryIO) -> str:
    """The text in a stream. Reading stops at the limit, so a huge or endless one is refused at once."""
    data = stream.read(SIZE_LIMIT + 1)
    if kind := kind_of_file(data):
        raise TextError(kind)
    check_size(data)
    return decode(data)


def check_size(text: str | bytes) -> None:
    """Raise `TextError` for a text that is longer than any that a person writes."""
    if len(text) > SIZE_LIMIT:
        raise TextError(tr("the text is longer than {size} KiB", size=SIZE_LIMIT // 1024))


def kind_of_file(opening: bytes) -> str:
    """What a file is, with any advice, if its first bytes show that it is no text."""
    return next((tr(kind) for mark, kind in _OTHER_KINDS.items() if opening.startswith(mark)), "")


def decode(data: bytes) -> str:
    """UTF-8, or whatever a byte order mark announces."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise TextError(
            tr("line {line} is not UTF-8 or UTF-16 text: save the file as UTF-8", line=line)
        ) from error
    if "\0" in text:
        raise TextError(
            tr("this is not a text file, or is UTF-16 without a byte order mark: save it as UTF-8")
        )
    return text
