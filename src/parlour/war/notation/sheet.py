"""Spreadsheets: a row for each card, under headings that say which columns hold it."""

import csv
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
    headings = [cell.lower() for cell in _cells(line, delimiter)]
    has_suit = "suit" in headings
    choices = ["rank", "value", "face", "card"] if has_suit else ["card", "rank"]
    wanted = [heading for heading in choices if heading in headings][:1]
    if len(headings) < 2 or not wanted:
        return None
    if _PLAYER_HEADINGS.intersection(headings) or headings.count(wanted[0]) > 1:
        raise line.refusal("a spreadsheet gives one deck: for hands, write lines of the form Name: cards")
    return Header(delimiter, headings, [headings.index(heading) for heading in wanted + ["suit"] * has_suit])


def read_row(line: Line, header: Header) -> Word:
    """The card in a row."""
    cells = _cells(line, header.delimiter)
    if any(cells[len(header.headings) :]):
        raise line.refusal("this row has more columns than the headings")
    cells += [""] * len(header.headings)
    words = Line(line.number, " ".join(cells[column] for column in header.columns)).words
    words = join_suits([word._replace(place=f"line {line.number}") for word in words])
    if len(header.columns) > 1 and len(words) > 1 and words[-1].is_number:
        raise words[-1].refusal("is a number, not a suit: write suits as S, H, D and C")
    check_cards(words)
    if len(words) != 1:
        raise line.refusal(f"a row holds one card under the headings, not {len(words)}")
    return words[0]


def _cells(line: Line, delimiter: str) -> list[str]:
    [cells] = csv.reader([line.text], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]
