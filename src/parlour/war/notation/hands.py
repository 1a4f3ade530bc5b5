"""The layout of a text: its comments, its title, and which cards go with which name."""

import re
from typing import NamedTuple

from parlour.language import tr, translatable
from parlour.war.deal import DeckError
from parlour.war.notation.line import Line, Word, check_cards, join_suits
from parlour.war.notation.numbers import check_numbers, without_values
from parlour.war.notation.sheet import read_header, read_json, read_spreadsheet
from parlour.war.notation.spelling import MEANT_AS_CARDS, nearest
from parlour.words import SIZE_LIMIT, clean_name, plain, uncommented, visible

_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}  # as East Asian keyboards type
_BETWEEN_LISTS = r"[\])][\s,]*#?[\[(]"
_AROUND_JSON = r"(?m)^[ \t]*(#(?!\S)|//|```).*"  # a line of comment, or the fence of a Markdown block
_LIST_OF_LISTS = r"\s*\[\s*\["
_JSON_OBJECT = r'\s*(\[\s*)?\{\s*"[^"]*"\s*:'  # alone, or the first of a list
# A spreadsheet may quote the whole line. A quote just before the colon makes it a key of JSON instead.
_NAMED = r'"?([^:"]*):(.*)'


class Hand(NamedTuple):
    """Cards as they were written, and the name before them if there was one."""

    name: str | None
    words: list[Word]


class WrittenCards(NamedTuple):
    """All that a text holds: named hands, or else one hand without a name, and perhaps a title."""

    hands: list[Hand]
    title: str | None = None


def find_cards(text: str) -> WrittenCards:
    """Find the cards in a text."""
    lines = _lines(text)
    json = re.sub(_AROUND_JSON, "", visible(text))
    if re.match(_JSON_OBJECT, json):
        return WrittenCards([Hand(None, read_json(json))])
    title = plain(lines.pop(0).text).strip(' ,;"') if _has_title(lines) else None
    if lines and read_header(lines[0]):
        return WrittenCards([Hand(None, read_spreadsheet(lines))], title)
    hands = _named_hands(lines) if _has_names(lines) else [Hand(None, _loose_cards(lines, json))]
    return WrittenCards(hands, title)


def read_hand(text: str) -> WrittenCards:
    """Find the cards in a text that is one player's."""
    written = find_cards(text)
    if len(written.hands) > 1:
        raise DeckError(f"these are {len(written.hands)} hands, where one is wanted")
    return written


def _lines(text: str) -> list[Line]:
    """The lines that hold any words."""
    if len(text.encode(errors="replace")) > SIZE_LIMIT:
        raise DeckError(tr("the text is larger than {size} KiB", size=SIZE_LIMIT // 1024))
    texts = visible(text).translate(_FULL_WIDTH).splitlines()
    return [line for number, each in enumerate(texts, 1) if (line := Line(number, uncommented(each))).words]


def _has_title(lines: list[Line]) -> bool:
    """Whether the first line is plain words. A line of mistyped cards must never be skipped as a title."""
    # `My deck:` is a title, but `Ann:` is a player if there are others.
    if len(lines) < 2 or read_header(lines[0]) or (_has_names(lines[:1]) and _has_names(lines[1:])):
        return False
    if re.search(MEANT_AS_CARDS, lines[0].text) or any(map(_is_nearly_a_card, lines[0].words)):
        return False
    # Many small words (`to`, `for`) are a letter away from a card, so one clear word speaks for them.
    others = [word.text for word in lines[0].words if not word.suit and word.text.lower() != "of"]
    return any(any(map(str.isalpha, text)) and not nearest(text) for text in others)


def _is_nearly_a_card(word: Word) -> bool:
    mixed = any(map(str.isdigit, word.text)) and any(map(str.isalpha, word.text))
    return bool(word.rank or mixed or (word.text.isupper() and len(word.text) == 2 and nearest(word.text)))


def _has_names(lines: list[Line]) -> bool:
    return any(re.match(_NAMED, line.text) for line in lines)


def _loose_cards(lines: list[Line], text: str) -> list[Word]:
    rows = without_values([row for line in lines for row in _rows(line)])
    check_numbers(rows)
    for row in rows:
        check_cards(row, lines)
        if len(row) > 1 and len(rows) > 1 and re.match(_LIST_OF_LISTS, text):
            raise row[0].refusal(
                translatable("{word} starts a list within a list: for hands, write lines like Name: cards")
            )
    return [word for row in rows for word in row]


def _rows(line: Line) -> list[list[Word]]:
    """A line is one row of words, unless it holds several lists: `[14, 1], [13, 2]`."""
    words = iter(line.words)
    lists = [Line(0, text).words for text in re.split(_BETWEEN_LISTS, line.text)]
    return [join_suits([next(words) for _ in each]) for each in lists if each]


def _named_hands(lines: list[Line]) -> list[Hand]:
    """A hand runs from its name to the next, so it may take several lines."""
    hands: list[Hand] = []
    for line in lines:
        words = line.words
        if named := re.match(_NAMED, line.text):
            name = Line(line.number, named[1])
            hands.append(Hand(_new_name(name, hands), []))
            words = Line(line.number, f"{named[1]} {named[2]}").words[len(name.words) :]
        words = join_suits(words)
        check_cards(words, lines)
        if not hands:
            raise line.refusal(translatable("these cards come before the first name, so they are nobody's"))
        hands[-1].words.extend(words)
    if len(hands) > 1 and all(hand.name and hand.name.isdigit() and len(hand.words) == 1 for hand in hands):
        raise lines[0].refusal(
            translatable("'{name}:' looks like a row number: take the numbers out"), name=hands[0].name
        )
    return hands


def _new_name(line: Line, hands: list[Hand]) -> str:
    name = clean_name(line.text)
    if sum(bool(word.rank and word.suit) for word in line.words) > 1:
        raise line.refusal(translatable("there are cards before the colon: start a new line for each name"))
    if name and any(hand.name == name for hand in hands):
        raise line.refusal(translatable("{name} is named twice"), name=name)
    return name
