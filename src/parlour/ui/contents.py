"""Telling what a text or a file holds: a link, an invitation, a board, a deck, a recording or a backup.

This is the only place that guesses. Pasting, dropping, joining a game and the commands all ask here.
"""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from parlour.language import tr
from parlour.link_check import LinkError
from parlour.net.invitation import RoomLink
from parlour.store.backup.file import is_backup
from parlour.store.formats import links, recordings
from parlour.store.formats.links import Linked
from parlour.store.formats.recordings import RecordingError
from parlour.store.text import TextError, check_size, read_text
from parlour.tetraswap.board import BoardError
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.ui.finding import find_invitation, find_link
from parlour.war import DeckError, parse_deck
from parlour.words import visible, without_comments

_COMMENT_LINE = r"(?m)^[ \t]*#[ \t]+\S.*"  # In a faulty deck or board, it may name any address.
_WEB_ADDRESS = r"(?i)https?://\S"
_JSON = r'(\s|#.*\n)*(?P<list>\[[\s\[]*)?\{\s*"[^"]*"\s*:'  # an object or a list of them, after any comments
_BOARD_ROW = r"(?i)[.\s]*[RGBYP][RGBYPS.\s]*(/|$)"  # No card starts with these letters.


class DeckText(NamedTuple):
    """A text that is a deck, or that is nothing else either and has a `fault` as a deck."""

    text: str
    fault: DeckError | None = None


class BackupFile(NamedTuple):
    """A file that is meant as a backup."""

    path: Path


Contents = Linked | RoomLink | DeckText | BackupFile | ValueError  # the last for anything faulty


def contents_of(source: str | Path, usual_server: str = "") -> Contents:
    """What a text or a file holds. Reading a file waits for the disk. `usual_server` is as for `RoomLink`."""
    try:
        return _of_file(source, usual_server) if isinstance(source, Path) else _of_text(source, usual_server)
    except (LinkError, RecordingError, TextError) as error:
        return error


def misfit(text: str, wanted: str, *, may_be_list: bool) -> str:
    """For a command that has refused a text: what that is instead of the thing `wanted`, if it is plain."""
    if recordings.names_format(text.encode(errors="replace")):
        return f"this is a recording, not {wanted}: open it with `parlour replay`"
    if json := re.match(_JSON, text):
        return "" if json["list"] and may_be_list else f"this is JSON, not the text of {wanted}"
    with suppress(LinkError):  # Without an address, that may be a file's name, such as `puzzle/mine.txt`.
        if _linked(text, "") is not None:
            return f"this is a link, not {wanted}: open it with `parlour open`"
    return f"this is a link, not {wanted}" if re.search(_WEB_ADDRESS, without_comments(text)) else ""


def complaint(contents: Contents, origin: str) -> str:
    """Why some contents cannot be opened, or nothing if they can. `origin` is what to call their source."""
    match contents:
        case DeckText(fault=DeckError() as fault):
            # Translators: {name} is a file's name, or "The pasted text". "Deck" is a deck of cards.
            return tr(
                "{name} is not a link, an invitation, a board or a recording. As a deck: {cause}",
                name=origin,
                cause=fault,
            )
        case LinkError():
            return str(contents)
        case ValueError():
            return tr("{name}: {cause}", name=origin, cause=contents)
    return ""


def _of_file(path: Path, usual_server: str) -> Contents:
    if is_backup(path):
        return BackupFile(path)
    if recordings.looks_like_recording(path):
        return recordings.read_recording(path)
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110 (Path's own method can raise)
        raise TextError(tr("this is not an ordinary file"))
    return _of_text(read_text(path), usual_server)


def _of_text(text: str, usual_server: str) -> Contents:
    """A link in a comment counts only if the text is no board or deck, and so may be a message after all."""
    if recordings.names_format(data := text.encode(errors="replace")):
        return recordings.parse_recording(data)
    check_size(text)
    contents = _board_or_deck(text)
    sound = isinstance(contents, Puzzle) or contents == DeckText(text)
    linked = _linked(without_comments(text) if sound else text, usual_server)
    if linked is None and not sound and re.search(_WEB_ADDRESS, without_comments(text)):
        raise LinkError(tr("This link is another site's, or is cut short: it holds nothing of Parlour's."))
    return contents if linked is None else linked


def _linked(text: str, usual_server: str) -> Linked | RoomLink | None:
    """What the link or the invitation in a message leads to. Raises `LinkError`."""
    message = re.sub(_COMMENT_LINE, "", visible(text)).strip() or visible(text)
    link = find_link(message)
    if link and link.rest.partition("/")[0] == "room":
        try:
            return RoomLink.read(*link, usual_server)
        except ValueError as error:
            raise LinkError(tr("This link to a room cannot be opened: {cause}.", cause=error)) from error
    if link:
        return links.read(link.rest)
    invitation = find_invitation(message)
    return invitation and RoomLink(invitation)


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
