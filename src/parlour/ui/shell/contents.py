"""Telling what a text or a file holds: a link, an invitation, a board, a deck, a recording or a backup."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from parlour.net.invitation import Invitation
from parlour.store.backup.file import is_backup
from parlour.store.formats import links, recordings
from parlour.store.formats.links import Linked, LinkError
from parlour.store.formats.recordings import RecordingError
from parlour.store.text import TextError, read_text
from parlour.tetraswap.board import BoardError
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.war import DeckError, parse_deck
from parlour.words import SIZE_LIMIT, without_comments

_BOARD_ROW = r"(?i)[.\s]*[RGBYP][RGBYPS.\s]*(/|$)"  # No card starts with these letters.


class DeckText(NamedTuple):
    """A text that is a deck, or that is nothing else either and has a `fault` as a deck."""

    text: str
    fault: DeckError | None = None


class InvitationText(NamedTuple):
    """A text with an invitation to a room in it."""

    text: str


class BackupFile(NamedTuple):
    """A file that is meant as a backup."""

    path: Path


Contents = Linked | DeckText | InvitationText | BackupFile | ValueError  # the last for anything faulty


def contents_of(source: str | Path) -> Contents:
    """What a text holds, or a file. Reading a file waits for the disk."""
    try:
        return _of_file(source) if isinstance(source, Path) else _of_text(source)
    except (LinkError, RecordingError, TextError) as error:
        return error


def complaint(contents: Contents, origin: str) -> str:
    """Why some contents cannot be opened, or nothing if they can. `origin` is what to call their source."""
    match contents:
        case DeckText(fault=DeckError() as fault):
            return f"{origin} is not a link, an invitation, a board or a recording. As a deck: {fault}"
        case LinkError():
            return str(contents)
        case TextError():
            return f"{origin} {contents}"
        case ValueError():
            return f"{origin}: {contents}"
    return ""


def _of_file(path: Path) -> Contents:
    if is_backup(path):
        return BackupFile(path)
    if recordings.looks_like_recording(path):
        return recordings.read_recording(path)
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110 (Path's own method can raise)
        raise TextError("is not an ordinary file")
    return _of_text(read_text(path))


def _of_text(text: str) -> Contents:
    if recordings.HEADER.format in text:
        return recordings.parse_recording(text.encode(errors="replace"))
    if len(text) > SIZE_LIMIT:
        raise TextError(f"is longer than {SIZE_LIMIT:,} characters")
    link = links.find(text) or ""
    if link.startswith("room/") or (not link and Invitation.find(text)):
        return _invitation(text)
    return links.read(link) if link else _board_or_deck(text)


def _invitation(text: str) -> InvitationText:
    try:
        Invitation.parse(text)
    except ValueError as error:
        raise LinkError(f"This invitation is cut short or damaged: {error}.") from error
    return InvitationText(text)


def _board_or_deck(text: str) -> Contents:
    """A text that is neither is blamed as whichever most of its lines look like."""
    try:
        return Puzzle.parse(text)
    except BoardError as board_error:
        try:
            parse_deck(text)
        except DeckError as deck_error:
            lines = [line for line in without_comments(text).splitlines() if line.strip()]
            rows = [line for line in lines if re.match(_BOARD_ROW, line)]
            return board_error if rows and 2 * len(rows) >= len(lines) else DeckText(text, deck_error)
    return DeckText(text)
