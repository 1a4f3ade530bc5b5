"""The cards that lie on the table, and their motion: laid from a pack, fanned out, swept away.

A pile's last card stays in the seat's `showing` box. Earlier cards fan out toward the pack, each one
step further away and tilted a little more. After one war, a pile looks like this:

    +------+     +--+--+--+------+
    | pack |     |5 |##|##| 9    |      ## is face down
    +------+     +--+--+--+------+
          depth:  3  2  1  0
"""

from parlour.ui.toolkit.graphics import Box, Canvas, ease_in_out, ease_out, part
from parlour.ui.war.drawing.cards import BACK, draw_card, draw_turning
from parlour.ui.war.drawing.seating import Seat
from parlour.war.cards import Cards

FAN_STEP = 0.2  # of a card's width, while there is room
FAN_TILT = 2  # degrees for each step
STEEPEST = 7  # degrees, for the deepest card of a long fan
FAN_CLEARANCE = 0.14  # of a card's width, between a fan and its pack

# These times are shares of the whole animation of laying cards.
SLIDE = 0.55  # how long one card takes to travel from the pack
LAST_START = 0.36  # when the last of a war's cards leaves the pack
TURN_DELAY = 0.25  # how long after leaving the pack the top card starts to turn over


def draw_pile(
    canvas: Canvas, seat: Seat, pile: Cards, war_cards: int, laid: int = 0, progress: float = 1
) -> None:
    """A pile with its last card showing. The last `laid` cards are `progress` of the way from the pack."""
    older = len(pile) - laid
    for index, card in enumerate(pile):
        box, tilt = _fanned(seat, index, len(pile))
        if index < older:  # A card that was already there slides along the fan to make room.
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
            turned = part(progress, start_time + TURN_DELAY, 1)
            draw_turning(canvas, str(card), seat.pack.toward(box, share), turned)
        else:
            draw_card(canvas, BACK, seat.pack.toward(box, share), round(tilt * share))


def draw_swept_pile(
    canvas: Canvas, seat: Seat, pile: Cards, war_cards: int, goal: Box, progress: float
) -> None:
    """A pile on its way under the winner's pack."""
    share = ease_in_out(progress)
    for index in range(len(pile)):
        box, tilt = _fanned(seat, index, len(pile))
        picture = _picture(pile, index, war_cards)
        draw_card(canvas, picture, box.toward(goal, share), round(tilt * (1 - share)))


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
    """Name a card's picture: its face if it is on top or was on top when a war began, else the back."""
    return str(pile[index]) if index % war_cards == 0 or index == len(pile) - 1 else BACK
