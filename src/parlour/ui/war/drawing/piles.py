"""The cards that lie on the table, and their motion: laid from a pack, fanned out, swept away.

A pile's last card stays in the seat's `showing` box. Earlier cards fan out toward its `fan_end`, each one
step further away. After one war, a pile that fans toward its pack looks like this:

    +------+     +--+--+--+------+
    | pack |     |5 |##|##| 9    |      ## is face down
    +------+     +--+--+--+------+
          depth:  3  2  1  0
"""

from math import ceil, dist

from parlour.ui.toolkit.graphics import Box, Canvas, ease_in_out, ease_out, part
from parlour.ui.war.drawing.cards import BACK, CORNER, draw_card, draw_turning
from parlour.ui.war.drawing.felt import ACE_LIGHT
from parlour.ui.war.drawing.seating import Seat
from parlour.war.cards import Cards

# These are shares of a card's width.
FAN_STEP = 0.24  # while there is room
NUDGE = 0.2  # how far a hurried card still slides
ACE_LIFT = 0.14  # how far a captured ace stands out of its fan

ACE_FRAME = 4  # units: the line around a captured ace
LIFT_END = 0.2  # It has risen by this share of the time for which the round shows.

# These times are shares of the whole animation of laying cards.
SLIDE = 0.55  # how long one card takes to travel from the pack
LAST_START = 0.36  # when the last of a war's cards leaves the pack
TURN_DELAY = 0.25  # how long after leaving the pack the top card starts to turn over


def draw_pile(canvas: Canvas, seat: Seat, pile: Cards, war_cards: int, laid: int, progress: float) -> None:
    """A pile with its last card showing. The last `laid` cards are `progress` of the way from the pack."""
    older = len(pile) - laid
    for index, card in enumerate(pile):
        box = _fanned(seat, index, len(pile))
        if index < older:  # A card that was already there slides along the fan to make room.
            share = ease_in_out(part(progress, 0, SLIDE))
            draw_card(
                canvas, _picture(pile, index, war_cards), _fanned(seat, index, older).toward(box, share)
            )
            continue
        start_time = LAST_START * (index - older) / max(1, laid - 1)
        if progress < start_time:
            return
        box = seat.pack.toward(box, ease_out(part(progress, start_time, start_time + SLIDE)))
        if index == len(pile) - 1:
            draw_turning(canvas, str(card), box, part(progress, start_time + TURN_DELAY, 1))
        else:
            draw_card(canvas, BACK, box)


def draw_pile_by_hand(canvas: Canvas, seat: Seat, pile: Cards, war_cards: int, due: int, laid: float) -> None:
    """A pile of whose last `due` cards only some are `laid`. A fraction is a card on its way."""
    size = len(pile) - due + ceil(laid)
    share = 1 - (ceil(laid) - laid)
    for index in range(size):
        box, picture = _fanned(seat, index, size), _picture(pile, index, war_cards)
        if index < size - 1 or share == 1:
            draw_card(
                canvas,
                picture,
                _fanned(seat, index, size - 1).toward(box, share) if index < size - 1 else box,
            )
        elif picture == BACK:
            draw_card(canvas, BACK, seat.pack.toward(box, ease_out(share)))
        else:
            draw_turning(canvas, picture, seat.pack.toward(box, ease_in_out(share)), share)


def draw_won_pile(
    canvas: Canvas, seat: Seat, pile: Cards, war_cards: int, prizes: Cards, progress: float
) -> None:
    """A pile of a round that is won. Its `prizes` show their faces, and stand out of the fan."""
    for index, card in enumerate(pile):
        box = _fanned(seat, index, len(pile))
        if card in prizes:
            lift = box.w * ACE_LIFT * ease_out(part(progress, 0, LIFT_END))
            sideways = seat.fan_end.x == seat.showing.x  # It rises across the way that its fan runs.
            box = box.moved(seat.row * lift, 0) if sideways else box.moved(0, -seat.row * lift)
            canvas.panel(box.inset(-ACE_FRAME), ACE_LIGHT, box.w * CORNER + ACE_FRAME)
        draw_card(canvas, str(card) if card in prizes else _picture(pile, index, war_cards), box)


def draw_swept_pile(
    canvas: Canvas, seat: Seat, pile: Cards, war_cards: int, goal: Box, progress: float
) -> None:
    """A pile on its way under the winner's pack."""
    for index in range(len(pile)):
        box = _fanned(seat, index, len(pile)).toward(goal, ease_in_out(progress))
        draw_card(canvas, _picture(pile, index, war_cards), box)


def draw_hurried_pile(canvas: Canvas, seat: Seat, pile: Cards, progress: float) -> None:
    """Only the showing card. It neither turns nor leaves its place empty, which at speed would flicker."""
    slide = seat.side * seat.showing.w * NUDGE * (1 - ease_out(progress))
    draw_card(canvas, str(pile[-1]), seat.showing.moved(slide, 0))


def _fanned(seat: Seat, index: int, size: int) -> Box:
    """Where a card of a pile lies. Earlier cards spread out, and close up when they are many."""
    depth, room = size - 1 - index, dist(seat.showing.centre, seat.fan_end.centre)
    return seat.showing.toward(
        seat.fan_end, depth * min(FAN_STEP * seat.showing.w / room, 1 / max(1, size - 1))
    )


def _picture(pile: Cards, index: int, war_cards: int) -> str:
    """Name a card's picture: its face if it is on top or was on top when a war began, else the back."""
    return str(pile[index]) if index % war_cards == 0 or index == len(pile) - 1 else BACK
