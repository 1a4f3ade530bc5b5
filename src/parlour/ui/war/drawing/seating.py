"""Where things lie on the table.

The seats run clockwise from the bottom left, in two rows with the banner between them. The showing cards
are nearest the middle, so that they are easy to compare. With four players:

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

When a player goes out the others take the room, but each keeps its row and the side that its pack is on.

On a phone a fan runs away from the banner instead, wherever that allows larger cards. Held upright, a phone
has every plate beyond the cards, and on its side it has every plate beside them.
"""

from functools import lru_cache
from typing import NamedTuple

from parlour.ui.toolkit.graphics import REST, Box
from parlour.war.rules import Position, Seats

CARD_RATIO = 5 / 7  # width over height

# These sizes are in units.
PLATE_HEIGHT = 54
LARGE_PLATE = 250, 128
LONG_ROW = 800  # In a longer row the plates stand beside the cards, which lets the cards be larger.

# These are in card widths.
LEAST_SEAT_WIDTH = 2.6  # a pack, room for a war's fan, and the showing card
MOST_SEAT_WIDTH = 3.4
PHONE_SEAT_WIDTH = 2.12  # the same with no fan between them
FAN_CLEARANCE = 0.14  # between a fan and its pack
LEAST_FAN = 0.3  # beyond the showing card, where the fan runs that way
MOST_FAN = 0.6

# A seat is known by a colour and a shape, on the table and in the chart.
MARKS = [("circle", "#4aa8ff"), ("square", "#ff6f70"), ("triangle", "#ffd400"), ("diamond", "#ffffff")]

# These are directions from the middle of the table, so a distance can be multiplied by one.
TOP = LEFT = -1
BOTTOM = RIGHT = 1
# For each number of players at the deal, by seat: the row and the pack's side.
PLACES = {
    2: [(BOTTOM, LEFT), (TOP, RIGHT)],
    3: [(BOTTOM, LEFT), (TOP, LEFT), (TOP, RIGHT)],
    4: [(BOTTOM, LEFT), (TOP, LEFT), (TOP, RIGHT), (BOTTOM, RIGHT)],
}


class Sizes(NamedTuple):
    """The measures that depend on the kind of window, in units."""

    rim: float
    margin: float  # inside the rim, and between a plate and its cards
    aisle: float  # between two seats side by side
    banner: float  # its height
    tag: float  # the room between the banner and the cards
    hint: float  # its height
    side_plate: tuple[float, float] = 104, 104  # beside the cards of a seat that shares its row


ROOMY = Sizes(rim=10, margin=16, aisle=44, banner=86, tag=28, hint=26, side_plate=(196, 128))
UPRIGHT = Sizes(rim=5, margin=6, aisle=14, banner=100, tag=24, hint=32)
ON_ITS_SIDE = Sizes(rim=5, margin=6, aisle=14, banner=66, tag=22, hint=22)


class Table(NamedTuple):
    """The table's place in the window, and the measures that suit that window."""

    box: Box
    sizes: Sizes
    shows_odds: bool = False  # True if the plates tell each player's aces and odds
    people: int = 0  # how many of the first seats are played by hand

    @property
    def hint(self) -> Box:
        """The line that says why the game holds. It lies over the bottom rim."""
        return self.box.inset(self.sizes.rim + self.sizes.margin, 0).rows(REST, self.sizes.hint)[1]

    @property
    def cloth(self) -> Box:
        """The room for the seats and the banner."""
        sizes = self.sizes
        inside = self.box.inset(sizes.rim + sizes.margin, 0)
        return inside.rows(sizes.rim, REST, sizes.hint, gap=sizes.margin / 2)[1]


class Seat(NamedTuple):
    """One player's part of the table."""

    plate: Box
    pack: Box
    showing: Box
    fan_end: Box  # the furthest from the showing card that an earlier card of its pile may lie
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


def table_in(box: Box, window: Box, *, shows_odds: bool = False) -> Table:
    """The table that fills a box of a window."""
    return Table(box, ON_ITS_SIDE if window.low else UPRIGHT if window.small else ROOMY, shows_odds)


def seating(table: Table, position: Position) -> Seating:
    """Lay out the table for those who have a part in a position. Whoever went out earlier has no place."""
    holdings = zip(position.packs, position.piles, strict=True)
    seated = tuple(seat for seat, (pack, pile) in enumerate(holdings) if pack or pile)
    return _seating(table, len(position.packs), seated)


