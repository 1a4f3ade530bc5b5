"""Where things lie on the table.

Seats run clockwise from the bottom left, in two rows with the banner between them. The showing cards
are nearest the middle, so that they are easy to compare. With four players:

    (   plate 1    )       (   plate 2    )
    [pack] fan [show] aisle [show] fan [pack]
    ================ banner =================
    [pack] fan [show] aisle [show] fan [pack]
    (   plate 0    )       (   plate 3    )
                      hint

A seat that is alone in its row has its showing card in the centre, and its name plate beside it:

    [pack] fan [show] ( plate )
"""

from functools import lru_cache
from typing import NamedTuple

from parlour.ui.toolkit.graphics import REST, Box, theme

CARD_RATIO = 5 / 7  # width over height

# These sizes are in units.
RIM = 10
PLATE_HEIGHT, BANNER_HEIGHT, HINT_HEIGHT = 32, 92, 26
PLATE_ROOM = PLATE_HEIGHT + 14  # a name plate and the gap between it and the cards
WIDEST_PLATE = 230
AISLE = 44  # between two seats side by side
# In card widths: a pack, room for a war's fan, and the showing card.
LEAST_SEAT_WIDTH, MOST_SEAT_WIDTH = 2.6, 3.0

# A seat is known by a colour and a shape, on the table and in the chart.
MARKS = [("circle", "#6cc7ff"), ("square", "#ff9ec4"), ("triangle", "#b6e86b"), ("diamond", "#ffffff")]

# These are directions from the middle of the table, so a distance can be multiplied by one.
TOP, BOTTOM = LEFT, RIGHT = -1, 1
# For each number of players, clockwise from the bottom: the row and the pack's side.
PLACES = {
    2: [(BOTTOM, LEFT), (TOP, RIGHT)],
    3: [(BOTTOM, LEFT), (TOP, LEFT), (TOP, RIGHT)],
    4: [(BOTTOM, LEFT), (TOP, LEFT), (TOP, RIGHT), (BOTTOM, RIGHT)],
}


class Seat(NamedTuple):
    """One player's part of the table."""

    plate: Box
    pack: Box
    showing: Box
    side: int  # The pack lies to the LEFT or RIGHT of the showing card.


class Seating(NamedTuple):
    """The seats, the banner that tells what happened, and the line that says why the game is paused."""

    seats: tuple[Seat, ...]
    banner: Box
    hint: Box


@lru_cache(maxsize=4)
def seating(table: Box, players: int) -> Seating:
    """Lay out the table with the largest cards that fit."""
    cloth, hint = table.inset(RIM + theme.WIDE_GAP, RIM + theme.GAP).rows(REST, HINT_HEIGHT, gap=theme.GAP)
    row_height = (cloth.h - BANNER_HEIGHT) / 2 - theme.WIDE_GAP
    if players == 2:  # each has a row to themselves, with the name beside the cards
        width = min(row_height * CARD_RATIO, cloth.w / (2 * LEAST_SEAT_WIDTH - 1))
    else:
        width = min((row_height - PLATE_ROOM) * CARD_RATIO, (cloth.w - AISLE) / 2 / LEAST_SEAT_WIDTH)
    banner = cloth.middle(cloth.w, BANNER_HEIGHT)
    seats = tuple(_seat(banner, width, players, row, side) for row, side in PLACES[players])
    return Seating(seats, banner, hint)


def _seat(banner: Box, width: float, players: int, row: int, side: int) -> Seat:
    """Place one seat, whose cards are `width` wide. `reach` spans its pack, fan and showing card."""
    height = width / CARD_RATIO
    alone = (row, -side) not in PLACES[players]
    from_centre = 0 if alone else (AISLE + width) / 2
    showing = banner.moved(side * from_centre, row * (banner.h / 2 + theme.GAP + height / 2))
    showing = Box.around(showing.centre, width, height)
    reach = min(MOST_SEAT_WIDTH * width, banner.w / 2 - from_centre + width / 2)
    pack = showing.moved(side * (reach - width), 0)
    if alone:  # The name plate and the pack lie on opposite sides of the showing card.
        room = min(WIDEST_PLATE, (banner.w - width) / 2 - theme.MARGIN)
        distance = theme.MARGIN + (width + room) / 2
        plate = Box.around(showing.centre, room, theme.CONTROL).moved(-side * distance, 0)
    else:
        plate = Box.around(pack.toward(showing, 0.5).centre, reach, PLATE_HEIGHT)
        plate = plate.moved(0, row * (PLATE_ROOM + (height - PLATE_HEIGHT) / 2))
    return Seat(plate, pack, showing, side)
