"""Singling out the cards that a verdict is about."""

from itertools import combinations
from typing import NamedTuple

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.war.drawing import felt
from parlour.ui.war.drawing.cards import CORNER
from parlour.ui.war.drawing.felt import TIE
from parlour.ui.war.drawing.seating import Seating
from parlour.war.rules import Position, War, Won

TAG_HEIGHT = 22


class Mark(NamedTuple):
    """How a card is singled out. The word means that colour alone tells nothing."""

    word: str
    frame: str
    ground: str
    ink: str


WINNER = Mark("WINS", theme.ACCENT, theme.ACCENT, theme.ON_ACCENT)
LONE_TIE = Mark("TIED", TIE, theme.ALERT_GROUND, theme.WHITE)
TWO_TIES = [LONE_TIE._replace(word="TIE 1"), Mark("TIE 2", "#8fd3ff", "#8fd3ff", theme.GROUND)]


def _marks(position: Position) -> list[tuple[list[int], Mark]]:
    """The seats that the verdict is about: the winner, or each set of tied players."""
    match position.verdict:
        case Won(seat):
            return [([seat], WINNER)]
        case War(tied):
            ranks = sorted({position.showing(seat).rank for seat in tied}, reverse=True)
            ties = [[seat for seat in tied if position.showing(seat).rank == rank] for rank in ranks]
            return list(zip(ties, [LONE_TIE] if len(ties) == 1 else TWO_TIES, strict=True))
    return []


def draw_lights(canvas: Canvas, seating: Seating, position: Position) -> None:
    """A light under each marked card, and a bar from a tied card to its equal in the same row."""
    for seats, mark in _marks(position):
        boxes = [seating.seats[seat].showing for seat in seats]
        for left, right in combinations(sorted(boxes), 2):
            if left.y == right.y:  # between the rows the banner joins them
                canvas.panel(
                    Box(left.right, left.centre[1] - 5, right.x - left.right, 10), mark.frame, radius=0
                )
        for box in boxes:
            canvas.glow(box.inset(-5), mark.frame, blur=14)


def draw_tags(canvas: Canvas, seating: Seating, position: Position) -> None:
    """A frame and a word on each marked card, and a shade on those that have left the round."""
    for number, seat in enumerate(seating.seats):
        if position.piles[number] and number not in position.contenders:
            canvas.panel(seat.showing, felt.SHADE, seat.showing.w * CORNER, opacity=0.45)
    for seats, mark in _marks(position):
        for number in seats:
            _draw_tag(canvas, seating.seats[number].showing, mark)


def _draw_tag(canvas: Canvas, card: Box, mark: Mark) -> None:
    text, frame, ground, ink = mark
    canvas.outline(card.inset(-4), frame, card.w * CORNER + 4, line=4.5)
    tag = Box.around((card.centre[0], card.y), canvas.width_of(text, theme.LABEL) + 20, TAG_HEIGHT)
    canvas.panel(tag, ground, tag.h / 2)
    canvas.text(text, tag, theme.LABEL, ink, "centre")