@lru_cache(maxsize=8)
def _seating(table: Table, players: int, seated: Seats) -> Seating:
    """The cards are the largest that fit every seat."""
    cloth, sizes = table.cloth, table.sizes
    places = [PLACES[players][seat] for seat in seated]
    rows = {row for row, _ in places}
    depth = (cloth.h - sizes.banner) / len(rows) - sizes.tag
    plans = [_Plan(sizes, row, side, (row, -side) not in places, cloth.w, depth) for row, side in places]
    width = min(plan.widest_card() for plan in plans)
    banner = cloth.middle(cloth.w, sizes.banner)
    if len(rows) == 1:  # The banner moves over, so that it and the one row are centred together.
        banner = banner.moved(0, -plans[0].row * (sizes.tag + plans[0].depth_used(width)) / 2)
    return Seating(seated, tuple(plan.seat(banner, width) for plan in plans), banner)


class _Plan(NamedTuple):
    """How one seat is arranged, in a row of some `length` and `depth`, for cards of any width."""

    sizes: Sizes
    row: int
    side: int
    alone: bool  # in its row
    length: float
    depth: float

    def widest_card(self) -> float:
        """The width of the largest cards that the seat has room for."""
        return self._widest_card(self._fans_outward)

    def depth_used(self, width: float) -> float:
        """How far from the tags the seat reaches."""
        return min(
            self.depth, width / CARD_RATIO + (MOST_FAN * width if self._fans_outward else 0) + self._beyond
        )

    def seat(self, banner: Box, width: float) -> Seat:
        """The seat's boxes. `reach` spans its pack, its showing card, and what lies between them."""
        sizes, row, side, height = self.sizes, self.row, self.side, width / CARD_RATIO
        from_centre = 0 if self.alone else (sizes.aisle + width) / 2
        showing = Box.around(banner.centre, width, height)
        showing = showing.moved(side * from_centre, row * (banner.h / 2 + sizes.tag + height / 2))
        reach = min(MOST_SEAT_WIDTH * width, self._half + (width / 2 if self.alone else 0))
        pack = showing.moved(side * (reach - width), 0)
        if self._fans_outward:
            fan_end = showing.moved(0, row * (self.depth_used(width) - self._beyond - height))
        else:
            fan_end = pack.moved(-side * width * (1 + FAN_CLEARANCE), 0)
        return Seat(self._plate(pack, showing, reach), pack, showing, fan_end, row, side)

    def _widest_card(self, fans_outward: bool) -> float:
        seat_width, fan = (PHONE_SEAT_WIDTH, LEAST_FAN) if fans_outward else (LEAST_SEAT_WIDTH, 0)
        # A lone seat's showing card is in the centre, so only half of it is in the seat's half of the row.
        by_length = self._half / (seat_width - (0.5 if self.alone else 0))
        return min(by_length, (self.depth - self._beyond) / (1 / CARD_RATIO + fan))

    def _plate(self, pack: Box, showing: Box, reach: float) -> Box:
        sizes, row, side = self.sizes, self.row, self.side
        if not self._plate_beside:
            middle, width = (showing, LARGE_PLATE[0]) if self.alone else (pack.toward(showing, 0.5), reach)
            outward = self.depth_used(showing.w) - (showing.h + PLATE_HEIGHT) / 2
            return Box.around(middle.centre, width, PLATE_HEIGHT).moved(0, row * outward)
        if self.alone:  # The plate and the pack lie on opposite sides of the showing card.
            gap, (widest, height) = 1.5 * sizes.margin, LARGE_PLATE
            width = min(widest, (self.length - showing.w) / 2 - gap)
            plate = Box.around(showing.centre, width, min(height, self.depth))
            plate = plate.moved(-side * (gap + (showing.w + width) / 2), 0)
        else:
            plate = Box.around(pack.centre, *sizes.side_plate)
            plate = plate.moved(side * (sizes.margin + (pack.w + plate.w) / 2), 0)
        return plate.moved(0, row * max(0, plate.h - showing.h) / 2)  # It comes no nearer the banner.

    @property
    def _plate_beside(self) -> bool:
        return self.sizes is ON_ITS_SIDE or (self.sizes is ROOMY and (self.alone or self.length > LONG_ROW))

    @property
    def _fans_outward(self) -> bool:
        outward, between = self._widest_card(fans_outward=True), self._widest_card(fans_outward=False)
        return self.sizes is not ROOMY and outward > between

    @property
    def _half(self) -> float:
        """The length of the seat's half of the row that is left for its cards."""
        if self.alone:
            return self.length / 2
        plate = self.sizes.side_plate[0] + self.sizes.margin if self._plate_beside else 0
        return (self.length - self.sizes.aisle) / 2 - plate

    @property
    def _beyond(self) -> float:
        """The depth that is kept beyond the cards: for a thick pack to grow into, and perhaps a plate."""
        return self.sizes.margin + (0 if self._plate_beside else PLATE_HEIGHT)
