"""Tables with a row for each card: spreadsheets, and JSON."""

import csv
import re

import msgspec

from parlour.language import tr, translatable
from parlour.war.cards import Suit
from parlour.war.deal import DeckError
from parlour.war.notation.line import Line, Word, check_cards, join_suits, refusal_at
from parlour.war.notation.numbers import are_row_numbers

Rows = dict[str, dict[str, object]]  # each row's cells by heading, under the row's place in the text
Columns = dict[str, list[Word]]  # the words under each heading

_MOST_COLUMNS = 100  # that are looked at for the cards
_PLAYER_HEADINGS = {"player", "hand", "seat"}
# The headings of a column that may hold the card, with how far each is trusted. Any other heading has 0.
_CARD_HEADINGS = {"rank": 7, "card": 6, "face": 5, "name": 4, "number": 3, "value": 2, "code": 1}
_VALUE_HEADINGS = {"number", "value", "code"}
_NAME_HEADING = r"card|(card[ _]?)?(rank|face|name)"
_WAYS_UP = {"up", "down", "true", "false"}  # A column headed Face may only say which way a card lies.


def read_header(line: Line) -> list[str]:
    """The headings on this line, if it is a table's first. Otherwise none."""
    headings = [cell.strip().strip('" ').lower() for cell in line.text.split(_delimiter(line))]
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
                raise line.refusal(translatable("this row has more columns than the headings"))
            rows[line.place] = dict(zip(headings, cells, strict=False))
    except csv.Error as error:
        raise lines[reader.line_num].refusal(translatable("the quotes around a cell do not match")) from error
    return _cards(headings, rows, lines)


def read_json(text: str) -> list[Word]:
    """The card in each item of a JSON list, which may be the only list inside an object."""
    try:
        data = msgspec.json.decode(text)
    except (ValueError, RecursionError) as error:
        raise DeckError(tr("this cannot be read as JSON: {cause}", cause=error)) from error
    fields = data if isinstance(data, dict) else {"cards": data}
    lists = [value for value in fields.values() if isinstance(value, list)]
    if len(lists) != 1 or any("suit" in key.lower() for key in fields):
        raise DeckError(tr("JSON must hold one list of cards, and no suit outside it: hands are Name: cards"))
    rows: Rows = {}
    for number, item in enumerate(lists[0], start=1):
        cells = item if isinstance(item, dict) else {"card": item}
        place = tr("item {number}", number=str(number))
        rows[place] = {heading.strip().lower(): cell for heading, cell in cells.items()}
    return _cards(list({heading: None for row in rows.values() for heading in row}), rows, [])


def _delimiter(line: Line) -> str:
    return max("\t;,|", key=line.text.count)


def _cards(headings: list[str], rows: Rows, lines: list[Line]) -> list[Word]:
    """Choose the column of the cards and that of the suits, and read a card from each row."""
    columns = {heading: _words(rows, heading) for heading in headings[:_MOST_COLUMNS]}
    cards = _card_heading(headings, columns, len(rows))
    suits = "suit"
    if suits not in headings and not all(word.suit for word in columns[cards]):
        likely = [each for each in columns if each != cards and _holds_suits(each, columns[each], len(rows))]
        suits = max(likely, key=lambda each: _count_suits(columns[each]), default=suits)
    return [_card(place, _words({place: row}, cards, suits), lines) for place, row in rows.items()]


def _card_heading(headings: list[str], columns: Columns, height: int) -> str:
    """The heading of the column that holds the cards, or their ranks."""
    merit, best = max(((_merit(each, columns, height), each) for each in columns), default=((), ""))
    if not merit:
        # Translators: decks are written in English, so keep the examples as they are.
        raise DeckError(tr("no column of this table holds cards or ranks: write them like AS, K or 10"))
    if _PLAYER_HEADINGS.intersection(headings) or headings.count(best) > 1:
        raise DeckError(tr("a table gives one deck: for hands, write lines of the form Name: cards"))
    if best in _VALUE_HEADINGS and all(word.is_number for word in columns[best]):
        # Beside `König` or `Kign`, a 10 may be only points. So the names are read, and the bad one refused.
        return next((each for each in columns if _holds_names(each, columns[each], height)), best)
    return best


def _card(place: str, words: list[Word], lines: list[Line]) -> Word:
    match words:
        case [card, suit] if card.rank and not suit.suit:
            # Translators: decks are written in English, so keep the four suits in English.
            raise suit.refusal(translatable("{word} is not a suit: write spades, hearts, diamonds or clubs"))
        case [card, suit] if card.suit and suit.suit == card.suit and not suit.rank:
            return card  # `King of Hearts` has its suit already
    check_cards(words, lines)
    if len(words) != 1:
        raise refusal_at(
            place, tr("a row holds one card under the headings, not {number}", number=len(words))
        )
    return words[0]


def _merit(heading: str, columns: Columns, height: int) -> tuple[int, ...]:
    """How well a column names the cards. The column with the most merit is read, and the others ignored.

    A name (`King`, `K`, `KH`) beats a number, since a king is worth 13 in one game and 10 in another.
    A whole card beats a rank, unless suits have their own column. Row numbers come last, and between
    equals the heading decides. A column that cannot be the cards has no merit at all.
    """
    cells, has_suits = columns[heading], "suit" in columns
    ranks = [word for word in cells if word.rank]
    names = [word for word in ranks if not word.is_number]
    trust, numbers_rows = _CARD_HEADINGS.get(heading, 0), are_row_numbers(cells)
    # Under a heading that we do not know, or that often means a row's number, the cells must leave no doubt.
    doubtful = not trust or (numbers_rows and heading == "number")
    if not ranks or (doubtful and not (names and len(ranks) == len(cells) == height)):
        return ()
    return bool(names), not has_suits and any(word.suit for word in names), not numbers_rows, trust


def _holds_names(heading: str, cells: list[Word], height: int) -> bool:
    """Whether a column has words, and either its heading or most of its cells say that they name cards."""
    words = [word for word in cells if not word.is_number and word.text.lower() not in _WAYS_UP]
    mostly_ranks = 2 * sum(bool(word.rank) for word in cells) > max(len(cells), height)
    headed_so = bool(words and re.fullmatch(_NAME_HEADING, heading))
    return headed_so or (mostly_ranks and any(word.rank for word in words))


def _holds_suits(heading: str, cells: list[Word], height: int) -> bool:
    """Whether a column may give suits, even unknown ones: a word in every row, of four kinds at most."""
    unknown = [word.text for word in cells if not word.rank and word.text.lower() not in _WAYS_UP]
    few_kinds = len(unknown) == len(cells) == height and len(set(unknown)) <= len(Suit)
    mostly_suits = bool(cells) and 2 * _count_suits(cells) >= len(cells)
    return "suit" in heading or few_kinds or mostly_suits


def _count_suits(cells: list[Word]) -> int:
    return sum(bool(word.suit) for word in cells)


def _words(rows: Rows, *headings: str) -> list[Word]:
    """The words under some headings, row by row. A cell that is missing or null is empty."""
    words: list[Word] = []
    for place, row in rows.items():
        text = " ".join(str(row[heading]) for heading in headings if row.get(heading) is not None)
        words += join_suits([word._replace(place=place) for word in Line(0, text).words])
    return words
