"""Numbers that are not ranks: values, row numbers and numbered suits, which would all pass for cards."""

from parlour.language import translatable
from parlour.war.cards import ACE, JACK
from parlour.war.notation.line import Word

_SUIT_DIGITS = {"0", "1", "2", "3", "4"}
# Translators: decks are written in English, so keep the heading Card.
_ROW_NUMBER = translatable(
    "{word} looks like a row number: take the numbers out, or head the cards' column Card"
)
# Translators: decks are written in English, so keep S, H, D and C.
_SUIT_NUMBER = translatable(
    "{word} could be a suit's number: write suits as S, H, D and C, or ranks on one line"
)


def without_values(rows: list[list[Word]]) -> list[list[Word]]:
    """Drop a column of numbers if each is the value of the one card beside it, as in `King,Hearts,10`."""
    pairs = [sorted(row, key=lambda word: word.is_number) for row in rows]
    if len(rows) > 1 and all(len(pair) == 2 and _is_value_of(*pair) for pair in pairs):
        return [[card] for card, _ in pairs]
    return rows


def _is_value_of(card: Word, number: Word) -> bool:
    """Games count a card by its rank. Some count a court card as 10, and an ace as 1 or 11."""
    if not (card.rank and card.suit):
        return False
    other_values = (1, 11) if card.rank == ACE else (10,) if card.rank >= JACK else ()
    return number.text in map(str, (card.rank, *other_values))


def check_numbers(rows: list[list[Word]]) -> None:
    """Refuse rows of joined words that begin or end with a row's number or a suit's."""
    words = [word for row in rows for word in row]
    numbers, cards = words[::2], words[1::2]  # a numbered list may break its lines anywhere: `1 AS 2 KD`
    if len(cards) > 1 and are_row_numbers(numbers) and all(card.suit for card in cards):
        raise numbers[0].refusal(_ROW_NUMBER)
    if len(rows) > 1 and all(len(row) > 1 for row in rows):
        _check_first_column(rows)
        _check_first_column([row[::-1] for row in rows])


def _check_first_column(rows: list[list[Word]]) -> None:
    column, others = [row[0] for row in rows], [word for row in rows for word in row[1:]]
    if not all(word.is_number for word in column):
        return
    # A sorted deck of bare ranks counts up too, but then each row repeats its number.
    counting = are_row_numbers(column) and any(row[0].text != row[1].text for row in rows)
    if counting or all(word.suit for word in others):
        raise column[0].refusal(_ROW_NUMBER)
    if len(others) == len(rows) and all(word.text in _SUIT_DIGITS for word in column):
        raise column[0].refusal(_SUIT_NUMBER)


def are_row_numbers(words: list[Word]) -> bool:
    """Whether the words count up from 0 or 1."""
    counting = [str(number) for number in range(len(words) + 1)]
    return [word.text.rstrip(".:") for word in words] in (counting[:-1], counting[1:])
