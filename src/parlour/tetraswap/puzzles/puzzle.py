"""A puzzle: a board to empty within a number of swaps.

Its title, par and note are comments in the board's text, so a puzzle file is also a valid board.
"""

import re
from typing import Self

from msgspec import Struct

from parlour.language import tr, translatable
from parlour.tetraswap.board import Board, BoardError
from parlour.words import plain, visible

UNTITLED = translatable("Your puzzle")
LONGEST_TITLE = 22
LONGEST_NOTE = 89
PARS = range(1, 100)

# `# par 2` is taken too: as a mere remark it would silently lift the limit.
_FIELD = re.compile(r"#\s+(title|par|note)\s*(?:[:=]|(?<=par )(?=\d))(.*)", re.IGNORECASE)


class Puzzle(Struct, frozen=True):
    """A board and the swaps that it allows. A board without a par allows any number."""

    title: str
    board: Board
    par: int | None = None
    note: str = ""  # one sentence that teaches

    @classmethod
    def parse(cls, text: str, *, may_be_empty: bool = False) -> Self:
        """Read a board, with any of the comments `# title: …`, `# par: 2` and `# note: …`."""
        board = Board.parse(text)
        if not (may_be_empty or any(board.columns)):
            raise BoardError(tr("the board is empty already"))
        fields = _fields(text)
        title = _shortened(fields.get("title") or UNTITLED, LONGEST_TITLE)
        par = _par(fields["par"]) if "par" in fields else None
        return cls(title, board, par, _shortened(fields.get("note", ""), LONGEST_NOTE))


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for number, line in enumerate(visible(text).splitlines(), 1):
        if found := _FIELD.search(line):
            name = found[1].lower()
            if name in fields:
                # Translators: the field is one of the English keywords title, par and note.
                raise BoardError(tr("line {line}: the {field} is given twice", line=number, field=name))
            fields[name] = " ".join(plain(found[2]).split())
    return fields


def _par(text: str) -> int:
    found = re.fullmatch(r"(\d{1,9})( swaps?)?( #.*)?", text, re.IGNORECASE)
    if not found or int(found[1]) not in PARS:
        cause = translatable("the par is a number of swaps from {least} to {most}, not {text}")
        raise BoardError(tr(cause, least=PARS[0], most=PARS[-1], text=repr(text[:20])))
    return int(found[1])


def _shortened(text: str, longest: int) -> str:
    """Wordiness is no reason to refuse a puzzle, but the window has only so much room."""
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"
