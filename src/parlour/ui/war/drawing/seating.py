"""Where things lie on the table.

The seats still in the game run clockwise from the bottom left, in two rows with the banner between them.
The showing cards are nearest the middle, so that they are easy to compare. With four players:

    (   plate 1    )       (   plate 2    )
    [pack] fan [show] aisle [show] fan [pack]
                tag          tag
    ================ banner =================
                tag          tag
    [pack] fan [show] aisle [show] fan [pack]
    (   plate 0    )       (   plate 3    )
                      hint

A seat that is alone in its row has its showing card in the centre, and a larger plate beside it:

    [pack] fan [show] ( plate )
"""

from functools import lru_cache
from typing import NamedTuple

from parlour.ui.toolkit.graphics import REST, Box, theme
from parlour.war.rules import Position, Seats

CARD_RATIO = 5 / 7  # width over height

# These sizes are in units.
RIM = 10
PLATE_HEIGHT, BANNER_HEIGHT, HINT_HEIGHT = 54, 86, 26
TAG_ROOM = 28  # between the banner and the cards
PLATE_ROOM = PLATE_HEIGHT + 14  # a plate, and the gap that a thick pack grows into
LARGE_PLATE = 250, 128
AISLE = 44  # between two seats side by side
# In card widths: a pack, room for a war's fan, and the showing card.
LEAST_SEAT_WIDTH, MOST_SEAT_WIDTH = 2.6, 3.4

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
    row: int  # TOP or BOTTOM
    side: int  # The pack lies to the LEFT or RIGHT of the showing card.


class Seating(NamedTuple):
    """The places of the `seated` players, and the banner that tells what happened."""

    seated: Seats
    places: tuple[Seat, ...]
    banner: Box

    @property
    def seats(self) -> dict[int, Seat]:
        """Each seated player's place."""
        return dict(zip(self.seated, self.places, strict=True))


def seating(table: Box, position: Position) -> Seating:
    """Lay out the table for those who have a part in a position. Whoever went out earlier has no place."""
    holdings = zip(position.packs, position.piles, strict=True)
    return _seating(table, tuple(seat for seat, (pack, pile) in enumerate(holdings) if pack or pile))


def hint_box(table: Box) -> Box:
    """The line that says why the game holds. It lies over the bottom rim."""
    return table.inset(theme.MARGIN, 0).rows(REST, HINT_HEIGHT)[1]


@lru_cache(maxsize=8)
def _seating(table: Box, seated: Seats) -> Seating:
    """The cards are the largest that fit."""
    players = len(seated)
    _, cloth, _ = table.inset(RIM + theme.WIDE_GAP, 0).rows(RIM, REST, HINT_HEIGHT, gap=theme.GAP)
    row_height = (cloth.h - BANNER_HEIGHT) / 2 - TAG_ROOM
    if players == 2:  # each has a row to themselves, with the plate beside the cards
        width = min((row_height - theme.WIDE_GAP) * CARD_RATIO, cloth.w / (2 * LEAST_SEAT_WIDTH - 1))
    else:
        width = min((row_height - PLATE_ROOM) * CARD_RATIO, (cloth.w - AISLE) / 2 / LEAST_SEAT_WIDTH)
    banner = cloth.middle(cloth.w, BANNER_HEIGHT)
    places = tuple(_seat(banner, width, players, row, side) for row, side in PLACES[players])
    return Seating(seated, places, banner)


def _seat(banner: Box, width: float, players: int, row: int, side: int) -> Seat:
    """Place one seat, whose cards are `width` wide. `reach` spans its pack, fan and showing card."""
    height = width / CARD_RATIO
    alone = (row, -side) not in PLACES[players]
    from_centre = 0 if alone else (AISLE + width) / 2
    showing = banner.moved(side * from_centre, row * (banner.h / 2 + TAG_ROOM + height / 2))
    showing = Box.around(showing.centre, width, height)
    reach = min(MOST_SEAT_WIDTH * width, banner.w / 2 - from_centre + width / 2)
    pack = showing.moved(side * (reach - width), 0)
    if alone:  # The plate and the pack lie on opposite sides of the showing card.
        widest, tall = LARGE_PLATE
        room = min(widest, (banner.w - width) / 2 - theme.MARGIN)
        plate = Box.around(showing.centre, room, tall).moved(-side * (theme.MARGIN + (width + room) / 2), 0)
    else:
        plate = Box.around(pack.toward(showing, 0.5).centre, reach, PLATE_HEIGHT)
        plate = plate.moved(0, row * (PLATE_ROOM + (height - PLATE_HEIGHT) / 2))
    return Seat(plate, pack, showing, row, side)
