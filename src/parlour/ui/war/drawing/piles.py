"""The cards that lie on the table, and their motion: laid from a pack, fanned out, swept away."""

from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.graphics.motion import ease_in_out, ease_out, part
from parlour.ui.war.drawing.cards import BACK, draw_card, draw_turning
from parlour.ui.war.drawing.seating import Seat
from parlour.war.cards import Cards

FAN_STEP = 0.2  # of a card's width, while there is room
FAN_TILT = 2  # degrees for each step
STEEPEST = 7
SLIDE = 0.55  # the share of a laying that one card spends on its way
LAST_START = 0.36  # when the last of a war's cards sets out
TURN_DELAY = 0.25  # from then until it starts to turn over
FAN_CLEARANCE = 0.14  # of a card's width, between a fan and its pack


def draw_pile(
    canvas: Canvas, seat: Seat, pile: Cards, war_cards: int, laid: int = 0, progress: float = 1
) -> None:
    """A pile with its last card showing. The last `laid` cards are `progress` of the way from the pack."""
    older = len(pile) - laid
    for index, card in enumerate(pile):
        box, tilt = _fanned(seat, index, len(pile))
        if index < older:  # it makes way for the new cards
            start, start_tilt = _fanned(seat, index, older)
            share = ease_in_out(part(progress, 0, SLIDE))
            tilt = start_tilt + (tilt - start_tilt) * share
            draw_card(canvas, _picture(pile, index, war_cards), start.toward(box, share), round(tilt))
            continue
        start_time = LAST_START * (index - older) / max(1, laid - 1)
        if progress < start_time:
            return
        share = ease_out(part(progress, start_time, start_time + SLIDE))
        if index == len(pile) - 1:
            draw_turning(
                canvas, str(card), seat.pack.toward(box, share), part(progress, start_time + TURN_DELAY, 1)
            )
        else:
            draw_card(canvas, BACK, seat.pack.toward(box, share), round(tilt * share))


def draw_swept_pile(
    canvas: Canvas, seat: Seat, pile: Cards, war_cards: int, goal: Box, progress: float
) -> None:
    """A pile on its way under the winner's pack."""
    share = ease_in_out(progress)
    for index in range(len(pile)):
        box, tilt = _fanned(seat, index, len(pile))
        draw_card(
            canvas, _picture(pile, index, war_cards), box.toward(goal, share), round(tilt * (1 - share))
        )


def _fanned(seat: Seat, index: int, size: int) -> tuple[Box, float]:
    """Where a card of a pile lies, and its tilt. Earlier cards spread out toward the pack."""
    depth, width = size - 1 - index, seat.showing.w
    if not depth:
        return seat.showing, 0
    room = abs(seat.pack.x - seat.showing.x) - width * (1 + FAN_CLEARANCE)
    across = min(FAN_STEP * width, room / (size - 1))
    tilt = min(FAN_TILT, STEEPEST / (size - 1))
    return seat.showing.moved(seat.side * across * depth, 0), -seat.side * tilt * depth


def _picture(pile: Cards, index: int, war_cards: int) -> str:
    """A card lies face up if it shows now, or did before a war."""
    return str(pile[index]) if index % war_cards == 0 or index == len(pile) - 1 else BACK
