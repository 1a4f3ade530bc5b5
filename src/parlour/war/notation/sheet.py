"""Spreadsheets: a row for each card, under headings that say which columns hold it."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from parlour.war.notation.line import Line, Word, check_cards, join_suits

_DELIMITERS = "\t;,|"
_PLAYER_HEADINGS = {"player", "hand", "seat"}


class Header(NamedTuple):
    """A spreadsheet's headings, and the columns to read. The others may hold row numbers or notes."""

    delimiter: str
    headings: list[str]
    columns: list[int]


def read_header(line: Line) -> Header | None:
    """The header that this line is, if it is one."""
    delimiter = max(_DELIMITERS, key=line.text.count)
    headings = [cell.strip().strip('"').lower() for cell in line.text.split(delimiter)]
    has_suit = "suit" in headings
    choices = ["rank", "value", "face", "card"] if has_suit else ["card", "rank"]
    wanted = [heading for heading in choices if heading in headings][:1]
    if len(headings) < 2 or not wanted:
        return None
    if _PLAYER_HEADINGS.intersection(headings) or headings.count(wanted[0]) > 1:
        raise line.refusal("a spreadsheet gives one deck: for hands, write lines of the form Name: cards")
    return Header(delimiter, headings, [headings.index(heading) for heading in wanted + ["suit"] * has_suit])


def read_rows(lines: list[Line], header: Header) -> list[Word]:
    """The card in each row. A note in quotes may take several lines."""
    return [_card(cells, line, header, lines) for line, cells in _split(lines, header.delimiter)]


def _card(cells: list[str], line: Line, header: Header, lines: list[Line]) -> Word:
    if any(map(str.strip, cells[len(header.headings) :])):
        raise line.refusal("this row has more columns than the headings")
    cells += [""] * len(header.headings)
    words = Line(line.number, " ".join(cells[column] for column in header.columns)).words
    words = join_suits([word._replace(place=f"line {line.number}") for word in words])
    if len(header.columns) > 1 and len(words) > 1 and words[-1].is_number:
        raise words[-1].refusal("is a number, not a suit: write suits as S, H, D and C")
    check_cards(words, lines)
    if len(words) != 1:
        raise line.refusal(f"a row holds one card under the headings, not {len(words)}")
    return words[0]


def _split(lines: list[Line], delimiter: str) -> Iterator[tuple[Line, list[str]]]:
    """Each row's cells, with the line on which it ends."""
    texts = (f"{line.text}\n" for line in lines)
    rows = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for cells in rows:
            yield lines[rows.line_num - 1], cells
    except csv.Error as error:
        raise lines[rows.line_num - 1].refusal("the quotes around a cell do not match") from error
