"""Tables with a row for each card: spreadsheets, and JSON lists of objects."""

import csv
import re

import msgspec

from parlour.war.deal import DeckError
from parlour.war.notation.line import Line, Word, check_cards, join_suits
from parlour.war.notation.numbers import are_row_numbers

Rows = dict[str, dict[str, object]]  # each row's cells by heading, under the row's place in the text

_DELIMITERS = "\t;,|"
_MOST_COLUMNS = 100  # that are looked at for the cards
_PLAYER_HEADINGS = {"player", "hand", "seat"}
# The headings of a column that may hold the card, with how far each is trusted. Any other heading has 0.
_CARD_HEADINGS = {"rank": 7, "card": 6, "face": 5, "name": 4, "number": 3, "value": 2, "code": 1}
_VALUE_HEADINGS = {"number", "value", "code"}
_NAME_HEADING = r"card|(card[ _]?)?(rank|face|name)"
_WAYS_UP = {"up", "down", "true", "false"}  # A column headed Face may only say which way a card lies.


def read_header(line: Line) -> list[str]:
    """The headings on this line, if it is a table's first. Otherwise none."""
    headings = [cell.strip().strip('"').lower() for cell in line.text.split(_delimiter(line))]
    return headings if len(headings) > 1 and _CARD_HEADINGS.keys() & headings else []


def read_spreadsheet(lines: list[Line]) -> list[Word]:
    """The card in each row below the headings. A note in quotes may take several lines."""
    headings = read_header(lines[0])
    texts = (f"{line.text}\n" for line in lines[1:])
    reader = csv.reader(texts, delimiter=_delimiter(lines[0]), skipinitialspace=True, strict=True)
    rows: Rows = {}
    try:
        for cells in reader:
            line = lines[reader.line_num]
            if "".join(cells[len(headings) :]).strip():
                raise line.refusal("this row has more columns than the headings")
            rows[f"line {line.number}"] = dict(zip(headings, cells, strict=False))
    except csv.Error as error:
        raise lines[reader.line_num].refusal("the quotes around a cell do not match") from error
    return _cards(headings, rows, lines)


def read_objects(text: str) -> list[Word]:
    """The card in each object of a JSON list."""
    try:
        objects = msgspec.json.decode(text.lower(), type=list[dict[str, object]])
    except (ValueError, RecursionError) as error:
        raise DeckError(f"this is not a JSON list of objects: {error}") from error
    return _cards(list(objects[0]), {f"object {number}": row for number, row in enumerate(objects, 1)}, [])


def _delimiter(line: Line) -> str:
    return max(_DELIMITERS, key=line.text.count)


def _cards(headings: list[str], rows: Rows, lines: list[Line]) -> list[Word]:
    candidates = headings[:_MOST_COLUMNS]
    merit, column = max((_merit(heading, rows, "suit" in headings), heading) for heading in candidates)
    if not merit:
        raise DeckError("no column of this table holds cards or ranks: write them like AS, K or 10")
    if _PLAYER_HEADINGS & {*headings} or headings.count(column) > 1:
        raise DeckError("a table gives one deck: for hands, write lines of the form Name: cards")
    if column in _VALUE_HEADINGS and all(word.is_number for word in _column(column, rows)):
        # Beside `König` or `Kign`, a 10 may be only points. So the names are read, and the bad one refused.
        column = next((heading for heading in candidates if _is_meant_as_names(heading, rows)), column)
    cards = []
    for place, row in rows.items():
        words = _words(place, row, column, "suit")
        match words:
            case [_, suit] if suit.is_number and "suit" in row:
                raise suit.refusal("is a number, not a suit: write suits as S, H, D and C")
            case [card, suit] if suit.suit == card.suit and not suit.rank:
                words.pop()  # `King of Hearts` has its suit already
        check_cards(words, lines)
        if len(words) != 1:
            raise DeckError(f"{place}: a row holds one card under the headings, not {len(words)}")
        cards += words
    return cards


def _merit(heading: str, rows: Rows, has_suits: bool) -> tuple[int, ...]:
    """How well a column names the cards. The column with the most merit is read, and the others ignored.

    A name (`King`, `K`, `KH`) beats a number, since a king is worth 13 in one game and 10 in another.
    A whole card beats a rank, unless suits have their own column. Row numbers come last, and between
    equals the heading decides. A column that cannot be the cards has no merit at all.
    """
    cells = _column(heading, rows)
    ranks = [word for word in cells if word.rank]
    names = [word for word in ranks if not word.is_number]
    trust, numbers_rows = _CARD_HEADINGS.get(heading, 0), are_row_numbers(cells)
    # Under a heading that we do not know, or that often means a row's number, the cells must leave no doubt.
    doubtful = not trust or (numbers_rows and heading == "number")
    if not ranks or (doubtful and not (names and len(ranks) == len(cells) == len(rows))):
        return ()
    return bool(names), not has_suits and any(word.suit for word in names), not numbers_rows, trust


def _is_meant_as_names(heading: str, rows: Rows) -> bool:
    """Whether a column has words, and either its heading or most of its cells say that they name cards."""
    cells = _column(heading, rows)
    words = [word for word in cells if not word.is_number and word.text.lower() not in _WAYS_UP]
    mostly_ranks = 2 * sum(bool(word.rank) for word in cells) > max(len(cells), len(rows))
    return bool(words and re.fullmatch(_NAME_HEADING, heading)) or (
        mostly_ranks and any(word.rank for word in words)
    )


def _column(heading: str, rows: Rows) -> list[Word]:
    return [word for place, row in rows.items() for word in _words(place, row, heading)]


def _words(place: str, row: dict[str, object], *headings: str) -> list[Word]:
    """The words in some cells of a row. A cell that is missing or null is empty."""
    text = " ".join(str(row[heading]) for heading in headings if row.get(heading) is not None)
    return join_suits([word._replace(place=place) for word in Line(0, text).words])
