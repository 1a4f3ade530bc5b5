"""How a player is named: by a mark, and by a name that is cut short where a phone has no room for it."""

import re
from collections.abc import Iterable, Sequence

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.war.drawing.seating import MARKS
from parlour.words import characters

MARK_SIZE = 14  # units


def short_name(name: str, everyone: Iterable[str], longest: int) -> str:
    """A name of up to `longest` letters as it is, and otherwise its start, unless another's begins alike."""
    start = _start_of(name, longest)
    return name if any(other != name and _start_of(other, longest) == start for other in everyone) else start


def _start_of(name: str, longest: int) -> str:
    letters = characters(name) if len(name) > longest else name
    return name if len(letters) <= longest else "".join(letters[: longest - 2]).rstrip() + "…"


def with_short_names(text: str, names: Sequence[str], longest: int) -> str:
    """A text in which each of the names is cut short. The longest go first, since one may hold another."""
    pattern = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True) if name)
    return re.sub(pattern, lambda found: short_name(found[0], names, longest), text) if pattern else text


def draw_name(canvas: Canvas, box: Box, seat: int, words: str) -> None:
    """A seat's mark and some words, together in the middle of a box."""
    style, (shape, colour) = canvas.metrics.name, MARKS[seat]
    width = MARK_SIZE + theme.SMALL_GAP + canvas.width_of(words, style)
    mark, rest = box.middle(width, box.h).columns(MARK_SIZE, REST, gap=theme.SMALL_GAP)
    canvas.icon(shape, mark, colour)
    canvas.text(words, rest, style)
