"""How a player is named: by a mark, and by a name that is cut short where a phone has no room for it."""

from collections.abc import Iterable

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.war.drawing.seating import MARKS
from parlour.war.commentary.occasions import SHORT_NAME
from parlour.words import characters

MARK_SIZE = 14  # units


def short_name(name: str) -> str:
    """A short name as it is, and the start of a long one."""
    if len(name) <= SHORT_NAME:
        return name
    letters = characters(name)
    return name if len(letters) <= SHORT_NAME else "".join(letters[: SHORT_NAME - 2]).rstrip() + "…"


def with_short_names(text: str, names: Iterable[str]) -> str:
    """A text in which each of the names is cut short. The longest go first, since one may hold another."""
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, short_name(name))
    return text


def draw_name(canvas: Canvas, box: Box, seat: int, words: str) -> None:
    """A seat's mark and some words, together in the middle of a box."""
    style, (shape, colour) = theme.LABEL if canvas.area.small else theme.STRONG, MARKS[seat]
    width = MARK_SIZE + theme.SMALL_GAP + canvas.width_of(words, style)
    mark, rest = box.middle(width, box.h).columns(MARK_SIZE, REST, gap=theme.SMALL_GAP)
    canvas.icon(shape, mark, colour)
    canvas.text(words, rest, style)
