"""Highlighting the cards that have won a round or are tied."""

from itertools import combinations
from typing import NamedTuple

from parlour.language import tr, translatable
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.war.drawing import felt
from parlour.ui.war.drawing.cards import CORNER
from parlour.ui.war.drawing.felt import TIE
from parlour.ui.war.drawing.seating import Seat, Seating
from parlour.war.rules import Position, War, Won

# These sizes are in units.
TAG_HEIGHT = 20
TAG_PADDING = 10
BAR_HEIGHT = 10
FRAME_REACH = 4  # beyond the edge of the card
FRAME_WIDTH = 4.5
GLOW_REACH = 5
GLOW_BLUR = 14

SHADE_OPACITY = 0.45  # over the card of a player who has left the round


class Mark(NamedTuple):
    """How a card is highlighted. It includes a word, so that nothing is told by colour alone."""

    word: str
    frame: str
    ground: str
    ink: str


# Translators: a small tag on the card that wins a round.
WINNER = Mark(translatable("WINS"), theme.ACCENT, theme.ACCENT, theme.ON_ACCENT)
# Translators: a small tag on each of the cards of equal rank that start a war.
LONE_TIE = Mark(translatable("TIED"), TIE, TIE, theme.GROUND)
TWO_TIES = [
    # Translators: as TIED, on the first of two pairs of equal cards.
    LONE_TIE._replace(word=translatable("TIE 1")),
    Mark(translatable("TIE 2"), "#8fd3ff", "#8fd3ff", theme.GROUND),
]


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
            if left.y == right.y:  # Cards in different rows need no bar, as the banner lies between them.
                bar = Box(left.right, left.centre[1] - BAR_HEIGHT / 2, right.x - left.right, BAR_HEIGHT)
                canvas.panel(bar, mark.frame, radius=0)
        for box in boxes:
            canvas.glow(box.inset(-GLOW_REACH), mark.frame, blur=GLOW_BLUR)


def draw_tags(canvas: Canvas, seating: Seating, position: Position) -> None:
    """A frame and a word on each marked card, and a shade on those that have left the round."""
    for number, seat in seating.seats.items():
        if position.piles[number] and number not in position.contenders:
            canvas.panel(seat.showing, felt.SHADE, seat.showing.w * CORNER, opacity=SHADE_OPACITY)
    for seats, mark in _marks(position):
        for number in seats:
            _draw_tag(canvas, seating.seats[number], mark)


def _draw_tag(canvas: Canvas, seat: Seat, mark: Mark) -> None:
    """The word stands on the frame, on the side toward the banner, and covers nothing of the card."""
    card, text = seat.showing, tr(mark.word)
    canvas.outline(card.inset(-FRAME_REACH), mark.frame, card.w * CORNER + FRAME_REACH, line=FRAME_WIDTH)
    tag = Box.around(card.centre, canvas.width_of(text, theme.LABEL) + 2 * TAG_PADDING, TAG_HEIGHT)
    tag = tag.moved(0, -seat.row * (card.h + TAG_HEIGHT + FRAME_REACH) / 2)
    canvas.panel(tag, mark.ground, tag.h / 2)
    canvas.text(text, tag, theme.LABEL, mark.ink, "centre")
