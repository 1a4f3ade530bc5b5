"""Where things lie on the table."""

from functools import lru_cache
from typing import NamedTuple

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import REST, Box

CARD_RATIO = 5 / 7
RIM = 10
PLATE_HEIGHT, BAND_HEIGHT, HINT_HEIGHT = 32, 92, 26
PLATE_ROOM = PLATE_HEIGHT + 14
WIDEST_PLATE = 230
AISLE = 44  # between two seats side by side
# In card widths: a pack, room for a war's fan, and the showing card.
LEAST_SEAT_WIDTH, MOST_SEAT_WIDTH = 2.6, 3.0

# A seat is known by a colour and a shape, on the table and in the chart.
MARKS = [("circle", "#6cc7ff"), ("square", "#ff9ec4"), ("triangle", "#b6e86b"), ("diamond", "#ffffff")]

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
    side: int  # of the showing card, on which the pack lies


class Seating(NamedTuple):
    """The seats, the band that tells what happened, and the line that says why the game holds."""

    seats: tuple[Seat, ...]
    banner: Box
    hint: Box


@lru_cache(maxsize=4)
def seating(table: Box, players: int) -> Seating:
    """The largest cards that fit, in two rows of seats across the band."""
    cloth, hint = table.inset(RIM + theme.WIDE_GAP, RIM + theme.GAP).rows(REST, HINT_HEIGHT, gap=theme.GAP)
    row_height = (cloth.h - BAND_HEIGHT) / 2 - theme.WIDE_GAP
    if players == 2:  # each has a row to themselves, with the name beside the cards
        width = min(row_height * CARD_RATIO, cloth.w / (2 * LEAST_SEAT_WIDTH - 1))
    else:
        width = min((row_height - PLATE_ROOM) * CARD_RATIO, (cloth.w - AISLE) / 2 / LEAST_SEAT_WIDTH)
    banner = cloth.middle(cloth.w, BAND_HEIGHT)
    seats = tuple(_seat(banner, width, players, row, side) for row, side in PLACES[players])
    return Seating(seats, banner, hint)


def _seat(banner: Box, width: float, players: int, row: int, side: int) -> Seat:
    height = width / CARD_RATIO
    alone = (row, -side) not in PLACES[players]
    from_centre = 0 if alone else (AISLE + width) / 2
    showing = banner.moved(side * from_centre, row * (banner.h / 2 + theme.GAP + height / 2))
    showing = Box.around(showing.centre, width, height)
    reach = min(MOST_SEAT_WIDTH * width, banner.w / 2 - from_centre + width / 2)
    pack = showing.moved(side * (reach - width), 0)
    if alone:  # the name balances the pack, across the showing card
        room = min(WIDEST_PLATE, (banner.w - width) / 2 - theme.MARGIN)
        plate = Box.around(showing.centre, room, theme.CONTROL).moved(
            -side * (theme.MARGIN + (width + room) / 2), 0
        )
    else:
        plate = Box.around(pack.toward(showing, 0.5).centre, reach, PLATE_HEIGHT)
        plate = plate.moved(0, row * (PLATE_ROOM + (height - PLATE_HEIGHT) / 2))
    return Seat(plate, pack, showing, side)
